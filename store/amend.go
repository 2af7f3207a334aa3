package store

import (
	"errors"
	"slices"
	"strconv"
)

// TakeBack makes the reverse of some effects part of the command's own entry, so that undoing that restores them.
func (c *Campaign) TakeBack(effects Effects) {
	back := effects.reversed()
	for _, p := range back.Patches {
		current := c.current(p.id())
		p, _ = p.onto(current)
		p.Before = current
		p.After = canonical(p.Kind, p.After)
		p.New = false
		if p.Before != nil || p.After != nil {
			c.patch(p)
		}
	}
	for _, n := range back.Counts {
		c.Add(n.Name, n.Day, n.Amount)
	}
}

// Amend has the command's own entry take the place of others, whose effects it has taken back.
// What it changes from now on is its [Effects.Own].
func (c *Campaign) Amend(entries []Entry) {
	for _, e := range entries {
		if e.State == Applied {
			e.State = Amended
		} else {
			e.State = Superseded
		}
		c.restate(e)
		c.effects.Replaces = append(c.effects.Replaces, e.Number)
	}
	c.effects.TakenBack = Extent{Patches: len(c.effects.Patches), Counts: len(c.effects.Counts)}
}

// bringBack restores the entries that one replaced.
func (c *Campaign) bringBack(replaced []int) {
	for _, number := range replaced {
		switch e, _ := c.Entry(number); e.State {
		case Amended:
			e.State = Applied
			c.restate(e)
		case Superseded:
			e.State = Waiting
			c.restate(e)
		}
	}
}

// Amending is what an entry that amends another has for [Entry.Pressed], by which [Campaign.AmendedBy] finds it.
func Amending(entry int) string { return strconv.Itoa(entry) + "/amend" }

// AmendedBy reads the heading of the entry that amends a roll.
func (c *Campaign) AmendedBy(roll int) (Entry, bool) { return c.Spent(Amending(roll)) }

func (e *Entry) checkReplaces() error {
	extent := e.Effects.TakenBack
	fits := 0 <= extent.Patches && extent.Patches <= len(e.Effects.Patches) && 0 <= extent.Counts && extent.Counts <= len(e.Effects.Counts)
	isNotEarlier := func(number int) bool { return number < 1 || number >= e.Number }
	if !fits || len(e.Effects.Replaces) > MostInTheWay || slices.ContainsFunc(e.Effects.Replaces, isNotEarlier) {
		return errors.New("an amendment takes back what it cannot")
	}
	return nil
}
