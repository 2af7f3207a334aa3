package camp

import (
	"slices"

	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/wsg"
)

// A Wounded animal carries all that its pursuit needs, so that it keeps the rules it began under.
type Wounded struct {
	Tag `json:"-"`
	rules.Species
	Origin
	Food   int `json:"food"`
	Hits   int `json:"hits"`
	Needed int `json:"needed"`
	// Rounds makes every round a change, so that an undo finds the later ones.
	Rounds int `json:"rounds"`

	Party []Pursuer   `json:"party"`
	Rules wsg.Pursuit `json:"rules"`
	// House is the caller's note of how Rules differ from the printed ones.
	House []string `json:"house,omitempty"`
}

// A Pursuer is a hunter who was there when an animal was wounded.
type Pursuer struct {
	wsg.Pursuer
	Name  string `json:"name"`
	Owner int    `json:"owner"`
	// Damage is what the animal has done to them so far.
	Damage int `json:"damage,omitempty"`
}

// NewWounded describes an animal that was wounded today, by nobody as yet.
func (c *Camp) NewWounded(scene rules.Scene, animal rules.Species, hits int) Wounded {
	build := c.Rules.Sizes.Of(animal.Size)
	w := Wounded{
		Species: animal,
		Origin:  c.origin(scene),
		Food:    build.Food,
		Hits:    hits,
		Needed:  build.Hits,
		Rules:   c.Rules.WSG.Pursuit,
	}
	if c.HouseRulesOf != nil {
		w.House = c.HouseRulesOf(animal.Size)
	}
	return w
}

// Join adds a hunter to the pursuit.
func (w *Wounded) Join(r *Rules, h *Hunter, skilled bool) {
	pursuer := wsg.Pursuer{AC5: h.AC5, Shooter: r.WSG.CanShoot(h.Weapon), Unarmed: h.Weapon.Kind == rules.Unarmed}
	pursuer.Skilled = skilled && pursuer.Shooter
	w.Party = append(w.Party, Pursuer{Pursuer: pursuer, Name: h.Name, Owner: h.Owner})
}

// leaveWounded has the animal wait for its hunters.
func (c *Camp) leaveWounded(w Wounded) *Wounded {
	if w.Tag == (Tag{}) {
		w.Tag = c.tagAnimal()
	}
	c.Wounded.Put(w)
	return &w
}

// Enraged reports whether the animal fights, where a smaller one runs.
func (w *Wounded) Enraged() bool { return w.Size == rules.Large }

// Marksman is the first skilled hunter's place in the party, or -1.
func (w *Wounded) Marksman() int {
	return slices.IndexFunc(w.Party, func(p Pursuer) bool { return p.Skilled })
}

func (w *Wounded) pursuers() []wsg.Pursuer {
	all := make([]wsg.Pursuer, len(w.Party))
	for i, p := range w.Party {
		all[i] = p.Pursuer
	}
	return all
}

// Prospects are the chances of the next move: a kill by closing in or by a long shot, and an injury.
type Prospects struct{ CloseIn, LongShot, Injury float64 }

// Prospects works out the chances of the moves that the party has.
func (w *Wounded) Prospects() (p Prospects) {
	if w.Enraged() {
		p.CloseIn, p.Injury = w.Rules.Enraged.Odds(w.pursuers(), w.Hits, w.Needed)
		return p
	}
	p.CloseIn, p.LongShot = w.Rules.Panicked.Odds(w.pursuers())
	if w.Marksman() < 0 {
		p.LongShot = 0
	}
	return p
}

// A Move is what the hunters do about a wounded animal.
type Move string

// The moves. Look only leaves the animal waiting.
const (
	CloseIn  Move = "close-in"
	LongShot Move = "long-shot"
	LetGo    Move = "let-go"
	Look     Move = "look"
)

// A Pursuit is one move against an animal. Closest is the place in the party of whoever it charges, or [wsg.Anyone].
type Pursuit struct {
	Animal            Wounded
	Move              Move
	Closest, Modifier int
}

// Pursued is how a move went. It has a Shot, a Chase or a Charge, unless nothing was rolled.
type Pursued struct {
	// Animal is as the move left it, and Waits if it can be pursued again.
	Animal  Wounded
	Waits   bool
	Move    Move
	Shot    dice.Test
	Chase   *wsg.Chase
	Charge  *wsg.Charge
	Attacks []wsg.Attack
	Kill    *Kill
}

// Pursue plays one move. A long shot needs a marksman, and an animal that runs.
func (c *Camp) Pursue(d dice.Dice, p Pursuit) Pursued {
	w := p.Animal
	w.Rounds++
	done := Pursued{Move: p.Move}
	killer := -1
	switch {
	case p.Move == Look:
		done.Waits = true
	case p.Move == LetGo:
	case p.Move == LongShot:
		done.Shot = w.Rules.Panicked.ShootFar(d)
		if done.Shot.Passed {
			killer = w.Marksman()
		}
	case w.Enraged():
		done.Charge = new(w.Rules.Enraged.Rush(d, len(w.Party), p.Closest))
		w.Party = slices.Clone(w.Party)
		w.Party[done.Charge.Victim].Damage += done.Charge.Damage.Total
		done.Attacks = w.Rules.Enraged.FightBack(d, w.pursuers(), w.Hits, w.Needed, p.Modifier)
		done.Waits = true
	default:
		done.Chase = new(w.Rules.Panicked.CloseIn(d, w.pursuers(), p.Modifier))
		done.Attacks = done.Chase.Attacks
	}
	for _, attack := range done.Attacks {
		w.Hits = attack.Hits
		if attack.Kills {
			killer = attack.Hunter
		}
	}

	c.Wounded.Remove(w.Tag)
	if killer >= 0 {
		done.Waits = false
		done.Kill = c.bag(c.NewLot(WSG, w.Scene(), w.Species, 1, w.Food), w.Party[killer].Name, w.Scene())
	}
	if done.Waits {
		w = *c.leaveWounded(w)
	}
	done.Animal = w
	return done
}
