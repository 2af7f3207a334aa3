package engine

import (
	crypto "crypto/rand"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules/dice"
)

// A sharedSource lets all commands draw on one generator.
type sharedSource struct {
	mu     sync.Mutex
	source rand.Source
}

func (s *sharedSource) Uint64() uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.source.Uint64()
}

// FairDice is ChaCha8, seeded by the operating system.
func FairDice() rand.Source {
	var seed [32]byte
	crypto.Read(seed[:])
	return rand.NewChaCha8(seed)
}

func (e *Engine) fillCup(typed string) (*dice.Cup, error) {
	if typed == "" {
		return dice.NewCup(e.random, nil), nil
	}
	faces, err := dice.ParseFaces(words.Figures(typed))
	if err != nil {
		return nil, reply.Refuse("In `dice`, %v. Type whole numbers with spaces or commas between, such as 18 5 3.", err)
	}
	return dice.NewCup(e.random, faces), nil
}

// checkCup refuses typed dice that did not fit, and makes sure that the reply shows every die, in the order rolled.
func checkCup(cup *dice.Cup, r *reply.Reply) error {
	err := cup.Err()
	if wrong, is := errors.AsType[*dice.ImpossibleFace](err); is {
		return reply.Refuse("Typed die %d is the d%d (%s), which cannot show %d. Give it a face from 1 to %d.",
			wrong.Position, wrong.Sides, wrong.For, wrong.Value, wrong.Sides)
	}
	if spare, is := errors.AsType[*dice.Leftover](err); is {
		return refuseLeftover(spare)
	}
	if len(cup.Rolled) == 0 {
		return nil
	}
	told := r.Dice()
	same := func(a dice.Die, b reply.Die) bool { return a == dice.Die(b) }
	if !slices.EqualFunc(cup.Rolled, told, same) {
		return fmt.Errorf("rolled %d dice, but narrated %d or others", len(cup.Rolled), len(told))
	}
	return nil
}

func refuseLeftover(spare *dice.Leftover) error {
	why := "no dice are rolled here"
	if n := len(spare.Used); n > 0 {
		last := spare.Used[n-1]
		why = fmt.Sprintf("the roll ends at die %d, the d%d (%s)", n, last.Sides, last.For)
	}
	faces := words.Cut(strings.Trim(fmt.Sprint(spare.Faces), "[]"), 40)
	one := len(spare.Faces) == 1
	return reply.Refuse("Typed %s left over (%s): %s. Take %s off, or check the order in `/help`.",
		prose.If(one, "die", "dice"), faces, why, prose.If(one, "it", "them"))
}
