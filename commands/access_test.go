package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"huntbot/commands"
)

// Each line is tried by a GM, by Ana, whose things it names, by another player, and by a manager of another server.
func TestWhoMayUseEachCommand(t *testing.T) {
	cases := map[string]string{
		"hunt": "gm ana bo outsider", "hunt hunter:Brenna": "gm ana outsider", "hunt dice:99": "gm outsider", "hunt secret:true": "gm outsider",
		"hunt secret:false": "gm ana bo outsider", "forage-hunt": "gm outsider", "butcher kill:all": "gm ana bo", "skin kill:all": "gm ana bo",
		"butcher hunter:Brenna": "gm ana", "track wounded": "gm ana", "track wounded animal:wounded": "gm ana", "track stalked outcome:bagged": "gm ana",
		"track trail": "gm ana bo outsider", "track trail chance:30": "gm outsider", "track trail race:dwarf": "gm outsider",
		"forage": "gm ana bo outsider", "fish": "gm ana bo outsider", "day": "gm outsider", "plan": "gm ana bo outsider",
		"grounds": "gm ana bo outsider", "odds hunters:all": "gm ana bo outsider",
		"hunter set name:Brenna wis:3": "gm ana outsider", "hunter set name:Cy player:99": "gm outsider", "hunter show name:Brenna": "gm ana",
		"hunter show player:1100110011": "gm ana outsider", "hunter remove name:Brenna": "gm ana", "hunter forget": "gm ana bo outsider",
		"hunter forget confirm:true": "", "larder show": "gm ana bo outsider", "larder preserve": "gm ana bo", "larder eat": "gm outsider",
		"larder adjust fresh:1": "gm outsider", "campaign show": "gm ana bo outsider", "campaign set season:winter": "gm outsider",
		"campaign rule key:larder.keeps_days value:3": "gm outsider", "campaign rules": "gm outsider", "campaign gm user:12": "gm outsider", "campaign use name:Two": "gm outsider", "campaign export": "gm outsider",
		"campaign import file:x": "gm outsider", "campaign delete": "gm outsider", "campaign delete confirm:true": "",
		"log show entry:1": "gm ana bo", "log dice": "gm ana bo outsider", "log reveal": "gm", "log confirm": "gm", "undo": "gm", "help": "gm ana bo outsider",
	}
	table := newTable(t)
	table.ana.say("hunter set name:Brenna")
	table.ana.huntUntil("hunt", "Close in", "Butcher", "Skin")
	table.ana.huntUntil("hunt system:oa", "Bagged")
	table.ana.say("butcher animal:deer")
	table.gm.say("larder adjust fresh:5")
	table.gm.say("hunt secret:true")
	file := table.gm.export()

	var tried []string
	for line, allowed := range cases {
		tried = append(tried, table.gm.typing(line).Command)
		for name, s := range map[string]seat{"gm": table.gm, "ana": table.ana, "bo": table.bo, "outsider": table.outsider} {
			host := table.gm.with(file)
			if host.Server = line + name; name != "outsider" {
				s.Server = host.Server
				host.say("campaign import file:x")
			} else {
				s.Server = "elsewhere " + line
			}
			if got := s.with(file).try(line); got.refused == slices.Contains(strings.Fields(allowed), name) {
				t.Errorf("%s: /%s gave:\n%s", name, line, got.text)
			}
		}
	}
	for _, command := range commands.All {
		if !slices.Contains(tried, command.Name) {
			t.Errorf("/%s has no case here", command.Name)
		}
	}
}

func TestWhoMayPressEachButton(t *testing.T) {
	hunted := func(line, label string) func(table) answer {
		return func(table table) answer { return table.ana.huntUntil(line, label) }
	}
	for label, c := range map[string]struct {
		make    func(table) answer
		allowed string
	}{
		"Close in": {hunted("hunt", "Close in"), "gm ana"},
		"Long shot": {func(table table) answer {
			table.ana.say("hunter set name:Brenna proficiency:1")
			return table.gm.say("forage-hunt hunters:Brenna,Guest dice:1,1,5,2,9,9,1")
		}, "gm ana"},
		"Let it go":  {hunted("hunt", "Let it go"), "gm ana"},
		"Butcher":    {hunted("hunt", "Butcher"), "gm ana bo"},
		"Skin":       {hunted("hunt", "Skin"), "gm ana bo"},
		"Hunt again": {hunted("hunt", "Hunt again"), "gm ana"},
		"Bagged":     {hunted("hunt system:oa", "Bagged"), "gm ana"},
		"Got away":   {hunted("hunt system:oa", "Got away"), "gm ana"},
		"Confirm":    {func(table table) answer { return table.ana.say("butcher food:3") }, "gm"},
		"Erase me":   {func(table table) answer { return table.ana.say("hunter forget") }, "ana"},
		"In pairs":   {func(table table) answer { return table.gm.say("forage-hunt size:5 split:together") }, "gm"},
		"Hunt alone": {func(table table) answer { return table.gm.say("odds size:3") }, "gm"},
		"Reveal":     {func(table table) answer { return table.gm.say("hunt secret:true") }, "gm"},
		"Delete":     {func(table table) answer { return table.gm.say("campaign delete") }, "gm"},
		"Replace": {func(table table) answer {
			table.gm.say("hunt")
			return table.gm.with(table.gm.export()).say("campaign import file:x")
		}, "gm"},
	} {
		table := newTable(t)
		for name, s := range map[string]seat{"gm": table.gm, "ana": table.ana, "bo": table.bo, "outsider": table.outsider} {
			on := c.make(table)
			allowed := slices.Contains(strings.Fields(c.allowed), name)
			if got := s.press(on, label); got.refused == allowed {
				t.Errorf("%s pressed %s:\n%s", name, label, got.text)
			}
			if again := s.press(on, label); !again.refused {
				t.Errorf("%s pressed %s twice:\n%s", name, label, again.text)
			}
		}
	}
}

func TestButtonsKeepTheirHunter(t *testing.T) {
	table := newTable(t)
	unsaved := table.ana.huntUntil("hunt dex:19 rank:7", "Butcher", "Skin")
	table.ana.press(unsaved, "Butcher").says("+ 41 skill")
	table.bo.press(unsaved, "Skin").says("Anabel skins", "+ 47 skill")
	table.gm.press(unsaved, "Hunt again").says("Anabel", "+ 47 skill")

	table.ana.say("hunter set name:Brenna")
	saved := table.ana.say("hunt")
	table.gm.say("hunter set name:Ranger")
	odds := table.gm.say("odds")
	table.gm.say("hunter set name:Cook")
	table.gm.press(odds, "Hunt").says("Ranger")
	table.ana.say("hunter set name:Other")
	table.ana.press(saved, "Hunt again").says("Brenna")
	table.gm.press(table.gm.say("hunt dice:99"), "Hunt again").ok().hides("typed in")
}

func TestNamedGMs(t *testing.T) {
	table := newTable(t)
	table.gm.say("campaign gm user:1100110011")
	table.gm.say("campaign gm role:77")
	table.bo.try("larder eat").refusedWith("Only a GM")
	table.bo.Caller.Roles = []string{"77"}
	table.bo.say("larder eat")
	table.ana.say("campaign show").says("Anabel", "the role 77")
	table.ana.try("campaign gm user:12").refusedWith("Manage Server")
	table.ana.try("undo entry:2").refusedWith("Manage Server")
	table.gm.in("side", "").say("campaign use name:Side")
	table.ana.in("side", "").try("larder eat").refusedWith("Only a GM")
	table.gm.say("campaign gm user:1100110011 remove:true")
	table.ana.try("larder eat").refusedWith("Only a GM")
}

func TestThreadsFollowTheirChannel(t *testing.T) {
	gm := newTable(t).gm
	channel, thread := gm.in("north", ""), gm.in("post", "north")
	channel.say("campaign use name:The_North")
	channel.say("campaign set climate:subarctic")
	hunt := thread.say("hunt dice:1,5,1,6,6").says("Subarctic")
	gm.say("hunt").says("Temperate")
	thread.say("campaign use name:main")
	thread.say("campaign show").says("Campaign Main", "The North")
	thread.press(hunt, "Butcher").ok()
	gm.say("larder show").says("empty")
	thread.say("campaign use reset:true")
	thread.say("larder show").says("in the larder")
}

func TestAServerHasOneCampaignCalledMain(t *testing.T) {
	gm := newTable(t).gm
	side := gm.in("side", "")
	side.say("campaign use name:Side")
	gm.press(gm.say("campaign delete"), "Delete").ok()
	side.say("campaign use name:main")
	side.say("larder adjust fresh:5")
	gm.say("larder show").says("5 fresh")
}

func TestLimitsOnWhatIsSaved(t *testing.T) {
	table := newTable(t)
	for i := range 200 {
		if line := fmt.Sprintf("hunter set name:h%d", i); i < 20 {
			table.ana.say(line)
		} else if table.gm.say(line); i == 20 {
			table.ana.try("hunter set name:extra").refusedWith("at most 20")
		}
	}
	table.gm.try("hunter set name:extra").refusedWith("at most 200")
	table.gm.try("forage-hunt").refusedWith("at most 20")
	for i := range 24 {
		table.gm.say(fmt.Sprintf("campaign use name:c%d", i))
	}
	table.gm.try("campaign use name:extra").refusedWith("at most 25")

	table.gm.say("campaign set hunts-per-day:1")
	table.bo.say("hunt")
	table.bo.try("hunt hunter:Somebody_Else").refusedWith("no hunts left")
}

func TestAutocompleteForgives(t *testing.T) {
	table := newTable(t)
	table.ana.say("hunter set name:Éowyn")
	table.bo.say("hunter set name:Brenna")
	for _, c := range [][2]string{
		{table.ana.suggest("hunt hunter:EOW", "hunter"), "Éowyn"},
		{table.gm.suggest("hunt hunter:bernna", "hunter"), "Brenna"},
		{table.ana.suggest("hunt hunter:bren", "hunter"), ""},
		{table.outsider.suggest("hunt hunter:", "hunter"), ""},
		{table.gm.suggest("forage-hunt hunters:brenna;_", "hunters"), "brenna; Éowyn"},
		{table.ana.suggest("hunt weapon:heavy_c", "weapon"), "heavy-crossbow"},
		{table.gm.suggest("undo entry:eowyn", "entry"), "#1 Éowyn is saved"},
		{table.ana.suggest("undo entry:", "entry"), ""},
	} {
		if c[0] != c[1] {
			t.Errorf("suggested %q, want %q", c[0], c[1])
		}
	}
}
