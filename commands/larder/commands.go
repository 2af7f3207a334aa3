// Package larder is the /larder commands: the party's food, carcasses and hides.
package larder

import (
	"fmt"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/rules/hunger"
	"huntbot/rules/larder"
	"huntbot/store"
)

const mostFood = 100_000

// Commands are the /larder commands.
var Commands = []*call.Command{showCommand, preserveCommand, eatCommand, adjustCommand}

// figures is the --json result of every larder command.
type figures struct {
	Day       int `json:"day"`
	Fresh     int `json:"fresh"`
	Preserved int `json:"preserved"`
	Carcasses int `json:"carcasses"`
	Hungry    int `json:"hungry"`
}

func figuresOf(day int, food larder.Larder, backlog saved.Backlog, hungry hunger.Count) figures {
	return figures{Day: day, Fresh: food.Fresh(), Preserved: food.Preserved, Carcasses: backlog.GoodOn(day), Hungry: hungry.Days()}
}

// SumUp adds the larder's total to a reply.
func SumUp(campaign *store.Campaign, r *reply.Reply) {
	food := saved.LarderOf(campaign, saved.SettingsOf(campaign).Day())
	r.Totals = append(r.Totals, "Larder now: "+describe(food))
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
