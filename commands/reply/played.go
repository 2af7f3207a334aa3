package reply

import (
	"slices"
	"strings"
)

// Played is what it takes to play a roll again, besides the dice that its reply shows.
type Played struct {
	Options map[string]string `json:"options,omitempty"`
	// ByPlayer says that it counted against a player's own hours.
	ByPlayer bool `json:"by_player,omitempty"`
	// Hands has a letter for each die, which stands for one of Owners.
	Owners []string `json:"owners,omitempty"`
	Hands  string   `json:"hands,omitempty"`
	// Spare is the dice that earlier tries at the roll had, and this one did not need.
	Spare []Spare `json:"spare,omitempty"`
	// First is the entry of the first try, if this is a later one.
	First int `json:"first,omitempty"`
}

// A Spare is one character's unused dice of a kind, of which the first Typed were typed in.
type Spare struct {
	Who string `json:"who,omitempty"`
	Roll
}

// handLetters are more than a party has workers and best hands.
const handLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// SetOwners notes whose each die was.
func (p *Played) SetOwners(owners []string) {
	hands := make([]byte, len(owners))
	for i, who := range owners {
		at := slices.Index(p.Owners, who)
		if at < 0 {
			at = len(p.Owners)
			p.Owners = append(p.Owners, who)
		}
		hands[i] = handLetters[min(at, len(handLetters)-1)]
	}
	p.Hands = string(hands)
}

// OwnerOf says whose a die was, by its place among the reply's.
func (p *Played) OwnerOf(die int) string {
	if die >= len(p.Hands) {
		return ""
	}
	if at := strings.IndexByte(handLetters, p.Hands[die]); at >= 0 && at < len(p.Owners) {
		return p.Owners[at]
	}
	return ""
}

// AddSpare keeps a die, after any others of its kind.
func (p *Played) AddSpare(who string, die Die) {
	last := len(p.Spare) - 1
	if last < 0 || p.Spare[last].Who != who || p.Spare[last].For != die.For || p.Spare[last].Sides != die.Sides {
		p.Spare = append(p.Spare, Spare{Who: who, Roll: Roll{Sides: die.Sides, For: die.For}})
		last++
	}
	p.Spare[last].Faces = append(p.Spare[last].Faces, die.Value)
	if die.Typed {
		p.Spare[last].Typed++
	}
}
