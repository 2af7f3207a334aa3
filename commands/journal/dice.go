package journal

import (
	"fmt"
	"strings"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/rules/dice"
	"huntbot/store"
)

var (
	sides = engine.NewInt(engine.Option{Name: "sides", Help: "See each face of one kind of die, such as 20", Min: 2, Max: dice.MaxSides})

	tallyCommand = &engine.Command{
		Name:              "log dice",
		Summary:           "Compare this campaign's rolls with fair dice",
		Options:           []engine.Declared{sides},
		IgnoresHouseRules: true,
		Reads:             engine.OnCampaign(tally),
	}
)

type tallyResult struct {
	Faces dice.Tally `json:"faces"`
}

func tally(in engine.Input, log *store.Campaign) (r reply.Reply, err error) {
	faces := log.Tally()
	if sides.In(in.Typed) {
		only := sides.Or(in.Typed, 0)
		if faces[only] == nil {
			return r, reply.Refuse("No d%d has been rolled here. Leave out `sides` to see the dice that have.", only)
		}
		faces = dice.Tally{only: faces[only]}
	}
	var kinds []comparison
	rolls := 0
	for _, kind := range faces.Kinds() {
		c := compare(faces[kind])
		kinds = append(kinds, c)
		rolls += c.rolls
		r.Sections = append(r.Sections, c.inFull())
	}
	r.Outcome = "No dice have been rolled yet"
	if rolls > 0 {
		r.Outcome = fmt.Sprintf("%d %s rolled, beside what fair dice give", rolls, prose.If(rolls == 1, "die", "dice"))
	}
	r.Notes = []string{"Typed dice and unrevealed secret rolls are not counted; undone rolls are."}
	r.Result = reply.ResultOf(tallyResult{faces})
	if !r.FitsIn(reply.PhoneScreen) {
		r.Account = r.Sections
		r.Sections = []reply.Section{inBrief(kinds)}
		r.Next = []string{reply.Text("`/log dice sides:%d` shows each face.", kinds[len(kinds)-1].sides)}
	}
	return tell.LeadWithNextStep(r), nil
}

func (c comparison) title() string {
	return fmt.Sprintf("d%d, %s", c.sides, prose.Count(c.rolls, "roll"))
}

func (c comparison) inFull() reply.Section {
	var counts []string
	for _, b := range c.bins {
		faces := prose.If(b.low == b.high, fmt.Sprint(b.low), fmt.Sprintf("%d-%d", b.low, b.high))
		counts = append(counts, fmt.Sprintf("%s: %d", faces, b.seen))
	}
	averages := fmt.Sprintf("Average %.1f. Fair dice average %.1f, with %.1f of each.", c.average, c.fairAverage(), c.fairShare(c.bins[0]))
	_, verdict := c.verdict()
	return reply.List(c.title(), strings.Join(counts, " · "), averages, verdict)
}

// inBrief has a line for each kind of die. House rules can bring any number of kinds.
func inBrief(kinds []comparison) reply.Section {
	const shown = 10
	var lines []string
	for _, c := range kinds {
		verdict, _ := c.verdict()
		lines = append(lines, fmt.Sprintf("%s: %s. Average %.1f, fair %.1f", c.title(), verdict, c.average, c.fairAverage()))
	}
	return reply.List("", prose.AndMore(lines, shown, len(lines))...)
}

func (c comparison) verdict() (brief, full string) {
	chance, enough := c.chanceIfFair()
	switch {
	case !enough:
		return "too few", "Too few rolls to judge."
	case chance < 0.01:
		return "unusual", "Unusual: fair dice are this uneven less than once in 100 campaigns."
	}
	return "ordinary", fmt.Sprintf("Ordinary: fair dice are this uneven in about %.0f of 20 campaigns.", max(1, 20*chance))
}
