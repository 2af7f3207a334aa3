package larder

import (
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/rules/larder"
	"huntbot/store"
)

// lasting starts the line that [Lasts] writes.
const lasting = "Larder: "

// Lasts says how much food there is today, and for how many days it meets a need.
func Lasts(food larder.Larder, today, need int) string {
	if food.Total() == 0 {
		return lasting + "empty"
	}
	days := food.Feeds(today, need)
	return fmt.Sprintf("%s%d, enough for %s", lasting, food.Total(), prose.If(days == 0, "part of a day", prose.Count(days, "day")))
}

// SumUp adds the larder's total to a reply. On a card that has been added to, it takes the place of an earlier one.
func SumUp(campaign *store.Campaign, r *reply.Reply) {
	if r.ShowsLarder {
		dropLasts(r.Sections)
	}
	food := saved.LarderOf(campaign, saved.SettingsOf(campaign).Day())
	r.Totals = append(r.Totals, "Larder now: "+describe(food))
}

func dropLasts(sections []reply.Section) {
	isLasts := func(line reply.Line) bool { return line.Icon == "" && strings.HasPrefix(line.Text, lasting) }
	for i := range sections {
		sections[i].Lines = slices.DeleteFunc(sections[i].Lines, isLasts)
	}
}

func describe(food larder.Larder) string {
	switch fresh := food.Fresh(); {
	case food.Total() == 0:
		return "empty"
	case food.Preserved == 0:
		return prose.Food(fresh) + " fresh"
	case fresh == 0:
		return prose.Food(food.Preserved) + " preserved"
	default:
		return fmt.Sprintf("%s (%d fresh, %d preserved)", prose.Food(food.Total()), fresh, food.Preserved)
	}
}
