package wsg

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/wsg"
)

var (
	action = call.NewText(call.Option{
		Name:    Wounded.Action,
		Help:    "What to do; by default close in",
		Choices: []string{closeIn.Action, longShot.Action, letGo.Action, string(camp.Look)},
		Evident: true,
	})
	which   = Wounded.Option("Which wounded animal; by default your latest")
	closest = call.NewText(call.Option{
		Name:    "closest",
		Label:   "closest",
		Help:    "Who an enraged animal charges; by default a random hunter",
		Suggest: suggestPursuers,
	})
	size = call.NewText(call.Option{
		Name:    "size",
		Help:    "For one wounded elsewhere: its size, medium (M) or large (L)",
		Choices: []string{"M", "L"},
		Says:    func(size string) string { return prose.Size(rules.Size(size)) + " game" },
	})
	hits    = call.NewInt(call.Option{Name: "hits", Help: "For one wounded elsewhere: the hits it has taken; by default 1", Max: 9})
	skilled = call.NewFlag(call.Option{Name: "skilled", Help: "For one wounded elsewhere: your hunting proficiency roll succeeded"})

	trackWounded = &call.Command{
		Name:    Wounded.Command,
		Summary: "Go after a wounded animal",
		Options: slices.Concat([]call.Declared{action, which, closest, party.AC5, size, hits, skilled}, call.EveryRoll),
		Rolls:   true,
		Adds:    call.AddsPursuit(Wounded.Queue, which),
		Changes: call.Steps(askPursuit, pursuit.play, pursuit.tell),
	}
)

func suggestPursuers(in call.Input, typed string) []call.Suggestion {
	animal, _ := Wounded.Find(in, which.Value(in.Typed)) // with none, there is nobody to offer
	return call.SuggestFrom(typed, pursuersOf(in, animal))
}

func pursuersOf(in call.Input, animal camp.Wounded) (names []string) {
	for _, p := range animal.Party {
		names = append(names, call.WithNames(in.Campaign, p.Name))
	}
	return names
}

// A pursuit is a move against a wounded animal, with the others that wait from the same outing.
type pursuit struct {
	camp.Pursuit
	others []camp.Wounded
}

func (p pursuit) elsewhere() bool { return p.Animal.Tag == camp.Tag{} }

// onlyLooks reports a look at an animal that is already waiting, which changes nothing.
func (p pursuit) onlyLooks() bool { return p.Move == camp.Look && !p.elsewhere() }

func askPursuit(in call.Input, state *saved.Camp) (p pursuit, err error) {
	if size.In(in.Typed) {
		p.Animal, err = woundedElsewhere(in, state)
	} else {
		p.Animal, err = findWounded(in)
		state.Wounded = []camp.Wounded{p.Animal}
	}
	if err != nil {
		return p, err
	}
	if !p.elsewhere() {
		p.others = Wounded.Others(in, p.Animal.Tag)
	}
	move := call.Setting{Option: action.Option, Typed: action.Value(in.Typed), Assumed: closeIn.Action}
	p.Move = camp.Move(in.Notes.Use(move))
	p.Closest = wsg.Anyone
	if p.Move != camp.CloseIn {
		in.Notes.Ignore(closest, party.AC5, call.Modifier)
		return p, p.checkLongShot()
	}
	p.Modifier = call.Modifier.Or(in.Typed, 0)
	p.useTypedAC5(in)
	return p, p.pickClosest(in)
}

func findWounded(in call.Input) (camp.Wounded, error) {
	if hits.In(in.Typed) && !which.In(in.Typed) {
		return camp.Wounded{}, reply.Refuse("`hits` is for an animal wounded elsewhere. Give its `size` too.")
	}
	in.Notes.Ignore(hits, skilled)
	return Wounded.Find(in, which.Value(in.Typed))
}

func woundedElsewhere(in call.Input, state *saved.Camp) (camp.Wounded, error) {
	member, err := party.For(in, camp.WSG).One()
	if err != nil {
		return camp.Wounded{}, err
	}
	member.Uses(in.Notes, camp.WSG, party.Weapon, party.AC5)
	in.Notes.RestsOn("wsg.least_damage")
	if _, err := party.Name.Parse(which.Value(in.Typed)); err != nil {
		return camp.Wounded{}, reply.Refuse("With `size`, `animal` is what kind it is, such as boar. Shorten it.")
	}
	animal := scene.AnimalCalled(in, cmp.Or(which.Value(in.Typed), "animal"))
	animal.Size = rules.Size(size.Value(in.Typed))
	w := state.NewWounded(scene.Saved(in), animal.Species(), hits.Or(in.Typed, 1))
	if w.Hits >= w.Needed {
		return w, reply.Refuse("Game that is %s dies at %s, so with %d it is already dead. "+
			"Lower `hits`, or `/butcher animal:deer` for a kill made elsewhere.", prose.Size(w.Size), prose.Count(w.Needed, "hit"), w.Hits)
	}
	what := prose.A(prose.Size(w.Size) + " " + w.Name)
	in.Notes.Claims(fmt.Sprintf("%s wounded elsewhere, with %s", what, prose.Count(w.Hits, "hit")))
	w.Join(&state.Rules, &member.Hunter, skilled.On(in.Typed))
	w.House = saved.HouseRulesOfPursuit(in.Book, &w)
	return w, nil
}

func (p *pursuit) checkLongShot() error {
	switch {
	case p.Move != camp.LongShot:
	case p.Animal.Enraged():
		return reply.Refuse("The %s is charging, not running, so there is no long shot. "+
			"Use `action:close-in` or `action:let-go`.", p.Animal.Name)
	case p.Animal.Marksman() < 0:
		orElse := prose.If(p.elsewhere(), reply.Marked(", or add `skilled:true`"), "")
		return reply.Refuse("A long shot needs a skilled hunter: one who passed the proficiency check. Use `action:close-in`%s.", orElse)
	}
	return nil
}

// useTypedAC5 applies a typed ac5: a GM's to everyone, and a player's to their own hunters.
func (p *pursuit) useTypedAC5(in call.Input) {
	p.Animal.Party = slices.Clone(p.Animal.Party)
	for i := range p.Animal.Party {
		pursuer := &p.Animal.Party[i]
		if pursuer.Owner == in.Asker.Number || in.Asker.GM {
			ac5 := call.Setting{Option: party.AC5.Option, Typed: party.AC5.Value(in.Typed), Saved: strconv.Itoa(pursuer.AC5)}
			in.Notes.Compare(ac5)
			pursuer.AC5, _ = strconv.Atoi(ac5.Value())
		}
	}
}

func (p *pursuit) pickClosest(in call.Input) error {
	if !closest.In(in.Typed) || !p.Animal.Enraged() {
		in.Notes.Ignore(closest)
		return nil
	}
	names := pursuersOf(in, p.Animal)
	var pursuers []saved.Hunter
	for i, pursuer := range p.Animal.Party {
		pursuers = append(pursuers, saved.Hunter{Name: names[i], Owner: pursuer.Owner, Since: i})
	}
	victim, found, _ := party.NewRoster(in.Campaign, pursuers).Find(closest.Value(in.Typed))
	if !found {
		return reply.Refuse("`closest` must be one of those who wounded it. Choose %s.", prose.Or(names...))
	}
	p.Closest = victim.Since
	in.Notes.Conceal(closest, p.Animal.Party[p.Closest].Name)
	return nil
}

func (p pursuit) play(c *camp.Camp, d dice.Dice) (camp.Pursued, error) {
	if p.onlyLooks() {
		return camp.Pursued{}, nil
	}
	return c.Pursue(d, p.Pursuit), nil
}
