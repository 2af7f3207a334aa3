package commands_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"huntbot/commands"
)

func namedTable(t *testing.T) table {
	t.Parallel()
	table := newTable(t)
	for name := range strings.FieldsSeq("Tamsin_Oakheart Strauß Dũng Guard_1 Salt_and_Pepper Mara_Vell Mara_Dunn O'Neil-Ray") {
		table.gm.say("hunter set name:" + name)
	}
	table.ana.say("hunter set name:Rae")
	table.bo.say("hunter set name:Hal")
	return table
}

func (s seat) sheetNames(options string) string {
	var names []string
	for _, hunter := range result[[]struct{ Name string }](s.say("hunter show "+options), "hunters") {
		names = append(names, hunter.Name)
	}
	return strings.Join(names, ", ")
}

func TestEveryOptionFindsAHunterAlike(t *testing.T) {
	gm := namedTable(t).gm
	for _, option := range []string{
		"hunt hunter:", "forage-hunt hunters:", "butcher food:1 hunter:", "skin food:1 hunter:", "track trail hunter:", "grounds hunter:",
		"hunter remove name:", "hunter set rename:New name:",
	} {
		for typed, want := range map[string]string{
			"Tamsin": "Tamsin Oakheart", "tam": "Tamsin Oakheart", "STRAUSS": "Strauß",
			"dung": "Dũng", "<@12>": "Hal", "o’neil_ray": "O'Neil-Ray",
		} {
			gm.say(option + typed).says(want).hides("guest")
			gm.say("undo")
		}
		gm.try(option + "Rea").refusedWith("Did you mean Rae?")
		gm.try(option + "Mara").refusedWith("Mara Vell or Mara Dunn")
		gm.try(option + "<@99>").refusedWith("has no hunter here")
	}
	for _, guest := range []string{"Guard_2", "Wanderer"} {
		if outcome := gm.say("hunt hunter:" + guest).Headline(); !strings.Contains(outcome, "guest") {
			t.Errorf("%s is not called a guest in %q", guest, outcome)
		}
	}
}

func TestListsAreReadAsPeopleWriteThem(t *testing.T) {
	gm := namedTable(t).gm
	for list := range strings.FieldsSeq("Rae_and_Hal Rae,Hal rae_&_hal <@1100110011>_<@12> <@1100110011><@!12> Salt_and_Pepper_and_Hal") {
		gm.say("forage-hunt dice:99 hunters:" + list).has("chance=45").hides("guest")
	}
	gm.say("forage-hunt dice:99 hunters:Salt_and_Pepper").has("chance=50").hides("guest")
	gm.try("forage-hunt hunters:Hal,<@12>").refusedWith("twice")
	gm.say("forage-hunt hunters:Tamsin,Hal dice:1,6,1,7,1")
	for _, closest := range []string{"tam", "<@12>"} {
		gm.say("track wounded dice:99,1,1 closest:" + closest)
	}
	gm.try("track wounded closest:Rae").refusedWith("one of those who wounded it")
}

func TestSavingTellsHuntersApartByAccentAlone(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	ana := table.ana
	for _, name := range []string{"Dũng", "Dung", "DŨNG", "O'Neil-Ray", "o’neil__ray", "orla"} {
		ana.say("hunter set name:" + name)
	}
	ana.say("hunter set name:orla rename:Orla").says("was orla")
	expect(t, "the roster", ana.sheetNames("player:1100110011"), "Dũng, Dung, O'Neil-Ray, Orla")
	ana.say("hunter show name:dung").has("name=Dung")
	ana.try("hunter set name:Orla rename:dung").refusedWith("already a hunter called Dung")
	ana.try("hunter set name:Orla rename:A,B").refusedWith("comma")
	ana.try("hunter set name:A;B").refusedWith("comma")
	table.gm.say("hunter remove name:Orla")
	table.bo.say("hunter set name:ORLA")
	table.gm.try("undo entry:8").refusedWith("two hunters called")
}

func TestWeaponsAndDiceAreTakenAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Rae weapon:long").saves("long-bow")
	gm.say("hunter set weapon:mace").saves("melee")
	gm.try("hunter set weapon:crossbow").refusedWith("heavy-crossbow").says("light-crossbow").hides("none")
	gm.say("hunt weapon:long dice:1,5,1,0,0").has("killed=1")
}

func (a answer) saves(weapon string) {
	a.t.Helper()
	if !strings.Contains(string(a.Result), `"weapon":"`+weapon+`"`) {
		a.t.Fatalf("no %s in %s", weapon, a.Result)
	}
}

// Discord sends a suggestion's label in place of its value when a command is pasted or edited.
func TestEveryOptionAcceptsItsOwnLabels(t *testing.T) {
	t.Parallel()
	table := stock(settle(newTable(t)))
	gm := table.gm
	gm.say("hunter set name:" + strings.Repeat("Long_", 11) + "Name")
	gm.say("hunt game:boar dice:1,6,2,7,7,7,7,7,1")
	gm.say("skin dice:1")
	gm.say("hunt secret:true")
	gm.say("campaign gm role:77")
	gm.say("campaign gm user:12")
	table.ana.say("butcher food:3")
	gm.in("side", "").say("campaign use name:Side")
	understood := regexp.MustCompile("cannot be undone yet|cannot hunt")
	besides := map[string]string{
		"campaign rule value": "key:wsg.party_penalty", "campaign gm listed": "remove:true", "larder adjust animal": "hides:1",
	}
	for _, command := range commands.All {
		for _, declared := range command.Options {
			o := declared.Declaration()
			if o.Suggest == nil {
				continue
			}
			if command.Name == "log reject" { // the one that waited has been confirmed
				table.ana.say("butcher food:3")
			}
			if command.Name == "amend" { // the earlier rolls have been undone
				gm.say("hunt dice:99")
			}
			request := gm.typing(command.Name + " " + besides[command.Name+" "+o.Name])
			suggestions, err := gm.engine.Suggest(t.Context(), request, o.Name)
			if err != nil || len(suggestions) == 0 {
				t.Errorf("/%s suggests nothing for %s: %v", command.Name, o.Name, err)
			}
			for i, suggestion := range suggestions {
				if suggestion.Label == suggestion.Value && i > 0 {
					continue // one plain word stands for the rest
				}
				request.Options[o.Name] = suggestion.Label
				got := gm.run(request)
				switch {
				case got.refused && !understood.MatchString(got.text):
					t.Errorf("/%s %s:%s gave:\n%s", command.Name, o.Name, suggestion.Label, got.text)
				case command.Name == "undo" && !got.refused:
					got.has("undone=" + suggestion.Value)
				case command.Name == "campaign use":
					gm.say("campaign use reset:true")
				case command.Changes != nil && got.Entry > 0:
					gm.say(fmt.Sprint("undo entry:", got.Entry))
				}
			}
		}
	}
}

func TestADeletedRoleCanBeTakenOffTheList(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.bo.Caller.Roles = []string{"77"}
	table.gm.Names = map[string]string{"77": "Keepers"}
	table.gm.say("campaign gm role:77")
	table.gm.Names = nil
	table.gm.say("campaign gm remove:true listed:Keepers")
	table.bo.try("larder eat").refusedWith(onlyAGM)
}

func TestAForumsPostsCanShareACampaign(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	post := gm.in("post", "forum")
	post.say("campaign use name:Own")
	post.say("campaign use name:Forum parent:true")
	post.say("larder adjust fresh:5")
	gm.in("another", "forum").say("larder show").has("fresh=5")
	gm.say("larder show").has("fresh=0")
	gm.try("campaign use name:Forum parent:true").refusedWith("thread or a forum post")
}

func TestAGuestsNameIsNeverFoundInsideASentence(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Ana")
	gm.say("forage-hunt hunters:Ana,T dice:100").says("The party ", "(guest: T)")
}
