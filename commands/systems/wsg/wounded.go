package wsg

import (
	"fmt"

	"huntbot/commands/prose"
	"huntbot/commands/quarry"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/rules/camp"
)

// Wounded finds and offers wounded animals.
var Wounded = &quarry.Kind[camp.Wounded]{
	Queue:    saved.Wounded,
	Command:  "track wounded",
	Action:   "action",
	None:     "No wounded animal is waiting for you. For one wounded elsewhere, give its `size`.",
	Describe: describeWounded,
	Owners:   owners,
	Choices:  choices,
}

func describeWounded(w camp.Wounded) string {
	return w.Name + " wounded by " + w.Party[0].Name + prose.If(len(w.Party) > 1, "'s group", "")
}

func owners(w camp.Wounded) (people []int) {
	for _, p := range w.Party {
		people = append(people, p.Owner)
	}
	return people
}

var (
	closeIn  = quarry.Move{Action: string(camp.CloseIn), Label: "Close in", Style: reply.Primary}
	longShot = quarry.Move{Action: string(camp.LongShot), Label: "Long shot", Style: reply.Primary}
	letGo    = quarry.Move{Action: string(camp.LetGo), Label: "Let it go"}
)

func choices(w camp.Wounded) ([]string, []quarry.Move) {
	chances := w.Prospects()
	if w.Enraged() {
		return []string{
			"The wounded " + w.Name + " is enraged.",
			fmt.Sprintf("Close in: %s to kill it this round, %s to be hurt", prose.Percent(chances.CloseIn), prose.Percent(chances.Injury)),
		}, []quarry.Move{closeIn, letGo}
	}
	lines := []string{"The wounded " + w.Name + " runs. You get one try.", "Close in: " + prose.Percent(chances.CloseIn) + " to kill it"}
	if w.Marksman() < 0 {
		return lines, []quarry.Move{closeIn, letGo}
	}
	return append(lines, "Long shot: "+prose.Percent(chances.LongShot)), []quarry.Move{closeIn, longShot, letGo}
}
