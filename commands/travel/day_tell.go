package travel

import (
	"fmt"
	"strconv"

	"huntbot/commands/call"
	"huntbot/commands/larder"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/scene"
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
	total := dayResult{Days: len(p.Days), Day: today, Hungry: p.hunger.After.Days(), Fresh: p.left.Fresh(), Preserved: p.left.Preserved}
	for _, day := range p.Days {
		total.Gained += day.Gained
		total.Eaten += day.Eaten
		total.Spoiled += day.Spoiled
		total.Short += day.Short
	}
	return total
}

func (r run) tell(p played, v *call.Voice) reply.Reply {
	r.restsOn(v.Notes, p.Days[0].Rota)
	total := resultOf(p, v.Day)
	card := reply.Reply{
		Outcome:     daysOf(p.Days) + ": " + r.table.Fed(total.Short),
		Tone:        toneOf(p, total),
		Caption:     r.caption(),
		Sections:    []reply.Section{{Lines: r.summary(p)}},
		Account:     r.account(v, p.Days),
		Totals:      append([]string{sumOf(p, total), r.describeLarder(v, p)}, p.hunger.Lines(v, r.table)...),
		Next:        r.leftBehind,
		ForGM:       r.outing.Grounds.ForGM(),
		Result:      reply.ResultOf(total),
		ShowsLarder: true,
	}
	if len(p.LetGo) > 0 {
		card.Next = append(card.Next, fmt.Sprintf("Wounded and let go, as large game fights back: %v.", bagOf(p.LetGo)))
	}
	if p.Stop != camp.Arrived {
		card.Next = append(card.Next, fmt.Sprintf("Stopped with %s to go: %s.", prose.Count(r.days-len(p.Days), "day"), whyStopped[p.Stop]))
	}
	card.Buttons = r.buttons(v, p, len(card.Account) > 0)
	wsg.Wounded.Offer(&card, p.wounded...)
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
	case total.Short > 0 || p.Days[len(p.Days)-1].Grievous:
		return reply.Danger
	case total.Gained < total.Eaten || total.Hungry > 0:
		return reply.Mixed
	}
	return reply.Good
}

// caption says where and how the party travels.
func (j journey) caption() []string {
	where := j.Hunt.Scene
	if !where.Dark() {
		where.Time = ""
	}
	caption := []string{scene.Describe(where), prose.If(j.Halt, "a halt, ", "") + prose.Count(j.Hours, "hour")}
	if j.Water != "" {
		caption = append(caption, scene.Fishing.Say(j.Water))
	}
	if j.Diners.Half {
		caption = append(caption, "half rations")
	}
	return caption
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

func (r run) describeLarder(v *call.Voice, p played) string {
	if p.left.Total() == 0 {
		return "Larder: empty"
	}
	lasts := p.left.Feeds(v.Day, v.Rules.Need(r.Diners))
	return fmt.Sprintf("Larder: %d, enough for %s", p.left.Total(), prose.If(lasts == 0, "part of a day", prose.Count(lasts, "day")))
}

func bagOf(wounded []camp.Wounded) (bag prose.Bag) {
	for _, animal := range wounded {
		bag.Add(1, animal.Species)
	}
	return bag
}

func (r run) buttons(v *call.Voice, p played, hasDice bool) (buttons []reply.Button) {
	const onward = "onward"
	if p.Stop != camp.Arrived {
		options := r.keeping(larder.Rations, scene.Fishing, halt, hours)
		options[daysToPlay.Name] = strconv.Itoa(r.days - len(p.Days))
		options[carryOn.Name] = call.Yes
		buttons = append(buttons, reply.Button{Label: "Carry on", Command: dayName, Options: options, Group: onward, Style: reply.Primary})
	}
	next := reply.Button{Label: "Next day", Command: dayName, Options: r.keeping(larder.Rations), Group: onward}
	if p.Stop == camp.Arrived {
		next.Style = reply.Primary
	}
	buttons = append(buttons, next)
	if hasDice {
		buttons = append(buttons, reply.DiceButton(v.Entry))
	}

	turn := func(command string) reply.Button {
		return reply.Button{Label: prose.Capital(command), Command: command, Group: reply.TurnGroup}
	}
	buttons = append(buttons, turn("hunt"), turn("forage"))
	if camp.WaterOf(r.settings.Fishing) != "" {
		buttons = append(buttons, turn("fish"))
	}
	return buttons
}

// keeping gives those of the options that were typed.
func (r run) keeping(options ...call.Declared) map[string]string {
	kept := map[string]string{}
	for _, declared := range options {
		if o := declared.Declaration(); o.In(r.typed) {
			kept[o.Name] = o.Value(r.typed)
		}
	}
	return kept
}
