package commands_test

import "testing"

func TestAnyoneCanSeeTheChartOfAQuestion(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.ana.say("hunter set name:Brenna wis:18 proficiency:2")
	table.bo.say("hunter set name:Corin weapon:sling")
	asked := table.ana.say("odds terrain:hills").hides("[Hunt]")
	if asked.Chart != nil {
		t.Fatal("a chart was drawn unasked")
	}
	for _, presser := range []seat{table.ana, table.bo, table.gm} {
		seen := presser.press(asked, "Chart").ok().private(true)
		if seen.Chart == nil || seen.Headline() != asked.Headline() || len(seen.Buttons) > 0 {
			t.Errorf("%s saw:\n%s", presser.Caller.Name, seen.text)
		}
	}
}

func TestAChartCanBeAskedForInPublic(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	asked := gm.say("odds size:5 chart:true").private(false).hides("[Chart]")
	if asked.Chart == nil {
		t.Fatal("no chart was drawn")
	}
	gm.press(asked, "Hunt").ok()
}

func TestAChartKeepsHiddenGroundsFromAPlayer(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.gm.say("campaign set system:percentile")
	before := table.gm.say("odds")
	table.gm.say("campaign set grounds:rich")
	seen := table.ana.press(before, "Chart").ok().hides("rich")
	if seen.Headline() != before.Headline() {
		t.Errorf("the odds went from %q to %q", before.Headline(), seen.Headline())
	}
}

func TestTheHuntButtonWorksBesideAChart(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	for _, line := range []string{"odds chart:true", "odds chart:false", "odds chart:true enough:3"} {
		gm.press(gm.say(line), "Hunt").ok()
	}
}

func TestTheHuntButtonRegroupsThePartyWhateverPartedIt(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	for _, hunters := range []string{"Ana;Bo,Cy", "Ana；Bo,Cy"} {
		if regrouped := gm.say("odds hunters:" + hunters).button("Hunt").Options["hunters"]; regrouped != "Ana,Bo,Cy" {
			t.Errorf("%s go as %s", hunters, regrouped)
		}
	}
}

func TestOneHuntersOddsOfferTheirOwnHunt(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	for line, want := range map[string]string{"odds": "hunt", "odds enough:3": "forage-hunt"} {
		if command := gm.say(line).button("Hunt").Command; command != want {
			t.Errorf("/%s offers /%s", line, command)
		}
	}
}
