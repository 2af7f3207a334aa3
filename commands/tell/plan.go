package tell

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
)

type planResult struct {
	Days  int     `json:"days"`
	Short float64 `json:"p_short"`
	Carry int     `json:"carry"`
	// Usual is the preserved food that the middle trip eats.
	Usual int `json:"usual"`
	Trips int `json:"trips"`
}

// A Forecast is what a plan's trips came to, with how they began.
type Forecast struct {
	camp.Forecast
	Rota  camp.Rota
	Start camp.Stock
}

// Plan tells a forecast of a journey.
func Plan(v *prose.Voice, j Journey, f Forecast) reply.Reply {
	j.restsOn(v, f.Rota)
	j.restsOnKills(v)
	need := j.Days * v.Rules.Need(j.Diners)
	figures := planResult{
		Days:  j.Days,
		Short: f.Short,
		Carry: f.Carry,
		Usual: f.Usual,
		Trips: f.Trips,
	}
	r := reply.Reply{
		Scene:    []string{fmt.Sprintf("%s to feed: %s in all", prose.Count(j.Diners.Mouths, "mouth"), prose.Food(need))},
		Sections: []reply.Section{{Lines: describeJobs(f.Rota)}},
		Caption:  j.caption(),
		Totals:   reply.Totals(advise(f)...),
		Notes:    []string{fmt.Sprintf("From %d simulated trips; good to about 2%%", f.Trips)},
		ForGM:    HiddenGrounds(j.Grounds),
		Private:  j.Grounds.Hidden,
		Chart:    chartOf(f),
		Result:   reply.ResultOf(figures),
	}
	r.Outcome, r.Tone = verdict(j.Days, f.Short)
	if j.Diners.Half {
		r.Next = []string{"Half rations leave everyone hungrier each day."}
	}
	return r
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

// verdict gives a simulated chance, which is never a certainty.
func verdict(days int, short float64) (string, reply.Tone) {
	trip := prose.Count(days, "day")
	lasts := prose.Percent(min(max(1-short, 0.001), 0.999))
	switch {
	case short <= rarely:
		return fmt.Sprintf("The food should last %s (%s chance)", trip, lasts), reply.Good
	case short <= 0.5:
		return fmt.Sprintf("The food may last %s (%s chance)", trip, lasts), reply.Mixed
	}
	return fmt.Sprintf("The food is unlikely to last %s (%s chance)", trip, lasts), reply.Danger
}

// advise says how much to carry.
func advise(f Forecast) (lines []string) {
	preserved := f.Start.Larder.Preserved
	switch more := f.Carry - preserved; {
	case f.Carry == 0:
		return []string{"No rations are needed, 19 times in 20"}
	case more > 0 && preserved > 0:
		lines = []string{fmt.Sprintf("Carry %d preserved, %d more than now", f.Carry, more)}
	case more > 0:
		lines = []string{fmt.Sprintf("Carry %d person-days of preserved food", f.Carry)}
	default:
		lines = []string{fmt.Sprintf("You need %d of your %d preserved", f.Carry, preserved)}
	}
	lines = append(lines, "That is enough 19 times in 20. A usual trip uses "+prose.If(f.Usual == 0, "none", strconv.Itoa(f.Usual))+".")
	if f.Short > rarely {
		when := prose.If(f.FirstShort == 1, "on the first day", fmt.Sprintf("by day %d of the trip", f.FirstShort))
		lines = append(lines, "If the food runs out, it is usually "+when+".")
	}
	return lines
}

func describeJobs(rota camp.Rota) []reply.Line {
	return slices.Concat(
		describeJob(rota, camp.Hunting, reply.Shot, "Hunting"),
		describeJob(rota, camp.Foraging, reply.Plants, "Foraging"),
		describeJob(rota, camp.Fishing, reply.Fish, "Fishing"),
	)
}

// describeJob names who has a job, if anyone does.
func describeJob(rota camp.Rota, job camp.Job, icon reply.Icon, label string) []reply.Line {
	var names []string
	for i, worker := range rota.Workers {
		if rota.Jobs[i] == job {
			names = append(names, worker.Name)
		}
	}
	if len(names) == 0 {
		return nil
	}
	const named = 6
	who := strings.Join(prose.AndMore(names, named, len(names)), ", ")
	return []reply.Line{{Icon: icon, Text: label + ": " + who}}
}

func chartOf(f Forecast) *reply.Chart {
	start := f.Start.Larder.Total()
	chart := &reply.Chart{Title: "The larder, day by day", Course: []reply.Range{{Low: start, Middle: start, High: start}}}
	for _, evening := range f.Larder {
		chart.Course = append(chart.Course, reply.Range(evening))
	}
	return chart
}
