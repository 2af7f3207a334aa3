package bot_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"huntbot/bot/discordtest"
)

// An expedition counts what its DM has to do.
type expedition struct {
	*rig
	actions int
	card    discordtest.Message
	// food is what the last day's card left.
	food int
}

func (e *expedition) types(line string, wants ...string) discordtest.Message {
	e.t.Helper()
	e.actions++
	reply := e.say(gm, line, wants...)
	e.t.Logf("/%s\n%s", line, reply.Text())
	return reply
}

// travels types the first day of a leg, and presses Next day for the rest.
func (e *expedition) travels(days int, options string) {
	e.t.Helper()
	e.card = e.types("day " + options)
	e.checkSum()
	for range days - 1 {
		e.actions++
		press := e.Press(gm, e.card, "Next day")
		e.next(press) // the old card loses its button
		e.card = e.next(press)
		e.t.Logf("[Next day]\n%s", e.card.Text())
		e.checkSum()
	}
}

var (
	foodLine = regexp.MustCompile(`Food: (.*?)(?: = (\d+)|,|\*)`)
	term     = regexp.MustCompile(`(?:[+-] )?\d+`)
)

// checkSum does what a reader with only the cards could.
func (e *expedition) checkSum() {
	e.t.Helper()
	text := strings.ReplaceAll(e.card.Text(), `\`, "")
	line := foodLine.FindStringSubmatch(text)
	var terms []int
	total := 0
	for _, written := range term.FindAllString(line[1], -1) {
		amount, _ := strconv.Atoi(strings.ReplaceAll(written, " ", ""))
		terms = append(terms, amount)
		total += amount
	}
	if terms[0] != e.food || (line[2] != "" && line[2] != strconv.Itoa(total)) {
		e.t.Fatalf("the last card left %d, and this one says:\n%s", e.food, text)
	}
	for _, shortage := range []string{"without water", "short", "starving"} {
		if headline, _, _ := strings.Cut(text, "\n"); strings.Contains(headline, shortage) {
			e.t.Errorf("the party packed as it was told to, and yet:\n%s", text)
		}
	}
	e.food = total
}

// packs buys what a plan lists.
func (e *expedition) packs(plan discordtest.Message) {
	e.t.Helper()
	amount := func(pattern string) int {
		found := regexp.MustCompile(pattern).FindStringSubmatch(plan.Text())
		if found == nil {
			return 0
		}
		number, _ := strconv.Atoi(strings.ReplaceAll(found[1], ",", ""))
		return number
	}
	food := amount(`([\d,]+) person.?-days of preserved`)
	if e.food > 0 {
		food = amount(`preserved food, ([\d,]+) more`)
	}
	if gallons := amount(`([\d,]+) gallons of water`); gallons > 0 {
		e.types(fmt.Sprint("party waterskins:", gallons))
	}
	e.types(fmt.Sprintf("larder adjust preserved:%d fodder:%d", max(1, food), amount(`([\d,]+) pounds of fodder`)))
	e.food += max(1, food)
}

// Run it with -v to read the cards.
func TestAWholeExpeditionNeedsNoSupplySheet(t *testing.T) {
	e := &expedition{rig: newRig(t).start()}
	party := e.types("party followers:4 animals:'6 horses, 2 mules'")
	for i, sheet := range []struct{ name, weapon, scores string }{
		{"Durn", "Long bow", "STR 17 DEX 15 CON 16 WIS 12 THAC0 17"},
		{"Rae", "Short bow", "Dex 16 (+3), attack +5"},
		{"Pip", "Sling bullet", "str 8 con 9"},
		{"Mo", "Spear", ""},
		{"Thistle", "Javelin", "WIS 15"},
		{"Odo", "Spear", "WIS 17"},
	} {
		player := discordtest.User{ID: fmt.Sprint(100 + i), Name: "Player", Server: gm.Server}
		form := e.form(e.Press(player, party, "Join"))
		sent := e.Submit(player, form.With("Name", sheet.name).With("Weapon", sheet.weapon).With("Scores", sheet.scores))
		party = e.next(sent, sheet.name)
		e.next(sent, "is saved")
	}
	e.types("hunter set name:Odo conjures-water:20")
	e.types("campaign set season:autumn")
	e.packs(e.types("plan route:'4 plains, 5 forest, 2 town'"))
	e.travels(4, "terrain:plains")
	e.travels(5, "terrain:forest")
	e.travels(2, "terrain:town")
	e.packs(e.types("plan route:'6 desert, 3 dungeon, 5 forest river'", "Load: "))
	e.travels(6, "terrain:desert")
	e.travels(3, "terrain:dungeon")
	e.travels(5, "terrain:forest fishing:fair")
	if !strings.HasPrefix(e.card.Text(), "Day 25") || e.actions > 40 {
		t.Errorf("%d actions end on:\n%s", e.actions, e.card.Text())
	}
	page := e.say(ana, "log show since:1")
	for ; strings.Contains(page.Text(), "[More]"); page = e.next(e.Press(ana, page, "More")) {
		t.Log(page.Text())
	}
	t.Log(page.Text(), "\nThe DM's actions:", e.actions)
}
