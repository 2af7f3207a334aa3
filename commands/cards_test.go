package commands_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"huntbot/commands/reply"
)

func TestAHuntSaysItsOutcomeOnceAndEachDie(t *testing.T) {
	t.Parallel()
	hunt := newTable(t).gm.say("hunt game:deer " + killAndWound)
	hunt.says("✓ d100 18* (50 or less)", "d6 5*, d3 3*: three deer", "d10 8* 6* 7* ✗2* (6 or more): one falls, one is hurt, one flees")
	if strings.Count(hunt.text, hunt.Headline()) != 1 || len(hunt.Dice()) != 7 {
		t.Errorf("with %d dice:\n%s", len(hunt.Dice()), hunt.text)
	}
}

func TestSavingASheetIsSuggestedOnce(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	const tip = "[Save a hunter]"
	table.ana.say("forage").says(tip)
	table.ana.say("hunt").hides(tip, "/hunter set")
	table.gm.say("larder eat")
	table.ana.say("hunt").hides(tip, "/hunter set")
	table.bo.say("hunter set name:Bo")
	table.bo.say("hunt").hides(tip, "/hunter set")
	table.gm.say("hunt " + killAndWound).says("/hunter set")
}

func TestASecondAttemptGivesTheTimeSpentThatDay(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunt dice:99").says("40 min").hides("today")
	gm.say("forage").says("100 min today")
	gm.say("hunt hunter:Tam dice:99").hides("today")
	gm.say("larder eat")
	gm.say("hunt dice:99").hides("today")
}

func TestALongReplyIsSummedUpAndLosesNoDie(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	for _, line := range []string{"forage-hunt size:6 split:alone attempts:9", "butcher kill:all", "forage attempts:12", "day days:5"} {
		card := table.gm.say(line).hides("d100 ", "d20 ")
		account := table.ana.press(card, "Dice").private(true)
		told := reply.Reply{Sections: account.Sections}
		if len(card.Dice()) == 0 || !slices.Equal(told.Dice(), card.Dice()) {
			t.Errorf("/%s rolled %d dice, and Dice shows %d", line, len(card.Dice()), len(told.Dice()))
		}
	}
}

func TestEachLineOfAMenuFindsItsOwnKill(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunt attempts:2 dice:1,2,1,9,1,2,2,9,9")
	labels := strings.Split(gm.suggest("butcher", "kill"), "\n")
	for i, want := range map[int]string{1: "#1 (2nd): 2 ", 2: "#1: a"} {
		request := gm.typing("butcher dice:20")
		request.Options["kill"] = labels[i]
		if food := gm.run(request).ok().figure("food"); !strings.HasPrefix(labels[i], want) || food != 3-i {
			t.Errorf("%q gave %d", labels[i], food)
		}
	}
}

func TestAReplyOfTheFirstFormatStillReads(t *testing.T) {
	t.Parallel()
	const stored = `{"outcome":"Ana finds no game","scene":["Temperate forest"],"sections":[{"empty":true,"lines":[
		{"sides":100,"faces":[9],"text":"needed 50 or less: tracks"},{"sides":6,"faces":[3,4],"typed":1,"text":"seven hares"}]}]}`
	var r reply.Reply
	if err := json.Unmarshal([]byte(stored), &r); err != nil {
		t.Fatal(err)
	}
	r.Upgrade()
	const want = "Temperate forest\nd100 9, needed 50 or less: tracks\n2d6 3*+4: seven hares"
	if got := r.Body(reply.PlainPen(reply.Verbatim)); got != want || len(r.Dice()) != 3 {
		t.Errorf("it reads:\n%s", got)
	}
}

func TestHelpOpensOnWhatTheAskerCanDo(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.ana.say("help").private(true).says("/hunt", "saves your character").hides("/day", "Waiting")
	table.gm.say("help").says("/day")
	table.ana.say("hunter set name:Ana")
	table.gm.say("hunt hunter:Ana " + killAndWound)
	table.ana.say("help").says("You play Ana", "/track wounded", "/butcher")
	table.bo.say("help").hides("/track wounded")
	table.bo.say("butcher animal:deer")
	table.gm.say("help").says("/log confirm")
	table.bo.say("help").hides("/log confirm")
}

// A phone cannot tap a command in an embed, and the headline is the only text outside it.
func TestACardWithNoButtonHasItsNextStepInItsHeadline(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	check := func(line, step string) {
		t.Helper()
		card := gm.say(line)
		if !strings.Contains(card.Headline(), reply.Marked("`"+step+"`")) || strings.Count(card.text, step) != 1 {
			t.Errorf("/%s does not open on %s:\n%s", line, step, card.text)
		}
	}
	check("campaign use name:Side", "/hunt")
	check("campaign rules", "/campaign rules")
	check("larder show", "/hunt")
	gm.say("hunt " + killAndWound)
	check("larder show", "/butcher kill:all")
	gm.say("butcher dice:20")
	check("larder show", "/larder preserve")
	check("log show", "/log show entry:2")
	check("log show day:1", "/log show entry:1")
	check("log show since:1", "/log show entry:1")
}
