package travel

import (
	"slices"
	"strconv"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/rules/camp"
)

// addButtons gives a card its buttons. Dice is the only one narrow enough to share a phone's row
// with a wounded animal's two choices, so with those it goes first, and the players have only what is left of the next row.
func (r run) addButtons(card *reply.Reply, told tell.Journey, p played, entry int) {
	var dice []reply.Button
	if len(card.Account) > 0 {
		dice = []reply.Button{reply.DiceButton(entry)}
	}
	onward := r.onwardButtons(p, told.ShouldDig(p.After.Skins))
	players := r.playersButtons(told.Rules.PlaceOf(told.Scene))
	if len(p.Waiting) == 0 {
		card.Buttons = slices.Concat(onward, dice, players)
		return
	}
	const row = 3
	players = players[:min(len(players), max(0, row-len(onward)))]
	card.Buttons = slices.Concat(dice, card.Buttons, onward, players)
}

// manner is the options that Next day and Carry on repeat.
var manner = []engine.Declared{ask.Fishing, ask.Water, ask.Rations, ask.Halt, ask.Hours, peopleFirst}

// onwardButtons are the GM's ways to go on, of which only one can be used.
func (r run) onwardButtons(p played, shouldDig bool) (buttons []reply.Button) {
	add := func(label string, options map[string]string) {
		buttons = append(buttons, reply.Button{Label: label, Command: dayName, Options: options, Group: "onward"})
	}
	if p.Stop != camp.Arrived {
		rest := r.keeping(manner...)
		rest[daysToPlay.Name] = strconv.Itoa(r.days - len(p.Days))
		rest[carryOn.Name] = engine.Yes
		add("Carry on", rest)
	}
	add("Next day", r.keeping(manner...))
	if len(r.keeping(manner...)) > 0 {
		add("March on", nil)
	}
	if shouldDig {
		halted := r.keeping(ask.Fishing, ask.Water, ask.Rations, peopleFirst)
		halted[ask.Halt.Name] = engine.Yes
		add("Halt", halted)
	}
	buttons[0].Style = reply.Primary
	return buttons
}

// playersButtons give any player a turn of their own.
func (r run) playersButtons(place camp.Place) (buttons []reply.Button) {
	var commands []string
	if place == camp.Country {
		commands = []string{"hunt", "forage"}
	}
	if r.hasSpot && place != camp.Town {
		commands = append(commands, "fish")
	}
	for _, command := range commands {
		buttons = append(buttons, reply.Button{Label: prose.Capital(command), Command: command, Group: reply.TurnGroup})
	}
	return buttons
}

// keeping gives those of the options that were typed.
func (r run) keeping(options ...engine.Declared) map[string]string {
	kept := map[string]string{}
	for _, declared := range options {
		if o := declared.Declaration(); o.In(r.typed) {
			kept[o.Name] = o.Value(r.typed)
		}
	}
	return kept
}
