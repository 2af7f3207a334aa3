package wsg

import (
	"fmt"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/tracking"
	"huntbot/rules/camp"
)

// Wounded finds and offers wounded animals.
var Wounded = &tracking.Animals[camp.Wounded]{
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

// BagOf counts wounded animals.
func BagOf(wounded []camp.Wounded) (bag prose.Bag) {
	for _, animal := range wounded {
		bag.Add(1, animal.Species)
	}
	return bag
}

func owners(w camp.Wounded) (people []int) {
	for _, p := range w.Party {
		people = append(people, p.Owner)
	}
	return people
}

var (
	closeIn  = tracking.Move{Action: string(camp.CloseIn), Label: "Close in", Style: reply.Primary}
	longShot = tracking.Move{Action: string(camp.LongShot), Label: "Long shot", Style: reply.Primary}
	letGo    = tracking.Move{Action: string(camp.LetGo), Label: "Let it go"}
)

func choices(w camp.Wounded) ([]string, []tracking.Move) {
	chances := w.Prospects()
	kill := prose.Percent(chances.CloseIn)
	switch {
	case w.Enraged():
		kill = prose.If(chances.CloseIn == 0, prose.Count(w.Needed-w.Hits, "more hit")+" to kill", kill+" to kill now")
		risk := fmt.Sprintf("The %s charges: %s, %s to be hurt.", w.Name, kill, prose.Percent(chances.Injury))
		return []string{risk}, []tracking.Move{closeIn, letGo}
	case w.Marksman() < 0:
		return []string{fmt.Sprintf("The wounded %s runs: one try, %s to kill.", w.Name, kill)}, []tracking.Move{closeIn, letGo}
	}
	either := fmt.Sprintf("The wounded %s runs: one try, %s to kill, or %s by long shot.",
		w.Name, kill, prose.Percent(chances.LongShot))
	return []string{either}, []tracking.Move{closeIn, longShot, letGo}
}
