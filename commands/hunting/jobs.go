package hunting

import (
	"fmt"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/gathering"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/rules/camp"
)

// RestsOnJobs notes the rules that the worth of workers' jobs depends on.
func (o *Outing) RestsOnJobs(notes *call.Notes, water string, workers []camp.Worker) {
	notes.RestsOn("day.hours")
	if water != "" {
		gathering.RestsOnFishing(notes, water)
	}
	for _, worker := range workers {
		gathering.RestsOnForaging(notes, worker.Hunter, o.Hunt.Scene)
	}
	if o.System.LeavesTheShot { // so hunting is nobody's job
		return
	}
	notes.RestsOn(o.System.Name(), "minutes")
	for _, worker := range workers {
		o.restsOnAnyOutcome(notes, &o.Hunt, camp.Group{worker.Hunter})
		member := o.Members.Member(worker.Hunter)
		member.Uses(notes, o.System.System, party.Weapon)
		for _, field := range o.System.Reads(o.book, worker.Hunter) {
			notes.Consult(member.Setting(field, o.System.System))
		}
	}
}

// restsOnAnyOutcome notes the rules that the odds of a group's attempt depend on.
func (o *Outing) restsOnAnyOutcome(notes *call.Notes, hunt *camp.Hunt, group camp.Group) {
	o.System.RestsOn(notes, hunt, group)
	if o.System.MayRestOn != nil {
		o.System.MayRestOn(notes, group)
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
