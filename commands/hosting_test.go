package commands_test

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"huntbot/commands"
	"huntbot/configs"
	"huntbot/store"
	"huntbot/store/storetest"
)

// hostedWith seats the GM of a database whose host has these rules.
func hostedWith(t *testing.T, db *store.Store, rules string) seat {
	book, err := configs.Printed().With(strings.NewReader(rules))
	if err != nil {
		t.Fatal(err)
	}
	return tableOn(t, commands.New(db, book, rand.NewPCG(1, 2)), "").gm
}

func (s seat) fetchRules() []byte {
	file, err := io.ReadAll(s.say("campaign rules").File.Reader())
	if err != nil {
		s.t.Fatalf("%v", err)
	}
	return file
}

func TestACampaignsRulesStandWhenTheHostsChange(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t, storetest.Address(t))
	const generous = "sizes: {M: {food: 30}}"
	hostedWith(t, db, generous).with([]byte(generous)).say("campaign rules file:x")
	gm := hostedWith(t, db, "sizes: {M: {food: 5}}")
	gm.say("hunt " + oneDeer).has("food=30")
	gm.with(gm.fetchRules()).say("campaign rules file:x").has("changes=0")
	other := gm.elsewhere("other")
	other.say("hunt " + oneDeer).has("food=5")
	other.press(other.with(gm.export()).say("campaign import file:x"), "Replace it").ok()
	other.say("hunt " + oneDeer).has("food=30")
}

func TestNothingIsPlayedByRulesThatNoLongerFit(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t, storetest.Address(t))
	gm := hostedWith(t, db, "wsg: {game_die: 6}")
	gm.with([]byte("assumed: {weapon: daikyu}\nlarder: {keeps_days: 9}")).say("campaign rules file:x")
	gm.say("larder adjust fresh:5")
	hunt := gm.say("hunt " + oneDeer)

	gm = hostedWith(t, db, "weapons: {daikyu: null}")
	for _, line := range []string{
		"larder eat days:5", "larder preserve", "larder adjust fresh:1", "hunt", "day", "odds", "grounds", "skin",
	} {
		gm.try(line).refusedWith("no longer fit").says("daikyu")
	}
	gm.press(hunt, "Butcher").refusedWith("no longer fit")
	gm.say("log show")
	if !strings.Contains(string(gm.fetchRules()), "keeps_days: 9") {
		t.Error("the GM's own file is not handed back")
	}
	other := gm.elsewhere("other")
	other.with(gm.export()).say("campaign import file:x")
	other.try("hunt").refusedWith("no longer fit")
	gm.say("campaign rule key:assumed.weapon reset:true")
	gm.say("larder eat days:9 mouths:0").has("fresh=5 day=10")
}

func TestTheRulesFileGoesBackAsItCame(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.with([]byte("wsg: {encounter_chance: {arctic: {desert: null}}}\nanimals: {deer: {size: L}}")).say("campaign rules file:x")
	gm.with(gm.fetchRules()).say("campaign rules file:x").has("changes=0")
}

func TestOneRuleChangesAndTheOthersAreKept(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	gm := table.gm
	gm.with([]byte("sizes: {M: {food: 30}}")).say("campaign rules file:x")
	gm.say("campaign rule key:butchering.pass.meat value:200").has("was=135 value=200 changes=1")
	gm.say("campaign rule key:larder.keeps_days value:9")
	gm.say("butcher animal:deer dice:1").has("food=60")
	gm.try("campaign rule key:larder.keeps_days value:soon").refusedWith("the rules are as they were")
	gm.try("campaign rule key:larder.keep value:1").refusedWith("larder.keep")
	gm.try("campaign rule key:larder.keeps_days value:1 reset:true").refusedWith("either")
	gm.say("undo entry:3")
	gm.say("campaign rule key:larder.keeps_days").has("value=2")
	gm.say("campaign rule key:sizes.M.food reset:true").has("was=30 value=3")
	gm.say("butcher animal:deer dice:1").has("food=6")

	for want, got := range map[string]string{
		"butchering.pass.meat (now 200)": gm.suggest("campaign rule key:meat", "key"),
		"flat":                           gm.suggest("campaign rule key:wsg.party_penalty", "value"),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not suggested among:\n%s", want, got)
		}
	}
	expect(t, "what a player is offered", table.ana.suggest("campaign rule key:meat", "key"), "")
}

func TestAFullServerCanStillReadAndMakeRoom(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t, storetest.Address(t))
	table := tableOn(t, commands.New(db, configs.Printed(), rand.NewPCG(1, 2)), "")
	gm := table.gm
	ana := table.ana
	ana.say("hunter set name:Brenna")
	for range 20 {
		gm.say("hunt " + oneDeer)
	}
	db.SetQuota(8 << 10)
	for _, line := range []string{"hunt", "butcher", "larder eat", "hunter set name:More", "campaign rule key:larder.keeps_days value:3"} {
		gm.try(line).refusedWith("past its 8.0 KiB")
	}
	file := gm.export()
	gm.with(file).try("campaign import file:x").refusedWith("past its 8.0 KiB")
	for _, line := range []string{"log show", "odds", "hunter show", "campaign show", "party", "help"} {
		ana.say(line)
	}
	ana.say("larder show").has("carcasses=20 day=1")
	table.outsider.say("hunt")
	ana.press(ana.say("hunter forget"), "Erase me").ok()
	gm.in("side", "").say("campaign use name:Main")
	gm.Host = true
	gm.say("hunt")
	gm.Host = false
	gm.press(gm.say("campaign delete"), "Delete it").ok()
	gm.say("hunt")
}

func TestAnExportIsImportedUnpackedOrWithABlankLine(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("larder adjust fresh:5")
	text := unpack(t, gm.export())
	for name, file := range map[string][]byte{"unpacked": []byte(text), "blank line": pack(text + "\n"), "both": []byte(text + "\r\n")} {
		gm.elsewhere(name).with(file).say("campaign import file:x")
		gm.elsewhere(name).say("larder show").has("fresh=5")
	}
}
