package tracking

import (
	"cmp"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/tell"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
)

var (
	stalked = &ask.Animals[camp.Stalked]{
		Queue:    saved.Stalked,
		None:     "No animal is within your bowshot. `/hunt system:oa` finds one.",
		Describe: prose.Stalked,
		Owners:   func(s camp.Stalked) []int { return s.People },
	}
	outcome = engine.NewText(engine.Option{
		Name:    "outcome",
		Help:    "How the shot went; by default show the choices",
		Choices: []string{string(camp.Bagged), string(camp.GotAway), string(camp.Look)},
		Usual:   []string{string(camp.GotAway), string(camp.Look)},
		Claims:  func(string) string { return "the shot that bagged it" },
	})
	whichStalked = stalked.Option("Which animal; by default your latest")

	trackStalked = &engine.Command{
		Name:    "track stalked",
		Summary: "Oriental Adventures: say how the shot at a stalked animal went",
		Options: []engine.Declared{outcome, whichStalked},
		Adds:    &engine.Adding{Pursues: true, Option: whichStalked.Name, Waits: ask.StillWaits(saved.Stalked)},
		Changes: engine.Steps(askShot, shot.play, shot.tell),
	}
)

// A shot is how the table's shot at an animal went, with the others that wait from the same outing.
type shot struct {
	animal  camp.Stalked
	outcome camp.Move
	others  []camp.Stalked
}

func askShot(in engine.Input) (s shot, err error) {
	s.animal, err = stalked.Find(in, whichStalked.Value(in.Typed))
	if err != nil {
		return s, err
	}
	s.outcome = cmp.Or(camp.Move(outcome.Value(in.Typed)), camp.Look)
	s.others = stalked.Others(in, s.animal.Tag)
	return s, nil
}

func (s shot) play(c *camp.Camp, _ dice.Dice) (*camp.Kill, error) {
	if s.outcome == camp.Look {
		return nil, nil
	}
	return c.Settle(s.animal, s.outcome == camp.Bagged), nil
}

func (s shot) tell(kill *camp.Kill, v *prose.Voice) reply.Reply {
	if s.outcome == camp.Look {
		return tell.StalkedWaits(s.animal)
	}
	return tell.Shot(v, s.animal, kill, s.others)
}
