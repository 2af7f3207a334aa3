package wsg

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/hunting"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/rules/wsg"
	"huntbot/store"
)

type result struct {
	Chance   int `json:"chance"`
	Killed   int `json:"killed"`
	Wounded  int `json:"wounded"`
	Escaped  int `json:"escaped"`
	Food     int `json:"food"`
	Missiles int `json:"missiles"`
	Minutes  int `json:"minutes"`
}

// An expedition is a hunt under way.
type expedition struct {
	*hunting.Outing
	c       *call.Call
	kills   int
	chances []wsg.Chance

	result
	seen    []hunting.Kill
	wounded []store.Record[wounded]
	// archers are those who hit anything.
	archers []*party.Member
}

func hunt(c *call.Call, o *hunting.Outing) (r reply.Reply, err error) {
	e := &expedition{Outing: o, c: c, kills: hunting.Kills.Or(c, rules.Unlimited)}
	party.AC5.Value(c) // it is kept for a pursuit, whether or not one comes
	for _, group := range o.Groups {
		chance := chanceOf(c, o.Scene, group)
		e.chances = append(e.chances, chance)
		if line := tellChance(o, group, chance); !slices.Contains(r.Scene, line) {
			r.Scene = append(r.Scene, line)
		}
	}
	e.Chance = max(0, e.chances[0].Total())
	if !slices.ContainsFunc(e.chances, func(chance wsg.Chance) bool { return chance.Total() > 0 }) {
		e.noChance(&r)
		return r, nil
	}
	if len(o.Groups) == 1 && o.Size() > 1 {
		r.Scene = slices.Insert(r.Scene, 0, o.Groups[0].Describe())
	}
	rounds, err := o.Play(c, &r, e.attempt)
	c.Consult("wsg.minutes")
	e.Minutes, e.Food = rounds*c.Book.WSG.Minutes, hunting.Food(o.Bagged)
	r.Outcome, r.Tone = e.outcome()
	r.Totals = []string{prose.If(e.Missiles > 0, prose.Count(e.Missiles, "shot")+", ", "") + prose.Duration(e.Minutes)}
	r.Result = reply.ResultOf(e.result)
	pursuit.Offer(&r, e.wounded)
	return r, err
}

func tellChance(o *hunting.Outing, group party.Group, chance wsg.Chance) string {
	line := "Chance of game"
	if len(o.Groups) > 1 {
		line += prose.If(len(group) == 1, " alone", fmt.Sprintf(" for %d", len(group)))
	}
	terms := prose.Term(chance.Time, prose.If(o.Scene.Time == "day", "by day", "at "+o.Scene.Time)) +
		prose.Term(chance.Party, prose.If(len(group) == 2, "for a companion", "for companions")) + prose.Term(chance.Modifier, "modifier")
	if terms != "" {
		terms = fmt.Sprintf("%d%s = ", chance.Base, terms)
	}
	return fmt.Sprintf("%s: %s%d%%%s", line, terms, chance.Total(), prose.If(chance.Total() > 0, "", ", so no roll"))
}

// noChance says what would help, and offers the splits that have a chance.
func (e *expedition) noChance(r *reply.Reply) {
	e.c.Unlogged()
	r.Outcome, r.Tone, r.Result = e.Subject()+" has no chance of finding game", reply.Quiet, reply.ResultOf(e.result)
	r.Next = []string{"Nothing is rolled, and no time passes."}
	for _, split := range []string{hunting.Pairs, hunting.Alone} {
		divided, err := e.Divide(e.c, split)
		if err != nil || split == hunting.Pairs && len(divided.Groups[0]) != 2 {
			continue
		}
		if chance := chanceOf(e.c, e.Scene, divided.Groups[0]).Total(); chance > 0 {
			options := e.c.Again()
			options[hunting.Split.Name] = split
			r.Buttons = append(r.Buttons, reply.Button{
				Label: fmt.Sprintf("%s: %d%%", hunting.SplitLabel(split), chance), Command: e.c.Command, Options: options,
				Group: "split", For: reply.MakerOrGM, Style: reply.Primary,
			})
		}
	}
	switch {
	case len(r.Buttons) > 0:
		r.Outcome += " together"
		r.Next = append(r.Next, "So many hunters scare the game off. Split up, and each group gets its own roll.")
	case e.chances[0].Time < 0:
		r.Next = append(r.Next, reply.Text("Try another `time`, such as dawn, or richer `terrain`."))
	default:
		r.Next = append(r.Next, reply.Text("Try richer `terrain`, another `season`, or a better `modifier`."))
	}
}

func (e *expedition) attempt(g, missiles int) ([]reply.Line, rules.Yield) {
	c, tables, group, chance := e.c, &e.c.Book.WSG, e.Groups[g], e.chances[g].Total()
	if chance <= 0 {
		return nil, rules.Yield{}
	}
	sheets := hunters(c, group)
	seen := tables.Stalk(c.Cup, sheets, chance)
	if !seen.Search.Passed {
		return []reply.Line{c.Tell(prose.Needed(chance) + ": " + c.Phrase(prose.Blanks(e.Scene.Terrain)...))}, rules.Yield{}
	}
	consultVolley(c)
	c.Consult("sizes", string(seen.Game.Size))
	animal, target := e.species(seen.Game.Size), tables.Aim(seen, c.Book.Sizes)
	lines := tellSighting(c, e.Scene, group, seen, animal)
	var killer *party.Member
	bag := tables.Shoot(c.Cup, target, missiles, e.kills, func(shot wsg.Shot) {
		archer := group[seen.Shooters[shot.Turn]]
		if shot.Passed && !slices.Contains(e.archers, archer) {
			e.archers = append(e.archers, archer)
		}
		if shot.Kills && killer == nil {
			killer = archer
		}
		lines = append(lines, c.Tell(tellShot(c, archer.Name, shot, target)))
	})
	if why := whyItEnded(bag, target, missiles, e.kills); why != "" {
		lines = append(lines, reply.Line{Text: why})
	}

	e.seen = append(e.seen, hunting.Kill{Animal: animal, Count: seen.Herd})
	e.Killed, e.Wounded, e.Escaped, e.Missiles = e.Killed+bag.Killed, e.Wounded+bag.Wounded, e.Escaped+bag.Escaped, e.Missiles+bag.Missiles
	yield := bag.Yield(target)
	if bag.Killed > 0 {
		e.Bag(c, killer, hunting.Kill{Animal: animal, Count: bag.Killed, Food: yield.Food})
	}
	if bag.Wounded > 0 {
		w := newWounded(c, animal, e.Scene.Climate, bag.Hits)
		for i, member := range group {
			w.join(c, member, tables.CanShoot(sheets[i].Weapon), seen.Skilled(i))
		}
		e.wounded = append(e.wounded, w.open(c))
	}
	return lines, yield
}

func (e *expedition) species(size rules.Size) rules.Animal {
	if name := hunting.Game.Value(e.c); name != "" {
		animal, _ := hunting.Named(e.c, name, size)
		if order := []rules.Size{rules.Small, rules.Medium, rules.Large}; animal.Size != size { // the die decides, so say why a boar is a mouthful
			kind := prose.If(slices.Index(order, size) < slices.Index(order, animal.Size), "young ", "giant ")
			animal = rules.Animal{Name: kind + animal.Name, Plural: kind + cmp.Or(animal.Plural, prose.Plural(animal.Name)), Size: size, Bird: animal.Bird}
		}
		return animal
	}
	return hunting.Native(e.c, e.Scene, rules.Animal{Name: hunting.SizeWord(size) + " beast", Size: size}, func(a *rules.Animal) bool { return a.Size == size })
}

func (e *expedition) outcome() (string, reply.Tone) {
	subject := e.Subject()
	if len(e.archers) == 1 {
		subject = e.archers[0].Name
	}
	var hurt []hunting.Kill
	for _, w := range e.wounded {
		hurt = append(hurt, hunting.Kill{Animal: w.Value.animal(), Count: 1})
	}
	switch {
	case e.Killed > 0 && e.Wounded == 0:
		return subject + " kills " + hunting.Tell(e.Bagged), reply.Good
	case e.Killed > 0 && e.Wounded == 1 && len(e.Bagged) == 1 && e.Bagged[0].Animal.Name == hurt[0].Animal.Name:
		return subject + " kills " + hunting.Tell(e.Bagged) + " and wounds another", reply.Good
	case e.Killed > 0:
		killed := hunting.Tell(e.Bagged)
		return subject + " kills " + killed + prose.If(strings.Contains(killed, " and "), ",", "") + " and wounds " + hunting.Tell(hurt), reply.Good
	case e.Wounded > 0:
		return subject + " wounds " + hunting.Tell(hurt), reply.Mixed
	case len(e.seen) > 0:
		return subject + " finds " + hunting.Tell(e.seen) + prose.If(e.Missiles == 0, ", out of range", ", but misses"), reply.Quiet
	}
	return subject + " finds no game", reply.Quiet
}
