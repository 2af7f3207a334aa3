package commands_test

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"huntbot/commands/engine"
	"huntbot/commands/reply"
)

// A form is open in front of someone.
type form struct {
	reply.Form
	by      seat
	answers map[string]reply.Answer
}

func (s seat) tryToOpen(request engine.Request) (form, error) {
	s.t.Helper()
	if !s.engine.OpensForm(request) {
		s.t.Fatalf("%s%s opens no form", request.Command, request.Button)
	}
	opened, err := s.engine.OpenForm(context.Background(), request)
	f := form{Form: opened, by: s, answers: map[string]reply.Answer{}}
	for _, field := range opened.Fields {
		f.answers[field.Name] = field.Answer
	}
	return f, err
}

func (s seat) openWith(request engine.Request) form {
	s.t.Helper()
	f, err := s.tryToOpen(request)
	if err != nil {
		s.t.Fatalf("no form: %v", err)
	}
	return f
}

func (s seat) ownForm() form {
	s.t.Helper()
	return s.openWith(s.typing("hunter set"))
}

func (s seat) open(on answer, label string) form {
	s.t.Helper()
	return s.openWith(s.pressing(on.button(label)))
}

func (f form) with(field, text string) form {
	f.answers = maps.Clone(f.answers)
	f.answers[field] = reply.Answer{Was: f.answers[field].Was, Now: text}
	return f
}

func (f form) holds(field, want string) form {
	f.by.t.Helper()
	if got := f.answers[field].Now; got != want {
		f.by.t.Fatalf("%s holds %q, want %q", field, got, want)
	}
	return f
}

func (f form) send() answer {
	f.by.t.Helper()
	request := f.by.Request
	request.Button = f.ID
	request.Answers = f.answers
	return f.by.run(request)
}

// tick leaves just those rows of a card's menu ticked.
func (s seat) tick(on answer, labels ...string) answer {
	s.t.Helper()
	return s.tickIn(on.button("GM: tick"), labels)
}

func (s seat) tickIn(menu reply.Button, labels []string) answer {
	s.t.Helper()
	request := s.pressing(menu)
	request.Ticks = new(engine.Ticks)
	for _, row := range menu.Choices {
		request.Ticks.Listed = append(request.Ticks.Listed, row.Value)
		if slices.Contains(labels, row.Label) {
			request.Ticks.Ticked = append(request.Ticks.Ticked, row.Value)
		}
	}
	return s.run(request)
}

// sheetIs checks the whole of a sheet, written as "dex=16 wis=14".
func (a answer) sheetIs(want string) answer {
	a.t.Helper()
	saved := result[map[string]string](a, "sheet")
	var got []string
	for _, field := range slices.Sorted(maps.Keys(saved)) {
		got = append(got, field+"="+saved[field])
	}
	if strings.Join(got, " ") != want {
		a.t.Fatalf("the sheet has %s, want %s", got, want)
	}
	return a
}

func (a answer) lists(key, want string) answer {
	a.t.Helper()
	if got := strings.Join(result[[]string](a, key), ", "); got != want {
		a.t.Fatalf("%s is %q, want %q", key, got, want)
	}
	return a
}

func TestAPlayerIsInWithOneTapAndOneForm(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	card := table.gm.say("party").says("nobody has joined").hides("GM: tick")
	joined := table.ana.open(card, "Join").holds("name", "").
		with("name", "Brenna").with("weapon", "long-bow").with("job", "hunt").with("skills", "proficiency,net").
		with("scores", "STR 18/76, Dex: 16 (+2) wis 14\nINT 9, THAC0 17").send()
	joined.private(true).says("Brenna is saved", "Not used: INT", "[Edit]")
	joined.sheetIs("ac5=12 dex=16 job=hunt net=yes proficiency=1 str=18 weapon=long-bow wis=14")
	redrawn := told(t, *joined.Card.Restated).says("1 hunter", "Hunting: Brenna", "[Join]", "[GM: tick")
	table.bo.open(redrawn, "Join").with("name", "Cy").send().sheetIs("")
	table.gm.say("party").lists("hunters", "Brenna, Cy")
	table.gm.say("undo")
	table.gm.say("party").lists("hunters", "Brenna")
}

func TestThePartysCardSaysOnceThatHuntersAreAssumed(t *testing.T) {
	gm := newTable(t).gm
	for _, line := range []string{"party", "party followers:2"} {
		if card := gm.say(line).says("3 hunters assumed"); strings.Count(card.text, "3 hunters") != 1 {
			t.Errorf("it is said again in:\n%s", card.text)
		}
	}
	gm.say("hunter set name:Brenna")
	gm.say("party").hides("3 hunters")
}

func TestAFieldLeftAsItWasChangesNothing(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.ana.say("hunter set name:Brenna weapon:spear proficiency:2 wis:14 dex:9 ac5:12")
	open := table.ana.ownForm().holds("scores", "DEX 9, WIS 14, attack +3").holds("skills", "proficiency").holds("job", "")
	if same := open.send().says("no change").sheetIs("ac5=12 dex=9 proficiency=2 weapon=spear wis=14"); same.Entry != 0 {
		t.Errorf("it is logged as entry %d", same.Entry)
	}
	table.gm.say("hunter set name:Brenna rename:Bree weapon:javelin wis:8 net:true job:fish")
	open.with("scores", "dex 10, WIS 14, THAC0 17").with("skills", "proficiency,fisher").send().says("Bree: Dexterity 10").
		sheetIs("ac5=12 dex=10 fisher=yes job=fish net=yes proficiency=2 weapon=javelin wis=8")
}

func TestTickingASkillKeepsWhatAGMHasSinceGiven(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.ana.say("hunter set name:Brenna")
	open := table.ana.ownForm()
	table.gm.say("hunter set name:Brenna proficiency:2")
	open.with("skills", "proficiency").send().sheetIs("proficiency=2")
}

func TestEmptyingAFieldMakesItBlankAndUntickingTakesASkillAway(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.ana.say("hunter set name:Brenna weapon:spear proficiency:2 wis:3 dex:9 net:true job:fish")
	table.ana.ownForm().with("weapon", "").with("skills", "").send().sheetIs("dex=9 job=fish net=no proficiency=0 wis=3")
	table.gm.say("campaign set terrain:hills")
	table.ana.ownForm().with("job", "").send().counts()
	table.ana.ownForm().with("scores", "DEX 9").send().waits().says("Wisdom blank (was 3)")
}

func TestANewNameRenamesOnlyUnderEdit(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	sheet := table.ana.say("hunter set name:Brenna wis:14")
	table.ana.open(sheet, "Edit").with("name", "Bree").send().private(false).says("renamed (was Brenna)")
	table.ana.ownForm().with("name", "Cy").send().says("Cy is saved").sheetIs("wis=14")
	table.ana.open(sheet, "Edit").holds("name", "Bree").with("name", "cy").send().refusedWith("already a hunter called Cy")
	table.ana.ownForm().with("name", `"bree"`).with("job", "camp").send().says("Bree: job").sheetIs("job=camp wis=14")
	table.gm.open(table.gm.say("hunter show name:Cy"), "Edit").with("scores", "wis 9").send().says("Played by Anabel").sheetIs("wis=9")
	table.gm.say("party").lists("hunters", "Bree, Cy")
}

func TestARefusedFormCanBeTriedAgainWithAllThatWasTyped(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	refusal := table.ana.open(table.gm.say("party"), "Join").
		with("name", "Brenna").with("weapon", "spear").with("skills", "net").with("scores", "STR 12\nWSI 14").send().refusedWith("“wsi”")
	table.gm.say("party").lists("hunters", "")
	if _, err := table.bo.tryToOpen(table.bo.pressing(refusal.Buttons[0])); err == nil {
		t.Error("another player opened it")
	}
	again := table.ana.open(refusal, "Try again").holds("scores", "STR 12\nWSI 14")
	again.with("scores", "STR 12 WIS 14").send().private(true).sheetIs("net=yes str=12 weapon=spear wis=14")

	open := table.ana.ownForm()
	table.gm.say("hunter remove name:Brenna")
	gone := open.send().refusedWith("no longer saved")
	table.ana.open(gone, "Try again").send().says("is saved").sheetIs("net=yes str=12 weapon=spear wis=14")
}

func TestAFormIsAStrangersInput(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	sheet := table.ana.say("hunter set name:Brenna wis:14")
	if _, err := table.bo.tryToOpen(table.bo.pressing(sheet.button("Edit"))); err == nil || !strings.Contains(err.Error(), notYours) {
		t.Errorf("another player's Edit gives %v", err)
	}
	anas := table.ana.open(sheet, "Edit").with("scores", "wis 3")
	anas.by = table.bo
	anas.send().refusedWith(notYours)
	anas.with("name", "Mine").send().refusedWith(notYours)
	anas.by = table.outsider
	anas.send().refusedWith(wrongServer)

	own := table.bo.ownForm().with("name", "Cy")
	own.with("name", "Brenna").send().refusedWith(notYours)
	own.with("name", " \n").send().refusedWith("needs a name")
	own.with("name", strings.Repeat("x", 65)).send().refusedWith("at most 64")
	own.with("name", "everyone").send().refusedWith("/party")
	own.with("weapon", "railgun").send().refusedWith("weapon cannot be")
	own.with("job", "hunt,fish").send().refusedWith("cannot be")
	own.with("skills", "conjures-food").send().refusedWith("Skills cannot be")
	own.with("scores", strings.Repeat("9 ", 1<<20)).send().refusedWith("Scores")
	for _, id := range []string{":", "0:hunter set", "0:undo:", "0:party:", "zz:hunter set:", "0:nothing:", "!:hunter set:"} {
		forged := own
		forged.ID = id
		forged.send().refusedWith(wrongServer)
	}
	table.gm.say("hunter show").says("Brenna").sheetIs("wis=14")
	own.with("name", "C\x02y\x05\n2").with("player", "10").with("conjures-food", "9").send().says("Cy 2 is saved", "Boris").sheetIs("")
}

func TestACommandWithNoFormOrMenuAnswersNeither(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	forged := reply.Button{ID: "0:undo:"}
	if _, err := gm.tryToOpen(gm.pressing(forged)); err == nil || !strings.Contains(err.Error(), wrongServer) {
		t.Errorf("opening it gives %v", err)
	}
	gm.tickIn(forged, nil).refusedWith(wrongServer)
}

func TestAPlayerSavesOnlySoManyHunters(t *testing.T) {
	t.Parallel()
	table := quickTable(t)
	for _, line := range numbered("hunter set name:H%d", 20) {
		table.ana.say(line)
	}
	table.ana.try("hunter set name:Extra").refusedWith("at most 20 hunters")
	table.ana.ownForm().with("name", "Extra").send().refusedWith("at most 20 hunters")
	table.gm.say("hunter set name:Extra player:1100110011")
}

func TestTheWeaponMenuHasTheSavedOneThenThoseThatCanHunt(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	file := "weapons:\n"
	for i := range 10 {
		file += fmt.Sprintf("  zip-gun-%d: {yards: 200, damage: 1d8}\n", i)
	}
	table.gm.with([]byte(file)).say("campaign rules file:x")
	table.ana.say("hunter set name:Brenna weapon:none")
	rows := table.ana.ownForm().Fields[1].Choices
	unfit := slices.IndexFunc(rows, func(row reply.Choice) bool { return strings.Contains(row.Label, "cannot hunt") })
	if len(rows) != 25 || rows[0].Value != "none" || rows[unfit-1].Value != "zip-gun-9" {
		t.Errorf("the menu has %v", rows)
	}
}

func TestTheHintNamesTheScoresOfTheCampaignsSystem(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	for system, want := range map[string]string{
		"wsg":        "STR, DEX, CON, WIS, attack or THAC0.",
		"oa":         "STR, DEX, CON.",
		"percentile": "STR, DEX, CON, rank, PER, KNOW, LUCK.",
	} {
		gm.say("campaign set system:" + system)
		if hint := gm.ownForm().Fields[2].Hint; !strings.HasPrefix(hint, want) {
			t.Errorf("%s has the hint %q", system, hint)
		}
	}
}

func TestAnOldCardStillWorksAndItsMenuChangesOnlyThoseThatItLists(t *testing.T) {
	t.Parallel()
	table := quickTable(t)
	for _, name := range []string{"Ash", "Bay", "Cy"} {
		table.gm.say("hunter set name:" + name)
	}
	card := table.gm.say("party")
	table.gm.say("hunter set name:Ash rename:Alder")
	table.gm.say("hunter set name:Ash")
	table.gm.say("hunter remove name:Cy")
	for range 301 { // more prompts than are kept
		table.gm.say("campaign delete")
	}
	table.ana.tick(card).refusedWith(onlyAGM)
	table.outsider.tick(card).refusedWith(wrongServer)
	table.gm.tick(card, "Bay", "Cy").says("Alder stays behind").lists("hunters", "Bay, Ash")
	table.ana.open(card, "Join").with("name", "Dee").send().counts()
	table.gm.tick(card).lists("away", "Alder, Bay")
	table.gm.say("undo")
	table.gm.say("party").lists("hunters", "Bay, Ash, Dee")
	table.ana.say("hunt modifier:5").waits()

	unlisted := table.gm.pressing(card.button("GM: tick"))
	unlisted.Ticks = &engine.Ticks{Ticked: []string{"1"}}
	table.gm.run(unlisted).refusedWith("not one of the menu's")
}

func TestTheMenuListsThosePresentThenTheMostRecent(t *testing.T) {
	t.Parallel()
	gm := quickTable(t).gm
	for i := range 30 {
		gm.say(fmt.Sprintf("hunter set name:H%d away:%t", i, i > 1))
	}
	rows := gm.say("party").button("GM: tick").Choices
	if len(rows) != 25 || !rows[1].Ticked || rows[2].Ticked || rows[2].Label != "H29" || rows[24].Label != "H7" {
		t.Errorf("the menu has %v", rows)
	}
}

func TestAnAwayHuntersRollAndReturnWaitAtASettledTable(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.ana.say("hunter set name:Brenna away:true")
	table.ana.say("forage").counts()
	table.ana.say("hunter set away:false").counts()
	card := table.gm.say("party followers:1")
	table.ana.say("hunter set away:false").counts()
	table.ana.say("hunter set away:true").counts()
	for _, roll := range []string{"forage", "hunt", "hunt hunter:Brenna", "track trail", "butcher animal:deer"} {
		table.ana.say(roll).waits().says("Brenna, who is away")
	}
	table.ana.say("odds").hides("who is away")
	table.gm.say("hunt hunter:Brenna").counts()
	table.ana.say("hunter set away:false").waits().says("Brenna coming back")
	joined := table.ana.open(card, "Join").send().waits()
	if joined.Card != nil {
		t.Errorf("the party's card is redrawn: %+v", joined.Card)
	}
	table.gm.say("party").lists("away", "Brenna")
	confirmed := table.gm.press(joined.hides("[Party]"), "Confirm").private(false)
	table.ana.press(confirmed, "Party").private(false).lists("hunters", "Brenna").says("[Join]", "[GM: tick")
}

func TestAnAwayHuntersPursuitWaits(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.ana.say("hunter set name:Brenna")
	wounded := table.ana.huntUntil("hunt", "Close in")
	table.gm.say("party hunters:none")
	table.ana.press(wounded, "Close in").waits().says("Brenna, who is away")
}

func TestAnOutlandishFirstSheetWaitsAtASettledTable(t *testing.T) {
	t.Parallel()
	open := newTable(t)
	open.ana.say("hunter set name:Ash str:25 ac5:1").counts()
	table := open.elsewhere("settled")
	table.gm.say("campaign set terrain:hills")
	for _, value := range strings.Fields("str:21 dex:21 con:21 wis:21 per:21 know:21 luck:21 rank:11 ac5:4 proficiency:3") {
		table.ana.say("hunter set name:Ash " + value).waits()
	}
	table.ana.open(table.gm.say("party"), "Join").with("name", "Ash").with("scores", "attack +11").send().waits().says("hits on 4")
	table.gm.say("party").lists("hunters", "")
	table.ana.say("hunter set name:Ash str:20 luck:20 rank:10 ac5:5 proficiency:2").counts()
	table.bo.say("hunter set name:Bay ac5:21").counts()
}

func TestConjuringWaitsUnlessPlayersAreTrusted(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.ana.say("hunter set name:Ash conjures-food:3").waits().says("conjures 3 person-days")
	table.ana.say("hunter set name:Ash conjures-water:0").counts()
	table.ana.say("hunter set conjures-water:4").waits()
	table.gm.say("hunter set name:Ash conjures-water:4")
	table.ana.say("hunter set conjures-water:4").counts()
	table.gm.say("campaign set trust-players:true")
	table.ana.say("hunter set conjures-water:9").counts()
	table.bo.say("hunter set name:Bay conjures-food:3").counts()
	table.bo.say("butcher animal:deer").waits()
}

func TestAWordForEveryoneIsNotAName(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Ana")
	gm.say("hunter set name:Bo")
	for _, name := range strings.Fields(`all ALL "all" Everyone everybody @everyone * none nobody no_one Ana_Bo Ana,Bo`) {
		gm.try("hunter set away:true name:" + name).refusedWith("/party")
	}
	gm.try("hunter set name:Bo rename:all").refusedWith("/party")
	gm.say("hunter set name:Allan")
	gm.say("party").lists("hunters", "Ana, Bo, Allan")
}

func TestANameInQuotesIsTheSavedHunter(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Ana_Reed")
	for _, name := range []string{`"Ana_Reed"`, `“Ana_Reed”`, `'ana_reed'`, `«_Ana_Reed_»`, "`Ana_Reed`", `"Ana` + "\u200b" + `_Reed"`} {
		gm.say("hunter set wis:9 name:" + name).says("Ana Reed:")
		gm.say("hunter show name:" + name).has("away=false")
		gm.say("party hunters:"+name).lists("hunters", "Ana Reed")
		gm.ownForm().with("name", strings.ReplaceAll(name, "_", " ")).send().says("Ana Reed: no change")
	}
	gm.say("party").has("mouths=1")
}

func TestTheCardsOfSheetsFitAPhone(t *testing.T) {
	t.Parallel()
	gm := quickTable(t).gm
	const everything = " weapon:composite-long-bow job:hunt proficiency:2 wis:14 dex:16 forager:true fisher:true net:true str:18 con:12" +
		" rank:7 ac5:12 night-vision:true per:9 know:9 luck:9 race:elf conjures-food:2 conjures-water:4"
	gm.say("hunter set name:Brenna wis:9")
	changed := gm.say("hunter set name:Brenna"+everything).says("19 changes", "Before: Wisdom 9")
	cards := []answer{changed, gm.say("hunter show").says("[Edit]")}
	gm.say("hunter set name:Odo net:false").hides("no net")
	gm.open(gm.say("hunter show").says("Wisdom 14"), "Edit Odo").holds("name", "Odo")
	for i := range 18 {
		gm.say(fmt.Sprint("hunter set name:H", i, everything))
	}
	for _, card := range append(cards, gm.say("hunter show").says("H17", "for a whole sheet")) {
		if !card.FitsIn(reply.PhoneScreen) {
			t.Errorf("more than a screen:\n%s", card.text)
		}
	}
}

// fillIn is a step of random play: someone uses the party's card, or their own form.
func (g *game) fillIn() {
	card := g.gm.say("party")
	g.cards = append(g.cards, card)
	s := pick(g, []seat{g.gm, g.ana, g.bo})
	if pick(g, []bool{false, false, true}) {
		g.send(s.ownForm())
		return
	}
	g.press(s, pick(g, card.Buttons))
}

// answer ticks a menu, or opens a form and sends it.
func (g *game) answer(s seat, button reply.Button) {
	if button.Group == reply.TicksGroup {
		ticked := strings.Fields(g.choose([]string{"{|Ash} {|Bay} {|Cy}"}))
		g.count["menus"]++
		g.follow(button.Command, nil, s.tickIn(button, ticked))
	} else if f, err := s.tryToOpen(s.pressing(button)); err == nil {
		g.send(f)
	}
}

func (g *game) send(f form) {
	for _, choices := range [][]string{
		{"name", "Ash", "Bay", "Cy", "all"},
		{"weapon", "", "spear"},
		{"scores", "", "dex 18 wis 9", "STR 25", "wsi 3"},
		{"skills", "", "forager,net"},
		{"job", "", "fish"},
	} {
		if f.answers[choices[0]].Now == "" || pick(g, []bool{false, true}) {
			f = f.with(choices[0], pick(g, choices[1:]))
		}
	}
	g.t.Log(f.by.Caller.Name, "sends", f.About, f.answers)
	g.count["forms"]++
	g.follow("hunter set", nil, f.send())
}
