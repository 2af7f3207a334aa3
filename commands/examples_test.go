package commands_test

import (
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"huntbot/commands"
	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/configs"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/odds"
	"huntbot/store/storetest"
)

// The architecture page shows these two examples.

var traps = engine.NewInt(engine.Option{Name: "traps", Help: "How many are set", Min: 1, Max: 10})

var Snare = &engine.Command{
	Name:    "snare",
	Summary: "Check the party's snares",
	Options: []engine.Declared{traps, engine.Dice, engine.Secret},
	Changes: engine.Steps(askSnares, snares.play, snares.tell),
}

type snares struct {
	traps int
	scene rules.Scene
}

func askSnares(in engine.Input) (snares, error) {
	where, err := ask.Scene(in, ask.WholeScene)
	return snares{traps: traps.Or(in.Typed, 1), scene: where}, err
}

func (s snares) play(c *camp.Camp, d dice.Dice) (dice.Test, error) {
	test := dice.AtMost(d, "snare", 20, s.traps)
	if test.Passed {
		c.AddFresh(1, s.scene)
	}
	return test, nil
}

func (snares) tell(test dice.Test, _ *prose.Voice) reply.Reply {
	line := tell.Tested(test, prose.If(test.Passed, "a rabbit", "nothing"))
	return reply.Reply{Outcome: "The snares are checked", Sections: []reply.Section{{Lines: []reply.Line{line}}}}
}

// musket is the Guide's hunt, but the first shot scares off the herd.
type musket struct{ camp.System }

var Musket camp.System = musket{camp.WSG}

func (musket) Name() string { return "musket" }

func (m musket) Attempt(c *camp.Camp, d dice.Dice, hunt *camp.Hunt, group camp.Group, _ int) (camp.Attempt, bool) {
	return m.System.Attempt(c, d, hunt, group, 1)
}

func (m musket) Forecaster(r *camp.Rules, every *dice.Enumerator, hunt *camp.Hunt) func(camp.Group) odds.Attempt {
	forecast := m.System.Forecaster(r, every, hunt)
	return func(group camp.Group) odds.Attempt {
		return func(int) odds.Yields { return forecast(group)(1) }
	}
}

func tableWith(t *testing.T, extra ...*engine.Command) table {
	db := storetest.Open(t, storetest.Address(t))
	all := slices.Concat(commands.All, extra)
	return tableOn(t, engine.New(all, tell.LarderNow, db, configs.Printed(), rand.NewPCG(1, 2)), "")
}

func TestTheExampleCommandPlays(t *testing.T) {
	gm := tableWith(t, Snare).gm
	gm.say("snare traps:3 dice:4").says("nothing").hides("Larder")
	gm.say("snare traps:3 dice:3").says("a rabbit", "1 person-day")
}

func TestANewCommandIsSafeWithoutSayingSo(t *testing.T) {
	table := tableWith(t, Snare)
	table.ana.say("snare traps:10").counts()
	table.gm.say("campaign set terrain:forest")
	table.ana.say("snare").counts()
	table.ana.say("snare traps:10").waits().says("traps 10")
}

func TestANewCommandFindsTheWholeCamp(t *testing.T) {
	ask := func(engine.Input) (camp.Needs, error) { return camp.Needs{Food: 3}, nil }
	play := func(needs camp.Needs, c *camp.Camp, d dice.Dice) (camp.Meals, error) {
		return c.Sustain(d, &needs).Meals, nil
	}
	tell := func(_ camp.Needs, meals camp.Meals, _ *prose.Voice) reply.Reply {
		return reply.Reply{Outcome: prose.Food(meals.Eaten) + " eaten"}
	}
	gm := tableWith(t, &engine.Command{Name: "feast", Changes: engine.Steps(ask, play, tell)}).gm
	gm.say("larder adjust preserved:100")
	gm.say("feast").says("3 person-days eaten")
	gm.say("larder show").has("preserved=97")
}

func TestWhatAskingDoesToTheCampIsLost(t *testing.T) {
	ask := func(in engine.Input) (int, error) {
		in.Camp.Larder.Get().Preserved = 0
		in.Camp.DaysPassed = 9
		in.Camp.Roster.Put(in.Camp.NewSheet("Eve", 1))
		return 0, nil
	}
	play := func(int, *camp.Camp, dice.Dice) (int, error) { return 0, nil }
	tell := func(int, int, *prose.Voice) reply.Reply { return reply.Reply{Outcome: "Done"} }
	gm := tableWith(t, &engine.Command{Name: "meddle", Changes: engine.Steps(ask, play, tell)}).gm
	gm.say("larder adjust preserved:100")
	gm.say("meddle")
	gm.say("larder show").has("preserved=100 day=1")
	gm.say("hunter show").hides("Eve")
}

func TestTheExampleSystemPlays(t *testing.T) {
	systems := camp.Systems
	names := ask.System.Choices
	t.Cleanup(func() {
		camp.Systems = systems
		delete(tell.Systems, Musket)
		ask.System.Choices = names
	})
	camp.Systems = append(slices.Clone(systems), Musket)
	ask.System.Choices = append(slices.Clone(names), Musket.Name())
	tell.Systems[Musket] = tell.Systems[camp.WSG]

	gm := newTable(t).gm
	gm.say("hunt system:musket dice:18,2,6,9").has("killed=1 escaped=5")
	gm.try("hunt system:musket dice:18,2,6,9,9").refusedWith("left over")
	const smallGameHit = 0.5 * (0.9 + 0.8) / 6
	kill := result[float64](gm.say("odds system:musket"), "p_kill")
	if math.Abs(kill-smallGameHit) > 1e-9 {
		t.Errorf("the chance of a kill is %v", kill)
	}
}

func TestTheArchitecturePageShowsTheseExamples(t *testing.T) {
	page, _ := os.ReadFile("../docs/architecture.md")
	source, _ := os.ReadFile("examples_test.go")
	blocks := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	if len(blocks) != 2 {
		t.Fatalf("the page has %d examples", len(blocks))
	}
	for _, block := range blocks {
		if !strings.Contains(string(source), block[1]) {
			t.Errorf("this is not in examples_test.go:\n%s", block[1])
		}
	}
}
