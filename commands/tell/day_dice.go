package tell

import (
	"fmt"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
	"huntbot/rules/water"
)

// account tells every die of some days, in the order rolled.
func (j Journey) account(v *prose.Voice, days []camp.Day) (sections []reply.Section) {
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
			title := fmt.Sprintf("%s %ss %s", done.By.Name, done.Task, prose.Lot(done.Lot))
			add(title, dressingLines(v, done))
		}
		if day.Search.Rolled() {
			add("The party looks for water", searchLines(day.Search))
		}
	}
	return sections
}

func (j Journey) tellTurn(v *prose.Voice, turn camp.Turn) (title string, lines []reply.Line) {
	name := turn.Worker.Name
	switch {
	case turn.Foraged != nil:
		return name + " forages", forageLines(v, turn.Worker, j.Hunt.Scene, turn.Foraged)
	case turn.Fished != nil:
		return name + " fishes", []reply.Line{fishLine(v, j.Fishing, *turn.Fished)}
	}
	outing := &Outing{Hunt: &j.Hunt, Grounds: j.Grounds}
	lines = outing.system().Lines(v, outing, *turn.Hunted)
	if turn.Pursued != nil {
		lines = append(lines, pursuitLines(v, *turn.Pursued)...)
	}
	return name + " hunts", lines
}

func searchLines(search water.Search) (lines []reply.Line) {
	for _, look := range search.Looks {
		lines = append(lines, Tested(look, prose.If(look.Passed, "a search finds water", "a search finds none")))
	}
	for _, dig := range search.Digs {
		lines = append(lines, Tested(dig, prose.If(dig.Passed, "a dig strikes water", "a dig is dry")))
	}
	return lines
}
