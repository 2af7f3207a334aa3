// Package gathering is /forage and /fish, which serve every rule system.
package gathering

import (
	"fmt"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
)

// Commands are /forage and /fish.
var Commands = []*call.Command{forageCommand, fishCommand}

var attempts = call.NewInt(call.Option{
	Name: "attempts",
	Help: "How many times to try, an hour each; by default once",
	Min:  1,
	Max:  24,
	Says: call.Counting("", "attempt"),
})

// An errand is one hunter's foraging or fishing, as it was asked for.
type errand struct {
	camp.Errand
	command string
	again   map[string]string
}

// askErrand settles who goes and for how long, with attempts of so many minutes.
func askErrand(in call.Input, state *saved.Camp, command string, minutes int) (e errand, err error) {
	member, err := party.For(in, scene.SavedSystem(in)).One()
	if err != nil {
		return e, err
	}
	e.Hunter = &member.Hunter
	e.Attempts = attempts.Or(in.Typed, 1)
	e.Modifier = call.Modifier.Or(in.Typed, 0)
	e.command = command
	e.again = in.Typed.Again()
	if member.Kind == party.Saved {
		e.again[party.Name.Name] = member.Name // the asker may have used another by the time they press
	}
	state.LoadEffort(e.Hunter)
	party.OfferSheet(in, state, member)
	party.CheckHours(in, &state.Camp, member, e.Attempts, minutes)
	return e, party.CheckAttempts(&state.Camp, in.Settings.HuntsPerDay, party.Group{member}, e.Attempts)
}

func (e errand) play(c *camp.Camp, d dice.Dice) (camp.Gathered, error) {
	return c.Gather(d, e.Errand), nil
}

// Fish is there only for fishing.
type result struct {
	Fish    *int `json:"fish,omitempty"`
	Food    int  `json:"food"`
	Minutes int  `json:"minutes"`
}

func (e errand) tell(g camp.Gathered, v *call.Voice) reply.Reply {
	r := reply.Reply{Outcome: Outcome(g), Tone: reply.Quiet}
	r.Sections = []reply.Section{{Lines: Lines(v, g)}}
	figures := result{Food: g.Food, Minutes: len(g.Foraged) * v.Rules.Forage.Minutes}
	where := scene.Describe(g.Scene)
	if g.Fishes() {
		figures.Fish = &g.Fish
		figures.Minutes = len(g.Fished) * v.Rules.Fishing.Minutes
		where = fmt.Sprintf("%s spot, %s", prose.A(g.Quality), g.Scene.Time)
	}
	r.Result = reply.ResultOf(figures)
	r.Caption = []string{where, v.TimeTaken(figures.Minutes, g.Hunter)}
	if g.Food > 0 {
		r.Tone = reply.Good
	}
	if g.Emptied && !g.OwnSpot {
		r.Next = []string{"The party's spot is fished out until tomorrow."}
	} else {
		r.Buttons = []reply.Button{{
			Label:   prose.Capital(e.command) + " again",
			Command: e.command,
			Options: e.again,
			Group:   "again",
			For:     reply.MakerOrGM,
		}}
	}
	if !reply.FitsAPhone(r.Sections) {
		r.Abridge(v.Entry, tally(g))
	}
	return r
}

// Outcome says in a sentence what an errand came to.
func Outcome(g camp.Gathered) string {
	name := g.Hunter.Name
	switch {
	case !g.Fishes() && g.Food == 0:
		return name + " finds nothing fit to eat"
	case !g.Fishes():
		return name + " gathers " + prose.Food(g.Food) + " of plants"
	case g.Fish == 0:
		return name + " catches nothing"
	case g.Food == 0:
		return fmt.Sprintf("%s catches %d fish, too little for a day's food", name, g.Fish)
	}
	return fmt.Sprintf("%s catches %d fish, for %s", name, g.Fish, prose.Food(g.Food))
}

// Lines tells an errand, die by die.
func Lines(v *call.Voice, g camp.Gathered) (lines []reply.Line) {
	for i := range g.Foraged {
		lines = append(lines, ForageLines(v, g.Hunter, g.Scene, &g.Foraged[i])...)
	}
	for _, hour := range g.Fished {
		lines = append(lines, FishLine(v, g.Quality, hour))
	}
	if g.Food > 0 {
		scene.RestsOnKeeping(v.Notes, g.Scene)
	}
	return lines
}
