package dice

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Cup plays the faces that were rolled at the table, then rolls the rest. It keeps every die.
type Cup struct {
	Rolled []Die

	typed  []int
	random *rand.Rand
	wrong  error
	passes []pass
	// earlier is the dice that are left of a roll that is being played again.
	earlier map[purpose][]Die
	// Alone has all the dice be one character's, whoever they are passed to.
	Alone bool
}

// NewCup returns a cup that uses up typed before it draws on random.
func NewCup(random *rand.Rand, typed []int) *Cup {
	return &Cup{random: random, typed: typed}
}

// Roll implements [Dice].
func (c *Cup) Roll(why string, sides int) Die {
	die := Die{Sides: sides, For: why}
	die.Value, die.Typed = c.nextTyped(die)
	if c.earlier != nil {
		die = c.nextEarlier(die)
	}
	if die.Value == 0 {
		die.Value = 1 + c.random.IntN(sides)
	}
	c.Rolled = append(c.Rolled, die)
	return die
}

func (c *Cup) nextTyped(die Die) (face int, typed bool) {
	at := len(c.Rolled)
	if at >= len(c.typed) || c.wrong != nil {
		return 0, false
	}
	die.Value = c.typed[at]
	if die.Value == 0 && die.Sides == 10 { // as it is printed on the die
		die.Value = 10
	}
	if die.Value < 1 || die.Value > die.Sides {
		c.wrong = &ImpossibleFace{Position: at + 1, Die: die}
		return 0, false
	}
	return die.Value, true
}

// Check implements [Dice].
func (c *Cup) Check(why string, sides, _ int) Die { return c.Roll(why, sides) }

// Sum implements [Dice].
func (c *Cup) Sum(why string, e Expr) Throw {
	throw := Throw{Plus: e.Plus, Total: e.Plus}
	for range e.Count {
		throw.Total += c.Roll(why, e.Sides).Value
	}
	throw.Dice = slices.Clip(c.Rolled[len(c.Rolled)-e.Count:])
	return throw
}

// Kept implements [Dice].
func (c *Cup) Kept() int { return len(c.Rolled) }

// Err reports, once the rolling is over, whether the typed faces fitted it.
func (c *Cup) Err() error {
	if c.wrong == nil && len(c.typed) > len(c.Rolled) {
		return &Leftover{Used: c.Rolled, Faces: c.typed[len(c.Rolled):]}
	}
	return c.wrong
}

// ImpossibleFace is a typed face that its die does not have.
type ImpossibleFace struct {
	Position int
	Die
}

func (e *ImpossibleFace) Error() string {
	return fmt.Sprintf("die %d is a d%d and cannot show %d", e.Position, e.Sides, e.Value)
}

// Leftover is typed faces that no rule asked for.
type Leftover struct {
	Used  []Die
	Faces []int
}

func (e *Leftover) Error() string { return fmt.Sprintf("dice left over: %v", e.Faces) }

// ParseFaces reads faces set apart by spaces, commas or semicolons. As on percentile dice, 08 is 8 and 00 is 100.
func ParseFaces(text string) ([]int, error) {
	var faces []int
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }) {
		face, err := strconv.ParseUint(word, 10, 16)
		if err != nil {
			return nil, fmt.Errorf("die %d, “%.12s”, is not a face", len(faces)+1, word)
		}
		if word == "00" {
			face = 100
		}
		faces = append(faces, int(face))
	}
	return faces, nil
}
