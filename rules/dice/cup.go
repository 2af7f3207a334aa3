package dice

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode"
)

// A Die is one die that was rolled or typed in.
type Die struct {
	Sides int
	Value int
	For   string
	Typed bool
}

// A Cup plays the faces that were rolled at the table, then rolls the rest. It keeps every die.
type Cup struct {
	Rolled []Die

	typed  []int
	random *rand.Rand
	wrong  error
}

// NewCup returns a cup that uses up typed before it draws on random.
func NewCup(random *rand.Rand, typed []int) *Cup {
	return &Cup{random: random, typed: typed}
}

// Sum implements [Dice].
func (c *Cup) Sum(why string, e Expr) int {
	total := e.Plus
	for range e.Count {
		total += c.roll(why, e.Sides)
	}
	return total
}

// Check implements [Dice].
func (c *Cup) Check(why string, sides, _ int) int { return c.roll(why, sides) }

func (c *Cup) roll(why string, sides int) int {
	die := Die{Sides: sides, For: why}
	if at := len(c.Rolled); at < len(c.typed) && c.wrong == nil {
		if face := c.typed[at]; face >= 1 && face <= sides {
			die.Value, die.Typed = face, true
		} else {
			c.wrong = &ImpossibleFace{Position: at + 1, Die: Die{Sides: sides, Value: face, For: why}}
		}
	}
	if !die.Typed {
		die.Value = 1 + c.random.IntN(sides)
	}
	c.Rolled = append(c.Rolled, die)
	return die.Value
}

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

// ParseFaces reads faces set apart by spaces or commas. As on percentile dice, 08 is 8 and 00 is 100.
func ParseFaces(text string) ([]int, error) {
	var faces []int
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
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
