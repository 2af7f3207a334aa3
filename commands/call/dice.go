package call

import (
	crypto "crypto/rand"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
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

func (c *Call) fillCup() error {
	faces, err := dice.ParseFaces(Dice.Value(c))
	if err != nil {
		return reply.Refuse("In `dice`, %v. Type whole numbers with spaces or commas between, such as 18 5 3.", err)
	}
	c.Cup = dice.NewCup(c.engine.random, faces)
	return nil
}

// checkCup refuses typed dice that did not fit, and makes sure that no die went unexplained.
func (c *Call) checkCup() error {
	err := c.Cup.Err()
	if wrong, is := errors.AsType[*dice.ImpossibleFace](err); is {
		return reply.Refuse("Typed die %d is the d%d (%s), which cannot show %d. Give it a face from 1 to %d.",
			wrong.Position, wrong.Sides, wrong.For, wrong.Value, wrong.Sides)
	}
	if spare, is := errors.AsType[*dice.Leftover](err); is {
		used := "no dice are rolled here"
		if n := len(spare.Used); n > 0 {
			used = fmt.Sprintf("the roll ends at die %d, the d%d (%s)", n, spare.Used[n-1].Sides, spare.Used[n-1].For)
		}
		return reply.Refuse("Typed %s left over (%s): %s. Take %s off, or check the order in `/help`.",
			prose.If(len(spare.Faces) == 1, "die", "dice"), words.Cut(strings.Trim(fmt.Sprint(spare.Faces), "[]"), 40), used, prose.If(len(spare.Faces) == 1, "it", "them"))
	}
	if c.told != len(c.Cup.Rolled) {
		return fmt.Errorf("%s rolled %d dice but narrated %d", c.command.Name, len(c.Cup.Rolled), c.told)
	}
	return nil
}

// Tell narrates the next die that was rolled.
func (c *Call) Tell(text string) reply.Line { return c.TellSum(dice.Expr{Count: 1}, text) }

// TellSum narrates the next dice that were rolled, which were those of e.
func (c *Call) TellSum(e dice.Expr, text string) reply.Line {
	line := reply.Line{Text: text}
	if e.Count > 0 && e.Plus != 0 {
		line.Text = strings.TrimSpace(prose.Term(e.Plus, "")) + ": " + text
	}
	for _, die := range c.Cup.Rolled[c.told : c.told+e.Count] {
		line.Sides, line.For, line.Faces = die.Sides, die.For, append(line.Faces, die.Value)
		if die.Typed {
			line.Typed++
		}
	}
	c.told += e.Count
	return line
}

// Phrase picks a wording. It goes round them in turn, from entry to entry and within one, so that
// neighbours differ; it uses no dice.
func (c *Call) Phrase(wordings ...string) string {
	c.picks[wordings[0]]++
	return wordings[(c.Campaign.Next()+c.picks[wordings[0]])%len(wordings)]
}

// Whim picks a number below n for something that is not a rule, such as a species. It uses no dice,
// and is the same whenever an entry's dice are.
func (c *Call) Whim(n int) int {
	mixed := uint64(len(c.Cup.Rolled))
	for _, die := range c.Cup.Rolled[max(0, len(c.Cup.Rolled)-8):] {
		mixed = mixed*101 + uint64(die.Value)
	}
	return int(rand.NewPCG(mixed, uint64(c.Campaign.Next())).Uint64() % uint64(n))
}

// NewKey names the next thing of a series that this entry makes, such as its second carcass.
// Keys sort in the order made.
func (c *Call) NewKey(series string) string {
	c.keys[series]++
	return key(c.Campaign.Next(), c.keys[series])
}

const lastInEntry = 999

func key(entry, n int) string { return fmt.Sprintf("%09d.%03d", entry, n) }

// Label writes a key as users type it: 12.1.
func Label(key string) string {
	entry, n, _ := strings.Cut(key, ".")
	return strings.TrimLeft(entry, "0") + "." + strings.TrimLeft(n, "0")
}

// Keys reads a label. A bare entry number stands for all that the entry made.
func Keys(label string) (first, last string, isLabel bool) {
	before, after, exact := strings.Cut(strings.TrimPrefix(label, "#"), ".")
	entry, err := strconv.Atoi(before)
	if !exact {
		return key(entry, 1), key(entry, lastInEntry), err == nil
	}
	n, errAfter := strconv.Atoi(after)
	return key(entry, n), key(entry, n), err == nil && errAfter == nil
}
