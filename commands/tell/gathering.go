package tell

import (
	"fmt"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/forage"
)

// Fish is there only for fishing.
type errandResult struct {
	Fish    *int `json:"fish,omitempty"`
	Food    int  `json:"food"`
	Minutes int  `json:"minutes"`
}

// Errand tells one hunter's foraging or fishing. again is the button that repeats it.
func Errand(v *prose.Voice, g camp.Gathered, again reply.Button) reply.Reply {
	r := reply.Reply{Subject: g.Hunter.Name, Outcome: errandOutcome(g), Tone: reply.Quiet}
	r.Sections = []reply.Section{{Lines: errandLines(v, g)}}
	figures := errandResult{Food: g.Food, Minutes: len(g.Foraged) * v.Rules.Forage.Minutes}
	where := prose.Scene(g.Scene)
	if g.Fishes() {
		figures.Fish = &g.Fish
		figures.Minutes = len(g.Fished) * v.Rules.Fishing.Minutes
		where = fmt.Sprintf("%s spot, %s", prose.A(g.Quality), g.Scene.Time)
	}
	r.Result = reply.ResultOf(figures)
	r.Caption = []string{where, timeTaken(figures.Minutes, g.MinutesToday)}
	if g.Food > 0 {
		r.Tone = reply.Good
	}
	if g.Emptied && !g.OwnSpot {
		r.Next = []string{"The party's spot is fished out until tomorrow."}
	} else {
		r.Buttons = []reply.Button{again}
	}
	if !reply.FitsAPhone(r.Sections) {
		r.Abridge(v.Entry, tallyErrand(g))
	}
	return r
}

// errandOutcome says what an errand came to.
func errandOutcome(g camp.Gathered) string {
	switch {
	case !g.Fishes() && g.Food == 0:
		return "finds nothing fit to eat"
	case !g.Fishes():
		return "gathers " + prose.Food(g.Food) + " of plants"
	case g.Fish == 0:
		return "catches nothing"
	case g.Food == 0:
		return fmt.Sprintf("catches %d fish, too little for a day's food", g.Fish)
	}
	return fmt.Sprintf("catches %d fish, for %s", g.Fish, prose.Food(g.Food))
}

// errandLines tells an errand, die by die.
func errandLines(v *prose.Voice, g camp.Gathered) (lines []reply.Line) {
	for i := range g.Foraged {
		lines = append(lines, forageLines(v, g.Hunter, g.Scene, &g.Foraged[i])...)
	}
	for _, hour := range g.Fished {
		lines = append(lines, fishLine(v, g.Quality, hour))
	}
	if g.Food > 0 {
		RestsOnKeeping(v, g.Scene)
	}
	return lines
}

// restsOnForaging notes the rules for someone's foraging in a scene.
func restsOnForaging(v *prose.Voice, by *camp.Hunter, where rules.Scene) {
	v.RestsOn("forage.minutes")
	v.RestsOn("forage.searches")
	v.RestsOn(prose.If(by.Forager, "forage.forager", "forage.food"))
	v.RestsOn("forage.chance", where.Climate, where.Terrain, where.Season)
	v.RestsOn("forage.inedible", where.Climate, where.Terrain, where.Season)
}

// forageLines tells one attempt, die by die.
func forageLines(v *prose.Voice, by *camp.Hunter, where rules.Scene, attempt *camp.Foraged) (lines []reply.Line) {
	restsOnForaging(v, by, where)
	for _, search := range attempt.Searches() {
		lines = append(lines, tellSearch(v, search))
	}
	return lines
}

func tellSearch(v *prose.Voice, search forage.Search) reply.Line {
	good := "a good find" + prose.If(search.Food > 1, fmt.Sprintf(", for %d", search.Food), "")
	switch {
	case !search.Find.Passed:
		return Tested(search.Find, v.Phrase("no plants", "nothing", "no luck"))
	case !search.Bad.Rolled():
		return Tested(search.Find, good)
	}
	verdict := prose.If(search.Bad.Passed, "a find, but inedible", good)
	aim := fmt.Sprintf("%s, then over %d", prose.OrLess(search.Find.Target), search.Bad.Target)
	return Rolled(reply.Verdict(!search.Bad.Passed), verdict, search.Find.Die, search.Bad.Die).Needing(aim)
}

// restsOnFishing notes the rules for fishing at a quality of spot.
func restsOnFishing(v *prose.Voice, quality string) {
	for _, key := range []string{quality, "minutes", "each_earlier_hour", "net_adds_percent", "fish_per_person_day"} {
		v.RestsOn("fishing", key)
	}
}

// fishLine tells one hour's die.
func fishLine(v *prose.Voice, quality string, hour camp.Fished) reply.Line {
	restsOnFishing(v, quality)
	terms := prose.Term(hour.Plus, "spot")
	terms += prose.Term(hour.Fisher, "skill")
	terms += prose.Term(hour.Modifier, "modifier")
	terms += prose.Term(hour.Earlier, "for earlier hours")
	line := Rolled(reply.Fish, prose.Number(hour.Fish)+" fish", hour.Roll).Needing(strings.TrimSpace(terms))
	switch {
	case hour.Fish == 0:
		line.Icon = reply.Fail
		line.Text = "no fish, and no more here"
	case hour.Fish > hour.Hooked:
		line.Text = fmt.Sprintf("%s fish, and the net adds %s", prose.Number(hour.Hooked), prose.Number(hour.Fish-hour.Hooked))
	}
	return line
}
