package commands_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"huntbot/commands"
	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/store/storetest"
)

// Each {a|b} in a line is one of its choices. A new command or option belongs here.
var (
	gmLines = []string{
		"campaign set {terrain:hills|terrain:forest|season:winter|climate:tropical|fishing:good|water:scarce|followers:2|reset:true}",
		"campaign set {hunts-per-day:2|hunts-per-day:0|system:wsg|system:oa|system:percentile|grounds:rich|trust-players:false}",
		"day {|days:2|days:5} {|terrain:plains|halt:true|rations:half|fishing:fair} {|secret:true}",
		"day {|days:3} terrain:{desert|desert|town|dungeon|ship} {|halt:true|people-first:true|water:none|water:plenty} {|secret:true}",
		"party {hunters:all|hunters:Ash|hunters:Bay,Cy|followers:0|followers:3|animals:2_mules|animals:none|animals:camel,pony}",
		"party waterskins:{0|10|40|200}",
		"larder adjust {gallons:5|gallons:-5|fodder:30|fodder:-10}",
		"larder eat days:{1|2|5} {|mouths:0|mouths:3}",
		"larder adjust {fresh:9|fresh:-4|preserved:20|preserved:-5|hides:1|hides:-1}",
		"hunt {" + killAndWound + "|dice:1,6,1,7,1|hunter:Ash} {|secret:true}",
		"forage-hunt {|split:alone} {|secret:true}",
		"{forage|fish|butcher|butcher kill:all|butcher food:7|skin|track wounded|grounds} {|secret:true}",
		"hunter set name:{Ash|Bay|Cy} {dex:9|dex:12|dex:18|away:true|away:false|conjures-food:2|conjures-water:9|rename:Ash|rename:Cy}",
		"hunter remove name:{Ash|Bay|Cy}",
		"campaign rule key:larder.keeps_days {value:0|value:9|reset:true}",
		"log {confirm|reveal|reject}",
	}
	playerLines = []string{
		"{hunt|forage|fish|butcher|skin|track wounded|grounds} {|modifier:20}",
		"butcher food:{5|30}",
		"track stalked outcome:{bagged|got-away}",
		"larder preserve {|amount:2}",
		"hunter set {name:Ash|name:Bay|} {dex:9|dex:18|forager:true|conjures-food:1|job:fish|away:true|away:false}",
		"hunter set rename:{Ash|Bay|Cy|" + strings.Repeat("&", 64) + "}",
		"hunter remove",
	}
)

// A game is a table playing at random, with what should be true of it.
type game struct {
	table
	t *rapid.T
	// history is the entries that stand, in the order that they took effect.
	history []int
	// places orders all that ever did.
	places  map[int]int
	waiting map[int]bool
	// gains is the food that each entry's card says it added or took.
	gains map[int]int
	cards []answer
	// commands names what made each entry, and replaced holds those that each amendment took back.
	commands map[int]string
	replaced map[int][]amended
	// camp is the records and counts after the last step.
	camp  string
	count map[string]int
}

// Run it for longer with -rapid.seed=0 -rapid.checks=N -v, which also counts what was played.
func TestRandomPlayKeepsOneHistory(t *testing.T) {
	t.Parallel()
	db := storetest.Quick(t)
	count := map[string]int{}
	rapid.Check(t, func(rt *rapid.T) {
		count["campaigns"]++
		dice := rand.NewPCG(rapid.Uint64().Draw(rt, "dice"), 0)
		g := &game{t: rt, waiting: map[int]bool{}, gains: map[int]int{}, count: count}
		g.places = map[int]int{}
		g.commands = map[int]string{}
		g.replaced = map[int][]amended{}
		g.table = tableOn(t, commands.New(db, configs.Printed(), dice), "")
		for _, s := range []*seat{&g.gm, &g.ana, &g.bo, &g.outsider} {
			s.t = rt
			s.Server += fmt.Sprint(" of game ", count["campaigns"])
			s.Caller.ID += fmt.Sprint(count["campaigns"]) // erasing oneself reaches every server
		}
		g.play(g.gm, "campaign set terrain:forest")
		rt.Repeat(map[string]func(*rapid.T){
			"the GM types":   func(*rapid.T) { g.play(g.gm, g.choose(gmLines)) },
			"a player types": func(*rapid.T) { g.play(g.player(), g.choose(playerLines)) },
			"the GM rules":   func(*rapid.T) { g.rule() },
			"anyone presses": func(*rapid.T) { g.pressAny() },
			"amending":       func(*rapid.T) { g.amend() },
			"a form or menu": func(*rapid.T) { g.fillIn() },
			"taking back":    func(*rapid.T) { g.takeBack() },
			"":               func(*rapid.T) { g.checkLarder() },
		})
		g.checkExport()
		g.undoEverything()
	})
	for _, what := range slices.Sorted(maps.Keys(count)) {
		t.Log(what, count[what])
	}
}

func pick[T any](g *game, among []T) T {
	return among[rapid.IntRange(0, len(among)-1).Draw(g.t, "choice")]
}

func (g *game) player() seat { return pick(g, []seat{g.ana, g.bo}) }

func (g *game) choose(lines []string) string {
	line := pick(g, lines)
	for strings.Contains(line, "{") {
		before, rest, _ := strings.Cut(line, "{")
		choices, after, _ := strings.Cut(rest, "}")
		line = before + pick(g, strings.Split(choices, "|")) + after
	}
	return line
}

func (g *game) play(s seat, line string) {
	g.t.Log(s.Caller.Name, "types", line)
	request := s.typing(line)
	g.follow(request.Command, request.Options, s.run(request))
}

func (g *game) press(s seat, button reply.Button) {
	g.t.Log(s.Caller.Name, "presses", button.Label, button.Options)
	if button.Asks() {
		g.answer(s, button)
		return
	}
	g.follow(button.Command, button.Options, s.pressID(button.ID))
}

func (g *game) pressAny() {
	if len(g.cards) == 0 {
		g.t.Skip("there is no card")
	}
	card := pick(g, g.cards[max(0, len(g.cards)-8):])
	g.press(pick(g, []seat{g.gm, g.gm, g.ana}), pick(g, card.Buttons))
}

// rule presses Confirm, Reject or Reveal on any entry that waits, however old.
func (g *game) rule() {
	if len(g.waiting) == 0 {
		g.play(g.player(), g.choose(playerLines))
		return
	}
	buttons := g.gm.card(pick(g, slices.Sorted(maps.Keys(g.waiting)))).Buttons
	buttons = slices.DeleteFunc(buttons, func(b reply.Button) bool { return b.Label == "Dice" })
	g.press(g.gm, pick(g, []reply.Button{buttons[0], buttons[0], buttons[len(buttons)-1]}))
}

func (g *game) takeBack() {
	switch how := pick(g, []string{"latest", "older", "older", "older", "erase"}); {
	case how == "erase":
		s := g.player()
		g.t.Log(s.Caller.Name, "erases themselves")
		s.press(s.say("hunter forget"), "Erase me").ok()
		g.count["erasures"]++
		g.camp = campIn(g.lines(g.gm))
	case how == "older" && len(g.history) > 0:
		g.play(g.gm, fmt.Sprint("undo entry:", pick(g, g.history)))
	default:
		g.undoLatest()
	}
}

func (g *game) undoLatest() {
	g.t.Log("the GM types undo")
	a := g.gm.try("undo")
	if len(g.history) == 0 {
		a.refusedWith("nothing")
		return
	}
	g.follow("undo", nil, a.has(fmt.Sprint("undone=", g.history[len(g.history)-1])))
}

// follow brings what should be true up to date with an answer.
func (g *game) follow(command string, options map[string]string, a answer) {
	g.t.Log(a.text)
	g.count["steps"]++
	if len(a.Buttons) > 0 {
		g.cards = append(g.cards, a)
	}
	mayChangeCamp := false
	switch {
	case a.refused:
		g.count["refusals"]++
	case command == "undo":
		g.count["undos"]++
		for _, entry := range g.undoneBy(a) {
			g.undone(entry)
		}
		mayChangeCamp = true
	case command == "log reject":
		g.count["rejections"]++
		g.drop(a.figure("rejected"))
	case command == "log confirm" || command == "log reveal":
		g.count["releases"]++
		g.drop(a.Entry)
		g.tookEffect(a.Entry)
		g.checkCardIsTrue(a)
		mayChangeCamp = true
	case command != "log show" && a.Entry > 0:
		if command == "amend" {
			command = g.replace(a.Entry)
		}
		g.commands[a.Entry] = command
		g.tookEffect(a.Entry)
		g.gains[a.Entry] = gainOf(command, options, a)
		mayChangeCamp = !a.offers("Confirm") && !a.offers("Reveal")
		if !mayChangeCamp {
			g.count["entries that waited"]++
			g.waiting[a.Entry] = true
		}
	}
	camp := campIn(g.lines(g.gm))
	if !mayChangeCamp && camp != g.camp {
		g.t.Fatalf("the camp went from:\n%s\nto:\n%s", g.camp, camp)
	}
	g.camp = camp
}

// undoneBy includes the secret entries that went with an undo, which its card leaves out.
func (g *game) undoneBy(a answer) []int {
	undone := []int{a.figure("undone")}
	if strings.Contains(string(a.Result), `"also"`) {
		undone = append(undone, result[[]int](a, "also")...)
	}
	for entry := range g.waiting {
		if card := g.gm.card(entry); card.Private && strings.HasPrefix(card.Headline(), "Undone") {
			undone = append(undone, entry)
		}
	}
	return undone
}

func (g *game) tookEffect(entry int) {
	g.history = append(g.history, entry)
	g.places[entry] = g.count["steps"]
}

func (g *game) drop(entries ...int) {
	for _, entry := range entries {
		delete(g.waiting, entry)
		g.history = slices.DeleteFunc(g.history, func(other int) bool { return other == entry })
	}
}

func gainOf(command string, options map[string]string, a answer) int {
	switch command {
	case "forage", "fish", "butcher":
		return a.figure("food")
	case "day":
		return a.figure("gained") + a.figure("conjured") - a.figure("eaten") - a.figure("spoiled")
	case "larder eat":
		return a.figure("butchered") + a.figure("conjured") - a.figure("eaten") - a.figure("spoiled")
	case "larder adjust":
		var amount int
		fmt.Sscan(options["fresh"]+options["preserved"], &amount)
		return amount
	}
	if strings.Contains(string(a.Result), `"gathered"`) {
		return a.figure("gathered")
	}
	return 0
}

func (g *game) checkLarder() {
	want := 0
	for _, entry := range g.history {
		if !g.waiting[entry] {
			want += g.gains[entry]
		}
	}
	larder := g.ana.say("larder show")
	if got := larder.figure("fresh") + larder.figure("preserved"); got != want {
		g.t.Fatalf("the larder has %d, and the cards add up to %d", got, want)
	}
	gallons := larder.figure("gallons")
	if skins := g.ana.say("party").figure("waterskins"); gallons < 0 || gallons > skins || larder.figure("fodder") < 0 {
		g.t.Fatalf("the skins hold %d gallons, and the larder says:\n%s", skins, larder.text)
	}
}

// checkCardIsTrue compares a card that has just been released with the camp.
func (g *game) checkCardIsTrue(card answer) {
	larder := g.ana.say("larder show")
	if card.offers("Next day") {
		for _, key := range []string{"day", "fresh", "preserved", "gallons", "fodder", "hungry", "thirsty", "animals_short"} {
			larder.has(fmt.Sprint(key, "=", card.figure(key)))
		}
	}
	if card.offers("Butcher") && larder.figure("carcasses") == 0 {
		g.t.Fatalf("there is nothing to butcher for:\n%s", card.text)
	}
	if card.offers("Let it go") || card.offers("Got away") {
		larder.says("Still out there")
	}
}

func (g *game) lines(s seat) []string { return strings.Split(unpack(g.t, s.export()), "\n") }

// campIn is an export's records and counts, but for settings that are blank.
func campIn(lines []string) string {
	var camp []string
	for _, line := range lines {
		isOfTheCamp := strings.HasPrefix(line, `{"record":`) || strings.HasPrefix(line, `{"count":`)
		if isOfTheCamp && !strings.Contains(line, `"data":{}`) {
			camp = append(camp, line)
		}
	}
	return strings.Join(camp, "\n")
}

func (g *game) checkExport() {
	g.outsider.with(g.gm.export()).say("campaign import file:x")
	original := g.lines(g.gm)
	imported := g.lines(g.outsider)
	for i, line := range original {
		if imported[i] != line {
			g.t.Fatalf("line %d was exported as:\n%s\nand then as:\n%s", i+1, line, imported[i])
		}
	}
}

// undoEverything does so in the campaign and in its imported copy. All that may be left is the note of an erasure.
func (g *game) undoEverything() {
	for len(g.history) > 0 {
		latest := g.history[len(g.history)-1]
		g.gm.say("undo").has(fmt.Sprint("undone=", latest))
		g.outsider.say("undo").has(fmt.Sprint("undone=", latest))
		g.bringBack(latest)
		g.drop(latest)
	}
	for _, gm := range []seat{g.gm, g.outsider} {
		gm.try("undo").refusedWith("nothing")
		left := campIn(g.lines(gm))
		onlyAnErasure := strings.Contains(left, `"data":{"erased":`) && !strings.Contains(left, "\n")
		if left != "" && !onlyAnErasure {
			g.t.Fatalf("undoing everything leaves:\n%s", left)
		}
	}
}
