package roster

import (
	"slices"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/pack"
	"huntbot/rules/sheet"
)

const partyName = "party"

var (
	coming = engine.NewText(engine.Option{
		Name:    "hunters",
		Help:    "GM: who comes, such as Ana, Bo; or all. Everyone else is away",
		Max:     6000,
		ForGM:   true,
		Suggest: ask.Hunters.Suggest,
	})
	followers = engine.NewInt(engine.Option{
		Name:  ask.Followers.Name,
		Help:  "GM: mouths to feed beyond the saved hunters, such as hirelings and dogs",
		Max:   ask.Followers.Max,
		ForGM: true,
	})
	waterskins = engine.NewInt(engine.Option{
		Name:  "waterskins",
		Help:  "GM: the gallons that the party's skins and barrels hold; at 0, water is not counted",
		Max:   ask.MostGallons,
		ForGM: true,
	})

	partyCommand = &engine.Command{
		Name:    partyName,
		Summary: "See who travels and what they carry; a GM can change it",
		Options: []engine.Declared{coming, followers, ask.Train, waterskins},
		Changes: engine.Steps(askParty, muster.play, muster.tell),
		Bare:    showParty,
		Menu:    tickParty,
	}

	showParty = engine.Shows(askParty, muster.show)
)

// A muster is a GM's changes to the party, if any, and the party as they leave it.
type muster struct {
	typed engine.Typed
	// moved is the sheets of those who leave or come back.
	moved   []sheet.Sheet
	train   pack.Train
	after   tell.Party
	buttons []reply.Button
	advice  []string
}

func askParty(in engine.Input) (m muster, err error) {
	m.typed = in.Typed
	if coming.In(in.Typed) {
		err = m.askWhoComes(in)
	}
	if ask.Train.In(in.Typed) && err == nil {
		m.train, err = ask.ReadTrain(in.Book, ask.Train.Value(in.Typed))
	}
	if err != nil {
		return m, err
	}
	return m.foresee(in), nil
}

// foresee gives the muster with the party as it will leave it.
func (m muster) foresee(in engine.Input) muster {
	m.apply(in.Camp)
	m.after = partyOf(in)
	m.buttons = partyButtons(in.Camp.Roster.All())
	if in.Asker.Host && len(in.Camp.Roster.All()) == 0 { // the terminal has no Join
		m.advice = []string{reply.Text("`/hunter set name:Brenna` adds a hunter.")}
	}
	return m
}

// askWhoComes has just the hunters who were named come.
func (m *muster) askWhoComes(in engine.Input) error {
	roster := ask.RosterOf(in)
	named, err := roster.FindAll(coming.Value(in.Typed))
	for _, hunter := range roster.Hunters {
		m.move(hunter, slices.ContainsFunc(named, func(other sheet.Sheet) bool { return other.Key == hunter.Key }))
	}
	return err
}

func (m *muster) move(hunter sheet.Sheet, comes bool) {
	if hunter.Away == comes {
		hunter.SetAway(!comes)
		m.moved = append(m.moved, hunter)
	}
}

func (m muster) apply(c *camp.Camp) {
	for _, hunter := range m.moved {
		c.Roster.Put(hunter)
	}
	c.Followers = followers.Or(m.typed, c.Followers)
	if ask.Train.In(m.typed) {
		*c.Train.Get() = m.train
	}
	if waterskins.In(m.typed) {
		c.SetSkins(c.Skins().Holding(waterskins.Or(m.typed, 0)))
	}
}

// partyOf describes the party of the input's camp.
func partyOf(in engine.Input) tell.Party {
	p := tell.Party{Stock: in.Camp.TakeStock(), Followers: in.Camp.Followers}
	p.Company = tell.Company{Rules: &in.Camp.Rules, Diners: ask.Diners(in)}
	p.Scene = ask.SavedScene(in)
	_, p.Needs = ask.DailyNeeds(in, p.Diners)
	for _, hunter := range in.Camp.Roster.All() {
		if hunter.Away {
			p.Away = append(p.Away, hunter.Name)
		}
	}
	return p
}

func (m muster) play(c *camp.Camp, _ dice.Dice) (changed bool, err error) {
	if len(m.typed) == 0 && len(m.moved) == 0 {
		return false, nil
	}
	c.TakeCharge()
	m.apply(c)
	return true, nil
}

func (m muster) show(v *prose.Voice) reply.Reply {
	card := m.after.Tell(v)
	card.Buttons = m.buttons
	card.Next = m.advice
	return card
}

func (m muster) tell(changed bool, v *prose.Voice) reply.Reply {
	card := m.show(v)
	var arriving, leaving []string
	for _, hunter := range m.moved {
		if hunter.Away {
			leaving = append(leaving, hunter.Name)
		} else {
			arriving = append(arriving, hunter.Name)
		}
	}
	card.Outcome += tellMoved(arriving, "comes along", "come along") + tellMoved(leaving, "stays behind", "stay behind")
	if !changed {
		card.Logging = reply.Unlogged
	}
	return card
}

func tellMoved(names []string, singular, plural string) string {
	const named = 4
	if len(names) == 0 {
		return ""
	}
	return "; " + prose.UpTo(named, names) + " " + prose.If(len(names) == 1, singular, plural)
}
