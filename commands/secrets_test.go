package commands_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"strings"
	"testing"

	"huntbot/store/storetest"
)

// view is all that a player can look at.
func (s seat) view() string {
	var all []string
	for _, line := range []string{
		"log show", "log dice", "larder show", "odds", "odds rank:0", "campaign show", "log show entry:2", "butcher kill:2",
		"track wounded animal:2",
	} {
		all = append(all, s.try(line).text)
	}
	return strings.Join(append(all, s.suggest("log show entry:", "entry"), s.suggest("log show entry:2", "entry"),
		s.suggest("butcher kill:", "kill"), s.suggest("track wounded animal:", "animal")), "\n")
}

func TestASecretRollShowsNowhereUntilRevealed(t *testing.T) {
	table := newTable(t)
	table.ana.say("hunter set name:Brenna")
	before := table.ana.view()
	secret := table.gm.say("hunt hunter:Brenna game:unicorn secret:true " + killAndWound).private(true).hides("[Butcher]")
	table.gm.say("track trail secret:true")
	table.gm.say("undo").private(true)
	if after := table.ana.view(); after != before {
		t.Errorf("a player's view went from:\n%s\nto:\n%s", before, after)
	}
	table.gm.say("log show").private(true).says("unicorn")
	table.gm.say("larder show").hides("unicorn")

	revealed := table.gm.press(table.gm.say("log show entry:2").private(true), "Reveal").private(false).says("kills a unicorn")
	table.gm.press(secret, "Reveal").refusedWith("already")
	table.ana.say("log show").says("unicorn").hides("trail", "undoes")
	table.ana.press(revealed, "Butcher").says("Larder now")
}

func TestRevealCountsTheDiceAndMindsWhatHappenedSince(t *testing.T) {
	table := newTable(t)
	table.gm.say("hunt " + killAndWound)
	table.gm.say("butcher secret:true")
	table.ana.say("butcher")
	table.gm.try("log reveal").refusedWith("#3 Anabel butchers")
	table.gm.say("undo entry:3")
	table.gm.say("larder eat days:3 mouths:0")
	table.gm.try("log reveal").refusedWith("#5 Days 1 to 3")
	table.gm.say("undo")
	table.ana.say("log dice").says("d20, 1 roll")
	table.gm.say("log reveal").says("Larder now")
	table.ana.say("log dice").says("d20, 2 rolls", "Fair dice average 10.5")
}

func TestHiddenGroundsStayHidden(t *testing.T) {
	views := map[string]bool{}
	for _, quality := range []string{"barren", "decent", "rich"} {
		table := newTable(t)
		table.gm.say("campaign set system:percentile grounds:" + quality).private(true).says(quality)
		hunt := table.gm.say("hunt dice:40").private(false).hides("=", "GM only")
		views[hunt.text+table.ana.view()+table.ana.say("log show entry:1").private(false).text] = true
		for _, line := range []string{"odds", "campaign show", "log show entry:2"} {
			table.gm.say(line).private(true).says("the grounds are " + quality)
		}
		table.gm.say("grounds rank:10 dice:90").private(false).says(quality)
		table.gm.say("hunt dice:40").hides("unknown")
		table.gm.say("odds").private(false)
	}
	if len(views) != 1 {
		t.Errorf("a player can tell the grounds apart: %v", views)
	}
}

func TestAPlayersOutsideKillWaitsForAGM(t *testing.T) {
	table := newTable(t)
	claim := table.ana.say("butcher food:100").private(false).says("until a GM confirms")
	table.ana.say("larder show").says("empty")
	table.gm.press(claim, "Confirm").says("Larder now")
}

func unpack(t tester, file []byte) string {
	unpacker, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		t.Fatalf("%v", err)
	}
	text, err := io.ReadAll(unpacker)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(text)
}

func TestForgetErasesAUserEverywhere(t *testing.T) {
	table := newTable(t)
	elsewhere := table.ana
	direct := table.ana
	elsewhere.Server = "2"
	direct.Server = "dm:" + direct.Caller.ID
	direct.Caller.Manager = true
	table.gm.say("campaign gm user:1100110011")
	table.ana.say("hunt dice:1,6,1,7,1")
	table.ana.say("track wounded closest:anabel dice:99,1")
	table.ana.say("odds")
	table.ana.say("hunter set name:Brenna")
	table.bo.say("hunter set name:Corin")
	elsewhere.say("hunt")
	direct.say("hunt")

	table.ana.press(table.ana.say("hunter forget").private(true), "Erase me").says("3 campaigns")
	table.gm.say("log show").says("Someone wounds")
	table.gm.say("hunter show").says("Corin").hides("Brenna")
	traces := unpack(t, table.gm.export()) + unpack(t, table.outsider.export())
	if !storetest.OnPostgres() {
		database, _ := os.ReadFile(table.address)
		log, _ := os.ReadFile(table.address + "-wal")
		traces += string(database) + string(log)
	}
	traces = strings.ToLower(traces)
	if strings.Contains(traces, "anabel") || strings.Contains(traces, table.ana.Caller.ID) {
		t.Error("the name or the id is still stored")
	}
	table.ana.try("larder eat").refusedWith("Only a GM")
	direct.say("log show").says("Nothing is in the log")
}
