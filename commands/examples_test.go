package commands_test

import (
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"huntbot/commands/call"
	"huntbot/commands/hunting"
	"huntbot/commands/larder"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/commands/systems/wsg"
	"huntbot/configs"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/odds"
	"huntbot/store/storetest"
)

// The architecture page shows these two examples.

var traps = call.NewInt(call.Option{Name: "traps", Help: "How many are set", Min: 1, Max: 10})

var Snare = &call.Command{
	Name:    "snare",
	Summary: "Check the party's snares",
	Access:  call.GM,
	Options: []call.Declared{traps, call.Dice, call.Secret},
	Changes: call.Steps(askSnares, snares.play, snares.tell),
}

type snares struct {
	traps int
	scene rules.Scene
}

func askSnares(in call.Input, state *saved.Camp) (snares, error) {
	state.LoadLarder()
	where, err := scene.Read(in, scene.Whole)
	return snares{traps: traps.Or(in.Typed, 1), scene: where}, err
}

func (s snares) play(c *camp.Camp, d dice.Dice) (dice.Test, error) {
	test := dice.AtMost(d, "snare", 20, s.traps)
	if test.Passed {
		c.AddFresh(1, s.scene)
	}
	return test, nil
}

func (snares) tell(test dice.Test, _ *call.Voice) reply.Reply {
	line := reply.Tested(test, prose.If(test.Passed, "a rabbit", "nothing"))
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
		return func(int) dice.Spread[rules.Yield] { return forecast(group)(1) }
	}
}

func tellMusket() *hunting.System {
	told := *wsg.System
	told.System = Musket
	return &told
}

func gmWith(t *testing.T, commands ...*call.Command) seat {
	gm := newTable(t).gm
	db := storetest.Open(t, storetest.Address(t))
	gm.engine = call.NewEngine(commands, larder.SumUp, db, configs.Printed(), rand.NewPCG(1, 2))
	return gm
}

func TestTheExampleCommandPlays(t *testing.T) {
	gm := gmWith(t, Snare)
	gm.say("snare traps:3 dice:4").says("nothing").hides("Larder")
	gm.say("snare traps:3 dice:3").says("a rabbit", "1 person-day")
}

func TestTheExampleSystemPlays(t *testing.T) {
	systems := camp.Systems
	names := scene.System.Choices
	t.Cleanup(func() {
		camp.Systems = systems
		scene.System.Choices = names
	})
	camp.Systems = append(slices.Clone(systems), Musket)
	scene.System.Choices = append(slices.Clone(names), Musket.Name())

	told := hunting.Systems{tellMusket()}
	gm := gmWith(t, told.Hunt(), told.Odds())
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
