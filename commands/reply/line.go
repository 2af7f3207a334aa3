package reply

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Line is text, with the dice that it explains, if any: "d100 72 (50 or less): all quiet".
type Line struct {
	Kind Kind `json:"kind,omitempty"`
	Icon Icon `json:"icon,omitempty"`
	Roll
	// More is the rolls after the first.
	More []Roll `json:"more,omitempty"`
	// Aim is what the dice had to show, or what they came to.
	Aim  string `json:"aim,omitempty"`
	Text string `json:"text"`
}

// A Kind says what a line is, where something else may need to find it.
type Kind string

const (
	// LarderTotal says how much food there is. A card has only the latest.
	LarderTotal Kind = "larder"
	// ListedFood is what kills are worth until they are butchered.
	ListedFood Kind = "listed"
	// FightDamage is each hunter's damage from all the rounds of a fight.
	FightDamage Kind = "damage"
	// FoodSum says what some days did to the food, and what they left.
	FoodSum Kind = "food-sum"
	// holdsItsAim is a line of the first release, whose text starts with what its dice had to show.
	holdsItsAim Kind = "holds-aim"
)

// A Roll is dice of one kind, thrown for one purpose. The first Typed of its faces were typed in.
type Roll struct {
	Sides int   `json:"sides,omitempty"`
	Faces []int `json:"faces,omitempty"`
	Typed int   `json:"typed,omitempty"`
	// New is how many of the last faces were first rolled by an amendment.
	New int `json:"new,omitempty"`
	// Plus is added to a sum.
	Plus int `json:"plus,omitempty"`
	// Marks has a letter for each face that counts by itself. With none, the faces are a sum.
	Marks string `json:"marks,omitempty"`
	For   string `json:"for,omitempty"`
}

// The letters of [Roll.Marks].
const (
	Passed = "y"
	Failed = "n"
)

// An Icon helps the eye to a line. The line's words say the same without it.
type Icon string

// The icons.
const (
	Pass    Icon = "pass"
	Fail    Icon = "fail"
	Game    Icon = "game"
	Shot    Icon = "shot"
	Hurt    Icon = "hurt"
	Knife   Icon = "knife"
	Plants  Icon = "plants"
	Fish    Icon = "fish"
	Camp    Icon = "camp"
	Food    Icon = "food"
	Water   Icon = "water"
	Animals Icon = "animals"
	Magic   Icon = "magic"
	Load    Icon = "load"
)

// Verdict is the icon for whether something went well.
func Verdict(wentWell bool) Icon {
	if wentWell {
		return Pass
	}
	return Fail
}

// And gives the line with a roll after those that it has.
func (l Line) And(roll Roll) Line {
	switch {
	case len(roll.Faces) == 0:
	case len(l.Faces) == 0:
		l.Roll = roll
	default:
		l.More = append(slices.Clip(l.More), roll)
	}
	return l
}

// Needing gives the line with its [Line.Aim].
func (l Line) Needing(aim string) Line {
	l.Aim = aim
	return l
}

// Rolls goes through the line's rolls, in order.
func (l *Line) Rolls(yield func(Roll) bool) {
	if len(l.Faces) == 0 || yield(l.Roll) {
		slices.Values(l.More)(yield)
	}
}

// name is the dice as a rulebook has them: "d10", "2d6" or "d6+2".
func (r Roll) name() string {
	name := "d" + strconv.Itoa(r.Sides)
	if len(r.Faces) > 1 && r.Marks == "" {
		name = strconv.Itoa(len(r.Faces)) + name
	}
	if r.Plus != 0 {
		name += fmt.Sprintf("%+d", r.Plus)
	}
	return name
}

// NewMark follows a face that an amendment rolled.
const NewMark = "†"

func (r Roll) isNew(face int) bool { return face >= len(r.Faces)-r.New }

// shown is the faces: "3+4" for a sum, and "8 6 ✗2" for a series. A star marks a typed one.
func (r Roll) shown() string {
	faces := make([]string, len(r.Faces))
	for i, face := range r.Faces {
		faces[i] = strconv.Itoa(face)
		if i < len(r.Marks) && r.Marks[i:i+1] == Failed {
			faces[i] = "✗" + faces[i]
		}
		if i < r.Typed {
			faces[i] += "*"
		}
		if r.isNew(i) {
			faces[i] += NewMark
		}
	}
	if r.Marks == "" {
		return strings.Join(faces, "+")
	}
	return strings.Join(faces, " ")
}
