package tell

import (
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
	"huntbot/rules/sheet"
)

// A jobHeading starts the line that names those who have a job.
type jobHeading struct {
	camp.Job
	icon  reply.Icon
	label string
}

var (
	jobsAfield = []jobHeading{
		{camp.Hunting, reply.Shot, "Hunting: "},
		{camp.Foraging, reply.Plants, "Foraging: "},
		{camp.Fishing, reply.Fish, "Fishing: "},
	}
	everyJob = slices.Concat(jobsAfield, []jobHeading{
		{camp.Auto, reply.Game, "Whatever feeds best: "},
		{camp.InCamp, reply.Camp, "In camp: "},
	})
)

// listNames gives a line of at most so many names, or no line if there are none.
func listNames(icon reply.Icon, label string, names []string, most int) []reply.Line {
	if len(names) == 0 {
		return nil
	}
	return []reply.Line{{Icon: icon, Text: label + strings.Join(prose.AndMore(names, most, len(names)), ", ")}}
}

// restsOnJobs notes the rules that the worth of workers' jobs depends on. spot is the quality of any fishing.
func restsOnJobs(v *prose.Voice, hunt *camp.Hunt, spot string, workers []camp.Worker) {
	v.RestsOn("day.hours")
	if spot != "" {
		restsOnFishing(v, spot)
	}
	for _, worker := range workers {
		restsOnForaging(v, worker.Hunter, hunt.Scene)
	}
	system := hunt.System
	if system.Traits().LeavesTheShot { // so hunting is nobody's job
		return
	}
	v.RestsOn(system.Name(), "minutes")
	for _, worker := range workers {
		restsOnAnyOutcome(v, hunt, camp.Group{worker.Hunter})
		v.Uses(worker.Hunter, system, sheet.Weapon)
		for _, field := range system.Reads(v.Rules, worker.Hunter) {
			v.Consults(worker.Hunter, system, field)
		}
	}
}

// restsOnAnyOutcome notes the rules that the odds of a group's attempt depend on.
func restsOnAnyOutcome(v *prose.Voice, hunt *camp.Hunt, group camp.Group) {
	system := Systems[hunt.System]
	system.RestsOn(v, hunt, group)
	if system.MayRestOn != nil {
		system.MayRestOn(v, group)
	}
}

// adviseJobs says who would be better fed by foraging or fishing than by hunting alone.
func adviseJobs(workers []camp.Worker) []string {
	foraging := adviseJob("Foraging", workers, func(w camp.Worker) float64 { return w.Foraging })
	fishing := adviseJob("Fishing", workers, func(w camp.Worker) float64 { return w.Fishing })
	return slices.Concat(foraging, fishing)
}

func adviseJob(job string, workers []camp.Worker, worth func(camp.Worker) float64) []string {
	var better []camp.Worker
	var names []string
	for _, w := range workers {
		if worth(w) > w.Hunting+roundingError {
			better = append(better, w)
			names = append(names, w.Name)
		}
	}
	switch len(better) {
	case 0:
		return nil
	case 1:
		w := better[0]
		return []string{
			fmt.Sprintf("%s would feed %s better: %.1f person-days an hour, against %.1f by hunting.", job, w.Name, worth(w), w.Hunting),
		}
	}
	const named = 4
	who := prose.UpTo(named, names)
	return []string{fmt.Sprintf("%s would feed %s better than hunting.", job, who)}
}
