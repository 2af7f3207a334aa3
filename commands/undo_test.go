package commands_test

import (
	"fmt"
	"testing"
)

// chain plays a kill (1), its butchering (2), something apart (3), and the smoking of its meat (4).
func chain(t *testing.T) table {
	t.Parallel()
	table := newTable(t)
	table.gm.say("hunt " + killAndWound)
	table.ana.say("butcher")
	table.gm.say("larder adjust hides:1")
	table.ana.say("larder preserve")
	return table
}

func TestUndoAllTakesBackJustWhatDependsOnAnEntry(t *testing.T) {
	table := chain(t)
	refusal := table.gm.try("undo entry:1").refusedWith("later entries depend").says("#2", "#4").hides("#3")
	table.gm.press(refusal, "Undo all").has("undone=1 also=[2,4]").private(false)
	table.ana.say("larder show").has("fresh=0 preserved=0 carcasses=0")
	for entry, want := range map[int]string{1: "undone", 2: "undone", 3: "applied", 4: "undone"} {
		expect(t, fmt.Sprint("entry ", entry), table.gm.stateOf(entry), want)
	}
	table.gm.try("undo entry:1").refusedWith("already undone")
	table.gm.try("undo entry:5").refusedWith("To bring back")
}

func TestAStaleUndoAllAsksAgain(t *testing.T) {
	table := chain(t)
	stale := table.gm.try("undo entry:1")
	table.ana.say("skin")
	again := table.gm.press(stale, "Undo all").refusedWith("later entries depend").says("#5")
	expect(t, "the kill", table.gm.stateOf(1), "applied")
	table.gm.press(again, "Undo all").has("also=[2,4,5]")
}

func TestUndoAllKeepsSecrets(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.gm.say("larder eat")
	table.gm.say("hunt game:unicorn secret:true " + killAndWound)
	table.ana.say("hunt")
	refusal := table.gm.try("undo entry:1").refusedWith("later entries depend").says("#2", "#3")
	table.gm.press(refusal, "Undo all").has("also=[3]").hides("unicorn", "#2")
	table.ana.say("log show").hides("unicorn")
	table.gm.try("log reveal").refusedWith("No secret roll")
}

func TestSpoiledFoodIsUndoneWithItsDay(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("larder adjust fresh:5")
	gm.say("larder adjust fresh:-5")
	gm.say("larder eat days:9 mouths:0")
	gm.press(gm.try("undo entry:2").refusedWith("#3"), "Undo all").ok()
	gm.say("larder show").has("day=1 fresh=5")
}

func TestUndoAllChangesTheGMsOnlyForAManager(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.gm.say("campaign gm user:12")
	table.gm.say("campaign gm user:12 remove:true")
	table.gm.say("campaign gm user:1100110011")
	refusal := table.gm.try("undo entry:1").refusedWith("#2")
	table.ana.press(refusal, "Undo all").refusedWith(onlyManager)
	table.gm.press(refusal, "Undo all").has("also=[2]")
}

func TestUndoAllHasALimit(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	for range 202 {
		gm.say("larder eat mouths:0")
	}
	expect(t, "the offer", gm.try("undo entry:1").refusedWith("over 200").offers("Undo all"), false)
}

func TestErasingAsksAgainIfMoreWasPlayed(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	for line, label := range map[string]string{"campaign delete": "Delete it", "campaign import file:x": "Replace it"} {
		file := gm.elsewhere(line).export()
		gm.say("larder adjust preserved:1")
		asked := gm.with(file).say(line)
		gm.say("larder adjust preserved:1")
		again := gm.press(asked, label).has("confirmed=false")
		gm.say("larder show").has("preserved=2")
		gm.press(again, label).ok()
		gm.say("larder show").has("preserved=0")
	}
}

func (s seat) elsewhere(server string) seat {
	s.Server = server
	return s
}
