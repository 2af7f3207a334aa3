package tracking

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/tell"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/sheet"
	"huntbot/rules/wsg"
)

var (
	wounded = &ask.Animals[camp.Wounded]{
		Queue:    saved.Wounded,
		None:     "No wounded animal is waiting for you. For one wounded elsewhere, give its `size`.",
		Describe: prose.Wounded,
		Owners:   owners,
	}
	action = engine.NewText(engine.Option{
		Name:    "action",
		Help:    "What to do; by default close in",
		Choices: []string{string(camp.CloseIn), string(camp.LongShot), string(camp.LetGo), string(camp.Look)},
		Evident: true,
		Confirm: engine.Never,
	})
	whichWounded = wounded.Option("Which wounded animal; by default your latest")
	closest      = engine.NewText(engine.Option{
		Name:    "closest",
		Label:   "closest",
		Help:    "Who an enraged animal charges; by default a random hunter",
		Suggest: suggestPursuers,
		Evident: true,
		Confirm: engine.Never,
	})
	size = engine.NewText(engine.Option{
		Name:    "size",
		Help:    "For one wounded elsewhere: its size, medium (M) or large (L)",
		Choices: []string{"M", "L"},
		Says:    func(size string) string { return prose.Size(rules.Size(size)) + " game" },
		Confirm: engine.Always,
	})
	hits = engine.NewInt(engine.Option{
		Name:    "hits",
		Help:    "For one wounded elsewhere: the hits it has taken; by default 1",
		Max:     9,
		Confirm: engine.Always,
	})
	skilled = engine.NewFlag(engine.Option{
		Name:    "skilled",
		Help:    "For one wounded elsewhere: your hunting proficiency roll succeeded",
		Confirm: engine.Always,
	})

	trackWounded = &engine.Command{
		Name:    "track wounded",
		Summary: "Go after a wounded animal",
		Options: slices.Concat([]engine.Declared{action, whichWounded, closest, ask.AC5, size, hits, skilled}, engine.EveryRoll),
		Rolls:   true,
		Adds:    &engine.Adding{Pursues: true, Option: whichWounded.Name, Waits: ask.StillWaits(saved.Wounded)},
		Changes: engine.Steps(askPursuit, pursuit.play, pursuit.tell),
	}
)

func suggestPursuers(in engine.Input, typed string) []engine.Suggestion {
	animal, _ := wounded.Find(in, whichWounded.Value(in.Typed)) // with none, there is nobody to offer
	return engine.SuggestFrom(typed, pursuersOf(in, animal))
}

func pursuersOf(in engine.Input, animal camp.Wounded) (names []string) {
	for _, p := range animal.Party {
		names = append(names, in.WithNames(p.Name))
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

func askPursuit(in engine.Input) (p pursuit, err error) {
	if size.In(in.Typed) {
		p.Animal, err = woundedElsewhere(in)
	} else {
		p.Animal, err = findWounded(in)
	}
	if err != nil {
		return p, err
	}
	if !p.elsewhere() {
		in.Notes.Pin(whichWounded.Name, prose.Label(p.Animal.Tag))
		p.others = wounded.Others(in, p.Animal.Tag)
	}
	move := engine.Setting{Option: action.Option, Typed: action.Value(in.Typed), Assumed: string(camp.CloseIn)}
	p.Move = camp.Move(in.Notes.Use(move))
	p.Closest = wsg.Anyone
	in.Notes.Pin(closest.Name, "")
	if p.Move == camp.CloseIn || p.Move == camp.LongShot {
		ask.CheckPursuers(in, p.Animal.Party)
	}
	if p.Move != camp.CloseIn {
		in.Notes.Ignore(closest, ask.AC5, engine.Modifier)
		return p, p.checkLongShot()
	}
	p.Modifier = engine.Modifier.Or(in.Typed, 0)
	p.useTypedAC5(in)
	return p, p.pickClosest(in)
}

func findWounded(in engine.Input) (camp.Wounded, error) {
	if hits.In(in.Typed) && !whichWounded.In(in.Typed) {
		return camp.Wounded{}, reply.Refuse("`hits` is for an animal wounded elsewhere. Give its `size` too.")
	}
	in.Notes.Ignore(hits, skilled)
	return wounded.Find(in, whichWounded.Value(in.Typed))
}

func woundedElsewhere(in engine.Input) (camp.Wounded, error) {
	member, err := ask.MusterFor(in, camp.WSG).One()
	if err != nil {
		return camp.Wounded{}, err
	}
	member.Uses(camp.WSG, sheet.Weapon, sheet.AC5)
	in.Notes.RestsOn("wsg.least_damage")
	if _, err := ask.Hunter.Parse(whichWounded.Value(in.Typed)); err != nil {
		return camp.Wounded{}, reply.Refuse("With `size`, `animal` is what kind it is, such as boar. Shorten it.")
	}
	animal := ask.AnimalCalled(in, cmp.Or(whichWounded.Value(in.Typed), "animal"))
	animal.Size = rules.Size(size.Value(in.Typed))
	w := in.Camp.NewWounded(ask.SavedScene(in), animal.Species(), hits.Or(in.Typed, 1))
	if w.Hits >= w.Needed {
		return w, reply.Refuse("Game that is %s dies at %s, so with %d it is already dead. "+
			"Lower `hits`, or `/butcher animal:deer` for a kill made elsewhere.", prose.Size(w.Size), prose.Count(w.Needed, "hit"), w.Hits)
	}
	what := prose.A(prose.Size(w.Size) + " " + w.Name)
	for _, option := range []engine.Declared{size, hits, skilled} {
		in.Notes.Explain(option, fmt.Sprintf("%s wounded elsewhere, with %s", what, prose.Count(w.Hits, "hit")))
	}
	w.Join(&in.Camp.Rules, &member.Hunter, skilled.On(in.Typed))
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
func (p *pursuit) useTypedAC5(in engine.Input) {
	p.Animal.Party = slices.Clone(p.Animal.Party)
	for i := range p.Animal.Party {
		pursuer := &p.Animal.Party[i]
		if pursuer.Owner == in.Asker.Number || in.Asker.GM {
			ac5 := engine.Setting{Option: ask.AC5.Option, Typed: ask.AC5.Value(in.Typed), Saved: strconv.Itoa(pursuer.AC5)}
			in.Notes.Compare(ac5)
			pursuer.AC5, _ = strconv.Atoi(ac5.Value())
		}
	}
}

// pickClosest keeps the hunter's place in the group for an amendment, as their name may be a person's, which is never stored.
func (p *pursuit) pickClosest(in engine.Input) error {
	if !closest.In(in.Typed) || !p.Animal.Enraged() {
		in.Notes.Ignore(closest)
		return nil
	}
	names := pursuersOf(in, p.Animal)
	if at, err := strconv.Atoi(closest.Value(in.Typed)); in.Amends > 0 && err == nil && 0 <= at && at < len(names) {
		in.Typed[closest.Name] = names[at]
	}
	var pursuers []sheet.Sheet
	for i, pursuer := range p.Animal.Party {
		pursuers = append(pursuers, sheet.Sheet{Name: names[i], Owner: pursuer.Owner, Since: i})
	}
	victim, found, _ := ask.NewRoster(in, pursuers).Find(closest.Value(in.Typed))
	if !found {
		return reply.Refuse("`closest` must be one of those who wounded it. Choose %s.", prose.Or(names...))
	}
	p.Closest = victim.Since
	in.Notes.Pin(closest.Name, strconv.Itoa(p.Closest))
	return nil
}

func (p pursuit) play(c *camp.Camp, d dice.Dice) (camp.Pursued, error) {
	if p.onlyLooks() {
		return camp.Pursued{}, nil
	}
	return c.Pursue(d, p.Pursuit), nil
}

func (p pursuit) tell(done camp.Pursued, v *prose.Voice) reply.Reply {
	if p.onlyLooks() {
		return tell.WoundedWaits(p.Animal)
	}
	return tell.Pursuit(v, done, p.others)
}

func owners(w camp.Wounded) (people []int) {
	for _, p := range w.Party {
		people = append(people, p.Owner)
	}
	return people
}
