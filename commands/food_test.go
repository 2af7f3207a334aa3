package commands_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

// What was butchered and added equals what was eaten, spoiled, removed and left, whatever is undone,
// revealed or pressed at once.
func TestFoodIsNeverCreatedOrLost(t *testing.T) {
	table := quickTable(t)
	servers := 0
	rapid.Check(t, func(t *rapid.T) {
		servers++
		gm := table.gm
		ana := table.ana
		gm.t = t
		gm.Server = fmt.Sprint("server ", servers)
		ana.t = t
		ana.Server = gm.Server
		// gains holds each entry's net food, and inForce whether it counts.
		gains := map[int]int{}
		inForce := map[int]bool{}
		var hunts []answer
		note := func(a answer, gain int) {
			if !a.refused {
				gains[a.Entry] = gain
				inForce[a.Entry] = !a.Private
			}
		}
		noteMeat := func(a answer) {
			if !a.refused {
				note(a, a.figure("food"))
			}
		}
		number := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "n") }
		secrecy := func() string { return rapid.SampledFrom([]string{"", "", " secret:true"}).Draw(t, "secret") }
		anyEntry := func() int { return number(max(1, len(gains)-8), max(1, len(gains))) }
		t.Repeat(map[string]func(*rapid.T){
			"hunt": func(*rapid.T) {
				a := gm.say("hunt " + killAndWound + secrecy())
				note(a, 0)
				if !a.Private {
					hunts = append(hunts, a)
				}
			},
			"pursue": func(*rapid.T) { note(gm.try("track wounded dice:1,20"), 0) },
			"butcher": func(*rapid.T) {
				a := gm.try("butcher " + rapid.SampledFrom([]string{"", "kill:all", "food:7"}).Draw(t, "what") + secrecy())
				noteMeat(a)
			},
			"press at once": func(*rapid.T) {
				if len(hunts) == 0 {
					return
				}
				hunt := hunts[number(0, len(hunts)-1)]
				presses := make([]answer, 3)
				var all sync.WaitGroup
				for i := range presses {
					all.Go(func() { presses[i] = ana.press(hunt, "Butcher") })
				}
				all.Wait()
				before := len(gains)
				for _, a := range presses {
					noteMeat(a)
				}
				if len(gains) > before+1 {
					t.Fatalf("one button acted %d times", len(gains)-before)
				}
			},
			"adjust": func(*rapid.T) {
				fresh := number(-6, 9)
				preserved := number(-3, 3)
				note(gm.try(fmt.Sprintf("larder adjust fresh:%d preserved:%d", fresh, preserved)), fresh+preserved)
			},
			"preserve": func(*rapid.T) { note(ana.try(fmt.Sprintf("larder preserve amount:%d", number(1, 6))), 0) },
			"eat": func(*rapid.T) {
				a := gm.say(fmt.Sprintf("larder eat days:%d mouths:%d", number(1, 3), number(0, 3)))
				note(a, a.figure("butchered")-a.figure("eaten")-a.figure("spoiled"))
			},
			"undo": func(*rapid.T) {
				a := gm.try(fmt.Sprintf("undo entry:%d", anyEntry()))
				note(a, 0)
				if !a.refused {
					inForce[a.figure("undone")] = false
				}
			},
			"reveal": func(*rapid.T) {
				if a := gm.try("log reveal"); !a.refused {
					inForce[a.Entry] = true
				}
			},
			"": func(*rapid.T) {
				want := 0
				for entry, gain := range gains {
					if inForce[entry] {
						want += gain
					}
				}
				got := ana.say("larder show")
				fresh := got.figure("fresh")
				preserved := got.figure("preserved")
				if fresh+preserved != want || min(fresh, preserved, got.figure("carcasses")) < 0 {
					t.Fatalf("the larder has %s, want %d in all", got.Result, want)
				}
			},
		})
		// Taking everything back, latest first, always works and leaves nothing.
		for !gm.try("undo").refused {
		}
		gm.try("undo").refusedWith("nothing to undo")
		gm.say("larder show").says("Day 1: the larder is empty").hides("Waiting")
	})
}

func TestUndoRetiresAndRestoresButtons(t *testing.T) {
	table := newTable(t)
	hunt := table.gm.say("hunt " + killAndWound)
	table.ana.press(hunt, "Butcher").ok()
	table.ana.say("log show entry:1").hides("[Butcher]").says("[Skin]")
	table.gm.say("undo")
	table.bo.press(hunt, "Butcher").ok()
	table.gm.say("undo")
	table.gm.say("undo entry:1")
	table.gm.press(hunt, "Hunt again").refusedWith("was undone")
}

func TestManyCarcassesAreWorkedInTurns(t *testing.T) {
	gm := newTable(t).gm
	hunt := gm.say("forage-hunt size:4 split:alone attempts:24 modifier:50")
	for a := gm.press(hunt, "Butcher").says("25 kills"); strings.Contains(a.text, "[Butcher more]"); {
		a = gm.press(a, "Butcher more").ok()
	}
	if got := gm.say("larder show").has("carcasses=0"); got.figure("fresh") < hunt.figure("food") {
		t.Errorf("%s from %d listed", got.Result, hunt.figure("food"))
	}
}

func TestARepeatedDeliveryGetsTheFirstReply(t *testing.T) {
	gm := newTable(t).gm
	for i, line := range []string{"hunt " + killAndWound, "butcher", "hunt", "undo", "larder eat"} {
		gm.ID = fmt.Sprint(i + 1)
		first := gm.say(line)
		second := gm.say(line)
		if first.Entry != i+1 || second.Entry != first.Entry || second.Headline() != first.Headline() {
			t.Errorf("/%s gave:\n%s\nand then:\n%s", line, first.text, second.text)
		}
	}
}
