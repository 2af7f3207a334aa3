package travel

import (
	"fmt"
	"strconv"

	"huntbot/commands/call"
	"huntbot/commands/larder"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/systems/wsg"
	"huntbot/rules/camp"
)

type dayResult struct {
	Days      int `json:"days"`
	Gained    int `json:"gained"`
	Eaten     int `json:"eaten"`
	Spoiled   int `json:"spoiled"`
	Short     int `json:"short"`
	Day       int `json:"day"`
	Hungry    int `json:"hungry"`
	Fresh     int `json:"fresh"`
	Preserved int `json:"preserved"`
}

func resultOf(p played, today int) dayResult {
	total := dayResult{
		Days:      len(p.Days),
		Day:       today,
		Hungry:    p.hunger.Now().Days(),
		Fresh:     p.left.Fresh(),
		Preserved: p.left.Preserved,
	}
	for _, day := range p.Days {
		total.Gained += day.Gained
		total.Eaten += day.Eaten
		total.Spoiled += day.Spoiled
		total.Short += day.Short
	}
	return total
}

func (r run) tell(p played, v *call.Voice) reply.Reply {
	r.restsOn(v, p.Days[0].Rota)
	total := resultOf(p, v.Day)
	card := reply.Reply{
		Outcome:     daysOf(p.Days) + ": " + r.eaters.Fed(total.Short),
		Tone:        toneOf(p, total),
		Caption:     r.caption(),
		Sections:    []reply.Section{{Lines: r.summary(p)}},
		Account:     r.account(v, p.Days),
		Totals:      []string{sumOf(p, total), larder.Lasts(p.left, v.Day, v.Rules.Need(r.Diners))},
		Next:        r.leftBehind,
		ForGM:       r.outing.Grounds.ForGM(),
		Result:      reply.ResultOf(total),
		ShowsLarder: true,
	}
	card.Totals = append(card.Totals, p.hunger.Lines(v, r.eaters)...)
	if len(p.LetGo) > 0 {
		card.Next = append(card.Next, fmt.Sprintf("Wounded and let go, as large game fights back: %v.", wsg.BagOf(p.LetGo)))
	}
	if p.Stop != camp.Arrived {
		toGo := prose.Count(r.days-len(p.Days), "day")
		card.Next = append(card.Next, fmt.Sprintf("Stopped with %s to go: %s.", toGo, whyStopped[p.Stop]))
	}
	r.addButtons(&card, p, v.Entry)
	return card
}

var whyStopped = map[camp.Stop]string{
	camp.WentShort:      "the party went short",
	camp.GrievouslyHurt: "someone is grievously hurt",
	camp.OutOfDice:      "that is as many dice as one command rolls",
}

func daysOf(days []camp.Day) string {
	if len(days) == 1 {
		return "Day " + strconv.Itoa(days[0].Number)
	}
	return fmt.Sprintf("Days %d to %d", days[0].Number, days[len(days)-1].Number)
}

func toneOf(p played, total dayResult) reply.Tone {
	switch {
	case total.Short > 0 || p.lastDay().Grievous:
		return reply.Danger
	case total.Gained < total.Eaten || total.Hungry > 0:
		return reply.Mixed
	}
	return reply.Good
}

func sumOf(p played, total dayResult) string {
	sum := fmt.Sprintf("+%d found, %d eaten", total.Gained, total.Eaten)
	smoked := 0
	for _, day := range p.Days {
		smoked += day.Smoked
	}
	if smoked > 0 {
		sum += fmt.Sprintf(", %d smoked", smoked)
	}
	if total.Spoiled > 0 {
		sum += fmt.Sprintf(", %d spoiled", total.Spoiled)
	}
	return sum
}
