package travel

import (
	"fmt"

	"huntbot/commands/call"
	"huntbot/commands/dressing"
	"huntbot/commands/gathering"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/systems/wsg"
	"huntbot/rules/camp"
)

// account tells every die of some days, in the order rolled.
func (j journey) account(v *call.Voice, days []camp.Day) (sections []reply.Section) {
	for _, day := range days {
		add := func(title string, lines []reply.Line) {
			if len(days) > 1 {
				title = fmt.Sprintf("Day %d: %s", day.Number, title)
			}
			sections = append(sections, reply.Section{Title: title, Lines: lines})
		}
		for _, turn := range day.Turns {
			add(j.tellTurn(v, turn))
		}
		for _, done := range day.Dressed {
			title := fmt.Sprintf("%s %ss %s", done.By.Name, done.Task, prose.Animals(done.Lot.Count, done.Lot.Species))
			add(title, dressing.Lines(v, j.outing.Members.Member(done.By), done))
		}
	}
	return sections
}

func (j journey) tellTurn(v *call.Voice, turn camp.Turn) (title string, lines []reply.Line) {
	name := turn.Worker.Name
	switch {
	case turn.Foraged != nil:
		return name + " forages", gathering.ForageLines(v, turn.Worker, j.Hunt.Scene, turn.Foraged)
	case turn.Fished != nil:
		return name + " fishes", []reply.Line{gathering.FishLine(v, j.Water, *turn.Fished)}
	}
	lines = j.outing.System.Lines(v, j.outing, *turn.Hunted)
	if turn.Pursued != nil {
		lines = append(lines, wsg.PursuitLines(v, *turn.Pursued)...)
	}
	return name + " hunts", lines
}
