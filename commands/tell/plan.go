package tell

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules/camp"
)

type planResult struct {
	Days  int     `json:"days"`
	Short float64 `json:"p_short"`
	Carry int     `json:"carry"`
	// Usual is the preserved food that the middle trip eats.
	Usual    int      `json:"usual"`
	Trips    int      `json:"trips"`
	Gallons  int      `json:"gallons"`
	Fodder   int      `json:"fodder"`
	Load     int      `json:"load"`
	CanCarry int      `json:"can_carry"`
	Thirsty  *float64 `json:"p_thirsty,omitempty"`
}

// A Forecast is what a plan's trips came to, with how they began.
type Forecast struct {
	camp.Forecast
	// Rotas has each leg's jobs.
	Rotas []camp.Rota
	Start camp.Stock
}

// A plan is a forecast with the legs that it is of.
type plan struct {
	Forecast
	Company
	legs           []Journey
	days           int
	load, canCarry int
}

// Plan tells a forecast of one or more legs.
func Plan(v *prose.Voice, legs []Journey, f Forecast) reply.Reply {
	p := plan{Forecast: f, Company: legs[0].Company, legs: legs}
	p.load = v.Rules.Pounds(f.Pack)
	p.canCarry = v.Rules.Pack.Carries(p.Animals)
	for i, leg := range legs {
		p.days += leg.Days
		leg.restsOn(v, f.Rotas[i])
		leg.Stay.restsOn(v, true)
		leg.restsOnKills(v)
	}
	r := reply.Reply{
		Sections: []reply.Section{p.packingList(v)},
		Notes:    []string{fmt.Sprintf("From %s simulated trips, ±2%%", prose.Grouped(f.Trips))},
		ForGM:    HiddenGrounds(legs[0].Grounds),
		Private:  legs[0].Grounds.Hidden,
		Chart:    p.chart(),
		Result:   reply.ResultOf(p.figures()),
	}
	r.Outcome, r.Tone = p.worstNews()
	if len(legs) == 1 {
		r.Sections = append(r.Sections, reply.Section{Lines: describeJobs(f.Rotas[0])})
		r.Caption = legs[0].caption()
	} else {
		r.Sections = append(r.Sections, p.listLegs())
		r.Caption = []string{legs[0].Scene.Climate + ", " + legs[0].Scene.Season}
	}
	if slices.ContainsFunc(legs, func(leg Journey) bool { return leg.Half }) {
		r.Next = []string{"Half rations leave everyone hungrier each day."}
	}
	return r
}

func (p plan) figures() planResult {
	figures := planResult{
		Days:     p.days,
		Short:    p.Short,
		Carry:    p.Pack.Food,
		Usual:    p.Usual.Food,
		Trips:    p.Trips,
		Gallons:  p.Pack.Gallons,
		Fodder:   p.Pack.Fodder,
		Load:     p.load,
		CanCarry: p.canCarry,
	}
	if p.Start.Skins.Counted() {
		figures.Thirsty = &p.PeopleThirst
	}
	return figures
}

// restsOnKills notes the rules for pursuit and butchering, which a played day notes only as they come up.
func (j Journey) restsOnKills(v *prose.Voice) {
	v.RestsOn("butchering")
	if j.Hunt.System == camp.WSG {
		v.RestsOn("wsg.pursuit.panicked")
	}
	for _, member := range j.Party {
		for _, field := range j.Hunt.System.Traits().MayRead {
			v.Consults(member, j.Hunt.System, field)
		}
	}
}

// rarely is 1 time in 20.
const rarely = 0.05

// worstNews puts the people before the animals.
func (p plan) worstNews() (string, reply.Tone) {
	counted := p.Start.Skins.Counted()
	switch {
	case counted && p.PeopleThirst > max(p.Short, rarely):
		return p.verdict("The water", p.PeopleThirst)
	case p.Short > rarely:
		return p.verdict("The food", p.Short)
	case len(p.Animals) > 0 && p.load > p.canCarry:
		over := prose.Pounds(p.load - p.canCarry)
		return "The load is " + over + " more than " + nameAnimals(p.Animals, "carries", "carry"), reply.Danger
	case counted && p.AnimalsThirst > rarely:
		theyMay := prose.Capital(p.animals("may", "may"))
		return fmt.Sprintf("%s go without water (%s chance)", theyMay, simulatedChance(p.AnimalsThirst)), reply.Mixed
	case p.Pack.Fodder > p.Start.Fodder:
		return "The fodder will not last " + prose.Count(p.days, "day"), reply.Mixed
	case !counted && p.Pack.Gallons > 0:
		needs := "the party needs " + prose.Gallons(p.Pack.Gallons) + " of water"
		return "The food should last " + prose.Count(p.days, "day") + ", but " + needs, reply.Mixed
	case p.Pack.Gallons > 0:
		return p.verdict("The food and water", max(p.Short, p.PeopleThirst))
	}
	return p.verdict("The food", p.Short)
}

// simulatedChance writes a chance that comes from trips, and so is never a certainty.
func simulatedChance(p float64) string { return prose.Percent(min(max(p, 0.001), 0.999)) }

func (p plan) verdict(supply string, short float64) (string, reply.Tone) {
	lasts := fmt.Sprintf("last %s (%s chance)", prose.Count(p.days, "day"), simulatedChance(1-short))
	switch {
	case short <= rarely:
		return supply + " should " + lasts, reply.Good
	case short <= 0.5:
		return supply + " may " + lasts, reply.Mixed
	}
	return supply + " is unlikely to " + lasts, reply.Danger
}

// listLegs says what each leg of a usual trip takes from the packs.
func (p plan) listLegs() reply.Section {
	list := reply.Section{Title: "A usual trip, leg by leg"}
	day := 1
	for i, leg := range p.legs {
		previous := p.legs[max(0, i-1)].Scene
		where := []string{words.Spaced(leg.Scene.Terrain)}
		if leg.Scene.Climate != previous.Climate {
			where[0] = leg.Scene.Climate + " " + where[0]
		}
		if leg.Scene.Season != previous.Season {
			where = append(where, leg.Scene.Season)
		}
		days := strconv.Itoa(day) + prose.If(leg.Days > 1, "-"+strconv.Itoa(day+leg.Days-1), "")
		text := fmt.Sprintf("%s, %s: %s", days, strings.Join(append(where, leg.manner()...), ", "), leg.takes(p.ByLeg[i]))
		list.Lines = append(list.Lines, reply.Line{Text: prose.If(leg.Days > 1, "Days ", "Day ") + text})
		day += leg.Days
	}
	return list
}

// takes says what a leg draws from the packs, if the preserved food falls by so much.
func (j Journey) takes(food int) string {
	var parts []string
	if food > 0 {
		parts = append(parts, strconv.Itoa(food)+" food")
	}
	if drawn := j.Needs.Water.People + j.Needs.Water.Animals - j.Needs.Water.Conjured; !j.Needs.Source.Sure && drawn > 0 {
		parts = append(parts, prose.Gallons(drawn)+" a day")
	}
	if j.Needs.Fodder > 0 {
		parts = append(parts, prose.Grouped(j.Days*j.Needs.Fodder)+" fodder")
	}
	if food < 0 {
		parts = append(parts, strconv.Itoa(-food)+" food smoked")
	}
	if j.Rules.PlaceOf(j.Scene) == camp.Town {
		parts = slices.Insert(parts, 0, "fed there")
	}
	return cmp.Or(strings.Join(parts, ", "), "off the land")
}

// describeJobs names those who go out, job by job.
func describeJobs(rota camp.Rota) (lines []reply.Line) {
	const named = 6
	byJob := map[camp.Job][]string{}
	for i, worker := range rota.Workers {
		byJob[rota.Jobs[i]] = append(byJob[rota.Jobs[i]], worker.Name)
	}
	for _, job := range jobsAfield {
		lines = append(lines, listNames(job.icon, job.label, byJob[job.Job], named)...)
	}
	return lines
}

func (p plan) chart() *reply.Chart {
	start := p.Start.Larder.Total()
	chart := &reply.Chart{Title: "The larder, day by day", Course: []reply.Range{{Low: start, Middle: start, High: start}}}
	for _, evening := range p.Larder {
		chart.Course = append(chart.Course, reply.Range(evening))
	}
	for _, leg := range p.legs {
		if len(p.legs) > 1 {
			chart.Legs = append(chart.Legs, reply.Leg{Label: words.Spaced(leg.Scene.Terrain), Days: leg.Days})
		}
	}
	return chart
}
