package camp

import (
	"slices"

	"huntbot/rules/hunger"
)

// A Want is how long someone has gone without. Thirst is days in a row. Its JSON is part of the stored format.
type Want struct {
	Hunger hunger.Count `json:"hunger,omitempty"`
	Thirst int          `json:"thirst,omitempty"`
}

// A Wanting is one hunter's want, under the entry that made their sheet. At 0 it is that of all who have none.
type Wanting struct {
	Since int `json:"since"`
	Want
}

// Wants lists those who have any. It is replaced, and never changed.
type Wants []Wanting

// Of finds one hunter's.
func (w Wants) Of(since int) Want {
	if at := slices.IndexFunc(w, func(one Wanting) bool { return one.Since == since }); at >= 0 {
		return w[at].Want
	}
	return Want{}
}

// Worst is the highest of each count.
func (w Wants) Worst() (worst Want) {
	for _, one := range w {
		worst.Hunger = max(worst.Hunger, one.Hunger)
		worst.Thirst = max(worst.Thirst, one.Thirst)
	}
	return worst
}

// A Condition is how those who are present have fared.
type Condition struct {
	People Wants
	// AnimalsShort is the days in a row that the animals have lacked water or fodder.
	AnimalsShort int
}

// hasUnsheeted reports whether anyone with no sheet is present: followers, or a party of which nobody is saved.
func (c *Camp) hasUnsheeted() bool { return c.Followers > 0 || len(c.Roster.All()) == 0 }

// Condition gives that of the party as it is now.
func (c *Camp) Condition() (now Condition) {
	note := func(since int, want Want) {
		if !c.Skins().Counted() {
			want.Thirst = 0
		}
		if want != (Want{}) {
			now.People = append(now.People, Wanting{since, want})
		}
	}
	if wants := *c.Wants.Get(); len(wants) > 0 {
		for _, hunter := range c.Roster.All() {
			if !hunter.Away {
				note(hunter.Since, wants.Of(hunter.Since))
			}
		}
	}
	if c.Want != (Want{}) && c.hasUnsheeted() {
		note(0, c.Want)
	}
	if c.AnimalsShort > 0 && len(*c.Train.Get()) > 0 {
		now.AnimalsShort = c.AnimalsShort
	}
	return now
}

// fare moves everyone's counts on by a day on which so much was eaten. Whoever is away counts as fed and watered.
func (c *Camp) fare(eaten, fullRations int, thirsty bool) {
	before := *c.Wants.Get()
	if eaten >= fullRations && !thirsty && len(before) == 0 && c.Want == (Want{}) {
		return
	}
	after := func(want Want, present bool) Want {
		if !present {
			return Want{Hunger: c.Rules.Hunger.After(want.Hunger, 0, 0)}
		}
		next := Want{Hunger: c.Rules.Hunger.After(want.Hunger, eaten, fullRations)}
		if thirsty {
			next.Thirst = want.Thirst + 1
		}
		return next
	}
	var wants Wants
	for _, hunter := range c.Roster.All() {
		if want := after(before.Of(hunter.Since), !hunter.Away); want != (Want{}) {
			wants = append(wants, Wanting{hunter.Since, want})
		}
	}
	*c.Wants.Get() = wants
	c.Want = after(c.Want, c.hasUnsheeted())
}
