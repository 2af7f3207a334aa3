package reply

import (
	"strconv"
	"strings"

	"huntbot/commands/prose"
	"huntbot/rules/dice"
)

// A Line is text, with the dice that it explains, if any. The first Typed of its faces were typed in.
type Line struct {
	Sides int    `json:"sides,omitempty"`
	Faces []int  `json:"faces,omitempty"`
	Typed int    `json:"typed,omitempty"`
	For   string `json:"for,omitempty"`
	Text  string `json:"text"`
}

// Rolled explains one die.
func Rolled(die dice.Die, text string) Line {
	line := Line{Text: text}
	line.add(die)
	return line
}

// Thrown explains dice that were added up.
func Thrown(throw dice.Throw, text string) Line {
	line := Line{Text: text}
	if len(throw.Dice) > 0 && throw.Plus != 0 {
		line.Text = strings.TrimSpace(prose.Term(throw.Plus, "")) + ": " + text
	}
	for _, die := range throw.Dice {
		line.add(die)
	}
	return line
}

func (l *Line) add(die dice.Die) {
	l.Sides = die.Sides
	l.For = die.For
	l.Faces = append(l.Faces, die.Value)
	if die.Typed {
		l.Typed++
	}
}

// Gutter is a line's dice and their faces as a column of even width, such as "2d6 3+4*". A star marks a typed face.
func (l Line) Gutter() string {
	if len(l.Faces) == 0 {
		return ""
	}
	name := "d" + strconv.Itoa(l.Sides)
	if len(l.Faces) > 1 {
		name = strconv.Itoa(len(l.Faces)) + name
	}
	faces := make([]string, len(l.Faces))
	for i, face := range l.Faces {
		faces[i] = strconv.Itoa(face) + prose.If(i < l.Typed, "*", "")
	}
	sum := strings.Join(faces, "+")
	const width = 8
	return name + strings.Repeat(" ", max(1, width-len(name)-len(sum))) + sum
}

// A Die is one die of a reply.
type Die struct {
	Sides int    `json:"sides"`
	Value int    `json:"value"`
	For   string `json:"for"`
	Typed bool   `json:"typed,omitempty"`
}

// InFull gives the sections that have every die.
func (r *Reply) InFull() []Section {
	if r.Account != nil {
		return r.Account
	}
	return r.Sections
}

// Dice lists the reply's dice in the order rolled, which is the order narrated.
func (r *Reply) Dice() []Die {
	all := []Die{}
	for _, section := range r.InFull() {
		for _, line := range section.Lines {
			for i, face := range line.Faces {
				all = append(all, Die{Sides: line.Sides, Value: face, For: line.For, Typed: i < line.Typed})
			}
		}
	}
	return all
}
