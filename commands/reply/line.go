package reply

import (
	"slices"
	"strconv"
	"strings"

	"huntbot/commands/prose"
	"huntbot/rules/dice"
)

// A Line is text, with the dice that it explains, if any: "d100 72 (50 or less): all quiet".
type Line struct {
	Icon Icon `json:"icon,omitempty"`
	Roll
	// More is the rolls after the first.
	More []Roll `json:"more,omitempty"`
	// Aim is what the dice had to show, or what they came to.
	Aim  string `json:"aim,omitempty"`
	Text string `json:"text"`
}

// A Roll is dice of one kind, thrown for one purpose. The first Typed of its faces were typed in.
type Roll struct {
	Sides int   `json:"sides,omitempty"`
	Faces []int `json:"faces,omitempty"`
	Typed int   `json:"typed,omitempty"`
	// Plus is added to a sum.
	Plus int `json:"plus,omitempty"`
	// Marks has a letter for each face that counts by itself. With none, the faces are a sum.
	Marks string `json:"marks,omitempty"`
	For   string `json:"for,omitempty"`
}

// The letters of [Roll.Marks].
const (
	passed = "y"
	failed = "n"
)

// An Icon helps the eye to a line. The line's words say the same without it.
type Icon string

// The icons.
const (
	Pass   Icon = "pass"
	Fail   Icon = "fail"
	Game   Icon = "game"
	Shot   Icon = "shot"
	Hurt   Icon = "hurt"
	Knife  Icon = "knife"
	Plants Icon = "plants"
	Fish   Icon = "fish"
	Camp   Icon = "camp"
)

// Verdict is the icon for whether something went well.
func Verdict(wentWell bool) Icon {
	if wentWell {
		return Pass
	}
	return Fail
}

// Rolled explains dice that each count by themselves.
func Rolled(icon Icon, text string, rolled ...dice.Die) Line {
	line := Line{Icon: icon, Text: text}
	for _, die := range rolled {
		line.add(rollOf(die))
	}
	return line
}

// Tested explains a die that had to show its target or less.
func Tested(test dice.Test, text string) Line {
	return Rolled(Verdict(test.Passed), text, test.Die).Needing(prose.OrLess(test.Target))
}

// Thrown explains dice that were added up.
func Thrown(icon Icon, text string, throw dice.Throw) Line {
	return Line{Icon: icon, Text: text}.And(throw)
}

// Series explains a run of the same test, such as a volley, and marks the dice that failed.
func Series(icon Icon, text string, tests ...dice.Test) Line {
	line := Line{Icon: icon, Text: text}
	for _, test := range tests {
		line.Roll.add(test.Die)
		line.Marks += prose.If(test.Passed, passed, failed)
	}
	return line
}

// And gives the line with a sum of dice after those that it has.
func (l Line) And(throw dice.Throw) Line {
	if len(throw.Dice) > 0 {
		roll := rollOf(throw.Dice...)
		roll.Plus = throw.Plus
		l.add(roll)
	}
	return l
}

// Needing gives the line with its [Line.Aim].
func (l Line) Needing(aim string) Line {
	l.Aim = aim
	return l
}

func (l *Line) add(roll Roll) {
	if len(l.Faces) == 0 {
		l.Roll = roll
	} else {
		l.More = append(slices.Clip(l.More), roll)
	}
}

// Rolls lists the line's rolls, in order.
func (l Line) Rolls() []Roll {
	if len(l.Faces) == 0 {
		return l.More
	}
	return append([]Roll{l.Roll}, l.More...)
}

func rollOf(rolled ...dice.Die) (roll Roll) {
	for _, die := range rolled {
		roll.add(die)
	}
	return roll
}

func (r *Roll) add(die dice.Die) {
	r.Sides = die.Sides
	r.For = die.For
	r.Faces = append(r.Faces, die.Value)
	if die.Typed {
		r.Typed++
	}
}

// name is the dice as a rulebook has them: "d10", "2d6" or "d6+2".
func (r Roll) name() string {
	name := "d" + strconv.Itoa(r.Sides)
	if len(r.Faces) > 1 && r.Marks == "" {
		name = strconv.Itoa(len(r.Faces)) + name
	}
	return name + strings.ReplaceAll(prose.Term(r.Plus, ""), " ", "")
}

// shown is the faces: "3+4" for a sum, and "8 6 ✗2" for a series. A star marks a typed one.
func (r Roll) shown() string {
	faces := make([]string, len(r.Faces))
	for i, face := range r.Faces {
		missed := i < len(r.Marks) && r.Marks[i:i+1] == failed
		faces[i] = prose.If(missed, "✗", "") + strconv.Itoa(face) + prose.If(i < r.Typed, "*", "")
	}
	return strings.Join(faces, prose.If(r.Marks == "", "+", " "))
}
