package commands_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"huntbot/commands"
)

// The reasons for which people are turned away.
const (
	onlyAGM     = "Only a GM"
	onlyManager = "Manage Server permission"
	notYours    = "belongs to Anabel"
	notYourMove = "Only its hunters"
	wrongServer = "is not this server's"
)

// refusals gives the reason for each person who is refused. Everyone else is let in.
type refusals struct{ gm, ana, bo, outsider string }

func (r refusals) check(t *testing.T, what string, who string, got answer) (allowed bool) {
	t.Helper()
	reason := map[string]string{"gm": r.gm, "ana": r.ana, "bo": r.bo, "outsider": r.outsider}[who]
	if got.refused != (reason != "") || !strings.Contains(got.text, reason) {
		t.Errorf("%s: %s should be refused with %q, and gave:\n%s", who, what, reason, got.text)
	}
	return reason == ""
}

func (t table) seats() map[string]seat {
	return map[string]seat{"gm": t.gm, "ana": t.ana, "bo": t.bo, "outsider": t.outsider}
}

// Each line is tried by a GM, by Ana, whose things it names, by another player, and by a manager of another server.
func TestWhoMayUseEachCommand(t *testing.T) {
	t.Parallel()
	anyone := refusals{}
	forGMs := refusals{ana: onlyAGM, bo: onlyAGM}
	forManagers := refusals{ana: onlyManager, bo: onlyManager}
	unlisted := refusals{"has no option", "has no option", "has no option", "has no option"}
	cases := map[string]refusals{
		"hunt":                             anyone,
		"hunt hunter:Brenna":               {bo: notYours},
		"hunt hunter:<@1100110011>":        {bo: notYours, outsider: "has no hunter here"},
		"hunt dice:99":                     forGMs,
		"hunt secret:true":                 forGMs,
		"hunt secret:false":                anyone,
		"forage-hunt":                      forGMs,
		"butcher kill:all":                 {outsider: "No fresh kill"},
		"skin kill:all":                    {outsider: "No fresh kill"},
		"butcher hunter:Brenna":            {bo: notYours, outsider: "No fresh kill"},
		"butcher best-hand:true":           unlisted,
		"track wounded":                    {bo: "No wounded animal", outsider: "No wounded animal"},
		"track wounded animal:wounded":     {bo: "is waiting for you", outsider: "is waiting for you"},
		"track stalked outcome:bagged":     {bo: "No animal is within", outsider: "No animal is within"},
		"track trail":                      anyone,
		"track trail chance:30":            forGMs,
		"track trail race:dwarf":           {ana: "Ask a GM to roll", bo: "Ask a GM to roll"},
		"forage":                           anyone,
		"fish":                             anyone,
		"day":                              forGMs,
		"plan days:1":                      anyone,
		"party":                            anyone,
		"party hunters:all":                forGMs,
		"party followers:1":                forGMs,
		"party animals:mule":               forGMs,
		"party waterskins:9":               forGMs,
		"grounds":                          anyone,
		"odds hunters:all":                 anyone,
		"hunter set name:Brenna wis:3":     {bo: notYours},
		"hunter set name:Brenna rename:Bo": {bo: notYours, outsider: "No hunter is called"},
		"hunter set name:Cy player:99":     forGMs,
		"hunter show name:Brenna":          {bo: notYours, outsider: "No hunter is called"},
		"hunter show player:1100110011":    {bo: onlyAGM},
		"hunter remove name:Brenna":        {bo: notYours, outsider: "No hunter is called"},
		"hunter forget":                    anyone,
		"hunter forget confirm:true":       unlisted,
		"larder show":                      anyone,
		"larder preserve":                  {outsider: "no fresh meat"},
		"larder eat":                       forGMs,
		"larder adjust fresh:1":            forGMs,
		"campaign show":                    anyone,
		"campaign set season:winter":       forGMs,
		"campaign rule key:larder.keeps_days value:3": forGMs,
		"campaign rules":               forGMs,
		"campaign gm user:12":          forManagers,
		"campaign use name:Two":        forManagers,
		"campaign export":              forGMs,
		"campaign import file:x":       forGMs,
		"campaign delete":              forGMs,
		"campaign delete confirm:true": unlisted,
		"log show entry:1":             {outsider: "no entry 1"},
		"log dice":                     anyone,
		"log reveal":                   {ana: onlyAGM, bo: onlyAGM, outsider: "No secret roll"},
		"log confirm":                  {ana: onlyAGM, bo: onlyAGM, outsider: "No player's entry"},
		"log reject":                   {ana: onlyAGM, bo: onlyAGM, outsider: "No player's entry"},
		"undo":                         {ana: onlyAGM, bo: onlyAGM, outsider: "nothing to undo"},
		"amend":                        {ana: onlyAGM, bo: onlyAGM, outsider: "no recent hunt"},
		"help":                         anyone,
	}
	table := quickTable(t)
	table.ana.say("hunter set name:Brenna")
	table.ana.huntUntil("hunt", "Close in", "Butcher", "Skin")
	table.ana.huntUntil("hunt system:oa", "Bagged")
	table.ana.say("butcher animal:deer")
	table.gm.say("larder adjust fresh:5")
	table.gm.say("hunt secret:true")
	file := table.gm.export()

	var tried []string
	for line, want := range cases {
		tried = append(tried, table.gm.typing(line).Command)
		for name := range table.seats() {
			copied := table.elsewhere(line + name)
			if name != "outsider" {
				copied.gm.with(file).say("campaign import file:x")
			}
			want.check(t, "/"+line, name, copied.seats()[name].with(file).try(line))
		}
	}
	for _, command := range commands.All {
		if !slices.Contains(tried, command.Name) {
			t.Errorf("/%s has no case here", command.Name)
		}
	}
}

func TestWhoMayPressEachButton(t *testing.T) {
	t.Parallel()
	anyone := refusals{outsider: wrongServer}
	forGMs := refusals{ana: onlyAGM, bo: onlyAGM, outsider: wrongServer}
	forHunters := refusals{bo: notYourMove, outsider: wrongServer}
	forAna := refusals{bo: "That button is Anabel's", outsider: wrongServer}
	onlyAna := refusals{gm: forAna.bo, bo: forAna.bo, outsider: wrongServer}
	tables := quickTable(t)
	hunted := func(line, label string) func(table) answer {
		return func(table table) answer { return table.ana.huntUntil(line, label) }
	}
	for label, c := range map[string]struct {
		make func(table) answer
		want refusals
	}{
		"Close in": {hunted("hunt", "Close in"), forHunters},
		"Long shot": {func(table table) answer {
			table.ana.say("hunter set name:Brenna proficiency:1")
			return table.gm.say("forage-hunt hunters:Brenna,Guest dice:1,1,5,2,9,9,1")
		}, forHunters},
		"Let it go":  {hunted("hunt", "Let it go"), forHunters},
		"Butcher":    {hunted("hunt", "Butcher"), anyone},
		"Skin":       {hunted("hunt", "Skin"), anyone},
		"Hunt again": {hunted("hunt", "Hunt again"), forAna},
		"Bagged":     {hunted("hunt system:oa", "Bagged"), forHunters},
		"Got away":   {hunted("hunt system:oa", "Got away"), forHunters},
		"Confirm":    {func(table table) answer { return table.ana.say("butcher food:3") }, forGMs},
		"Erase me":   {func(table table) answer { return table.ana.say("hunter forget") }, onlyAna},
		"In pairs":   {func(table table) answer { return table.gm.say("forage-hunt size:5 split:together") }, forGMs},
		"Hunt alone": {func(table table) answer { return table.gm.say("odds size:3") }, forGMs},
		"Reveal":     {func(table table) answer { return table.gm.say("hunt secret:true") }, forGMs},
		"Delete":     {func(table table) answer { return table.gm.say("campaign delete") }, forGMs},
		"Undo all": {func(table table) answer {
			hunt := table.gm.say("hunt " + killAndWound)
			table.gm.say("butcher")
			return table.gm.try(fmt.Sprint("undo entry:", hunt.Entry))
		}, forGMs},
		"Replace": {func(table table) answer {
			table.gm.say("hunt")
			return table.gm.with(table.gm.export()).say("campaign import file:x")
		}, forGMs},
	} {
		table := tables.elsewhere(label)
		for name, s := range table.seats() {
			on := c.make(table)
			if !c.want.check(t, label, name, s.press(on, label)) {
				continue
			}
			spent := regexp.MustCompile("already done|already been used|deleted or replaced|That button is Someone's")
			if again := s.press(on, label); !again.refused || !spent.MatchString(again.text) {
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
	channel := gm.in("north", "")
	thread := gm.in("post", "north")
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
	for i := range 20 {
		table.ana.say(fmt.Sprintf("hunter set name:own%d", i))
	}
	table.ana.try("hunter set name:extra").refusedWith("at most 20")
	for i := range 180 {
		table.gm.say(fmt.Sprintf("hunter set name:h%d", i))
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
