package roster

import (
	"slices"
	"strconv"

	"huntbot/commands/engine"
	"huntbot/commands/reply"
	"huntbot/rules/sheet"
)

// partyButtons gives Join, and a menu of those present and then the most recent.
func partyButtons(roster []sheet.Sheet) []reply.Button {
	buttons := []reply.Button{purpose{how: joining}.button("Join", reply.Primary)}
	if len(roster) == 0 {
		return buttons
	}
	var present, absent []reply.Choice
	for _, hunter := range roster {
		choice := reply.Choice{Label: hunter.Name, Value: rowOf(hunter), Ticked: !hunter.Away}
		if hunter.Away {
			absent = append(absent, choice)
		} else {
			present = append(present, choice)
		}
	}
	slices.Reverse(absent)
	listed := append(present, absent...)
	menu := reply.Button{Label: "GM: tick who comes", Command: partyName, Group: reply.TicksGroup}
	menu.Choices = listed[:min(len(listed), reply.MostChoices)]
	return append(buttons, menu)
}

// rowOf stays the same whatever the hunter is called.
func rowOf(hunter sheet.Sheet) string { return strconv.Itoa(hunter.Since) }

// tickParty is `/party hunters` for only those whom a menu lists.
func tickParty(in engine.Input, ticks engine.Ticks) (reply.Reply, error) {
	if !in.Asker.GM {
		return reply.Reply{}, reply.Refuse("Only a GM can tick who comes. Press Join to come, or use `/hunter set away:true` to stay.")
	}
	if slices.ContainsFunc(ticks.Ticked, func(row string) bool { return !slices.Contains(ticks.Listed, row) }) {
		return reply.Reply{}, reply.Refuse("That is not one of the menu's hunters. `/party` posts a new card.")
	}
	ask := func(in engine.Input) (m muster, err error) {
		for _, hunter := range in.Camp.Roster.All() {
			if row := rowOf(hunter); slices.Contains(ticks.Listed, row) {
				m.move(hunter, slices.Contains(ticks.Ticked, row))
			}
		}
		return m.foresee(in), nil
	}
	return engine.Steps(ask, muster.play, muster.tell)(in)
}
