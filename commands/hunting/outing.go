package hunting

import (
	"cmp"
	"fmt"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
)

// The ways to split a party.
const (
	Together = "together"
	Pairs    = "pairs"
	Alone    = "alone"
)

// The options that shape an outing.
var (
	Attempts = call.NewInt(call.Option{Name: "attempts", Help: "How many times to try; by default 1", Min: 1, Max: 24})
	Missiles = call.NewInt(call.Option{Name: "missiles", Help: "wsg: missiles in all, for each group", Min: 1, Max: 1000})
	Kills    = call.NewInt(call.Option{Name: "kills", Help: "wsg: stop shooting at this many kills in an encounter", Min: 1, Max: 1000})
	Enough   = call.NewInt(call.Option{Name: "enough", Help: "Stop once this many person-days of food are bagged", Min: 1, Max: 10_000})
	Split    = call.NewText(call.Option{Name: "split", Label: "split", Help: "Hunt together, in pairs or alone", Choices: []string{Together, Pairs, Alone}})
)

// An Outing is a hunt or an expedition, ready to be played.
type Outing struct {
	System *System
	Scene  rules.Scene
	Plan   rules.Plan
	Groups []party.Group
	// Camp says who stays behind, and why.
	Camp []string

	// going is who is fit to leave camp, as the caller grouped them.
	going []party.Group
	haul
}

// muster settles the system, the scene, and who can leave camp.
func (s Systems) muster(c *call.Call, groups []party.Group, away []string, capped bool) (*Outing, error) {
	o := &Outing{System: s.InPlay(c)}
	var err error
	if o.Scene, err = SceneFor(c, o.System); err != nil {
		return nil, err
	}
	o.Plan = o.System.Plan(c)
	o.stay("away", away...)
	var blind, spent []string
	for _, group := range groups {
		var going party.Group
		for _, member := range group {
			switch left := huntsLeft(c, member); {
			case o.Scene.Dark() && !member.SeesInTheDark():
				blind = append(blind, member.Name)
			case capped && left == 0:
				spent = append(spent, member.Name)
			case capped && left < o.Plan.Attempts:
				return nil, reply.Refuse("%s has %s left today, of the %d that this campaign allows. Lower `attempts`.", member.Name, prose.Count(left, "hunt"), c.Campaign.Settings.HuntsPerDay)
			default:
				going = append(going, member)
			}
		}
		if len(going) > 0 {
			o.going = append(o.going, going)
		}
	}
	switch {
	case len(o.going) == 0 && len(spent) > 0:
		return nil, reply.Refuse("%s %s no hunts left today: this campaign allows %d a day. A GM starts the next day with `/larder eat`.",
			prose.And(spent...), prose.If(len(spent) == 1, "has", "have"), c.Campaign.Settings.HuntsPerDay)
	case len(o.going) == 0:
		return nil, reply.Refuse("Hunting at night needs night vision (infravision or ultravision), which %s %s. Add `night-vision:true`, or hunt at another `time`.",
			prose.And(blind...), prose.If(len(blind) == 1, "lacks", "lack"))
	}
	o.stay("no night vision", blind...)
	o.stay("no hunts left today", spent...)
	return o, nil
}

func (o *Outing) stay(why string, names ...string) {
	if len(names) > 0 {
		o.Camp = append(o.Camp, fmt.Sprintf("In camp: %s (%s)", prose.And(names...), why))
	}
}

func huntsCount(member *party.Member) string { return "hunts/" + member.Identity() }

func huntsLeft(c *call.Call, member *party.Member) int {
	if c.Campaign.Settings.HuntsPerDay == 0 {
		return rules.Unlimited
	}
	return max(0, c.Campaign.Settings.HuntsPerDay-c.Campaign.Amount(huntsCount(member), c.Day()))
}

// Divide returns the outing with its party split one way. Groups that cannot hunt stay in camp.
func (o *Outing) Divide(c *call.Call, split string) (*Outing, error) {
	size := map[string]int{Together: party.LargestParty, Pairs: 2, Alone: 1}[split]
	divided := *o
	divided.Groups, divided.Camp = nil, slices.Clone(o.Camp)
	var refusal error
	for _, whole := range o.going {
		for group := range slices.Chunk(whole, size) {
			why, cure := o.System.Unfit(c, group)
			if why == "" {
				divided.Groups = append(divided.Groups, group)
				continue
			}
			divided.stay(why, group.Names()...)
			refusal = cmp.Or[error](refusal, reply.Refuse("%s cannot hunt: %s. %s", prose.And(group.Names()...), why, cure))
		}
	}
	if len(divided.Groups) == 0 {
		return nil, refusal
	}
	return &divided, nil
}

// askedSplit is how the caller wants the party split.
func (o *Outing) askedSplit(c *call.Call) string {
	if o.System.Solo {
		return Alone
	}
	return cmp.Or(Split.Value(c), Together)
}

// Size is how many hunters are out.
func (o *Outing) Size() int { return len(slices.Concat(o.Groups...)) }

// Subject is who to name in an outcome.
func (o *Outing) Subject() string { return prose.If(o.Size() == 1, o.Groups[0][0].Name, "The party") }

// mostDice is more than the printed rules can roll, and keeps house rules from filling memory.
const mostDice = 13_000

// Play runs the plan. It gives each attempt's lines a section of r, and returns the rounds begun.
func (o *Outing) Play(c *call.Call, r *reply.Reply, attempt func(group, missiles int) ([]reply.Line, rules.Yield)) (rounds int, err error) {
	Game.Value(c) // it has done its part even if nothing is found
	food := 0
	rounds = o.Plan.Run(len(o.Groups), func(round, group, missiles int) rules.Yield {
		if len(c.Cup.Rolled) > mostDice {
			err = reply.Refuse("Under these house rules that took more than %d dice, and nothing was saved. Use fewer `attempts`.", mostDice)
			return rules.Yield{}
		}
		lines, yield := attempt(group, missiles)
		if len(lines) == 0 {
			return yield
		}
		r.Sections = append(r.Sections, reply.Section{Title: o.title(round, group), Lines: lines, Empty: !yield.Found && !yield.Injured})
		for _, member := range o.Groups[group] {
			if c.Campaign.Settings.HuntsPerDay > 0 {
				c.Campaign.Add(huntsCount(member), c.Day(), 1)
			}
		}
		food += yield.Food
		return yield
	})
	if food >= o.Plan.Enough {
		r.Next = append(r.Next, fmt.Sprintf("That is enough, after %s.", prose.Count(rounds, "attempt")))
	}
	return rounds, err
}

func (o *Outing) title(round, group int) string {
	switch {
	case len(o.Groups) == 1 && o.Plan.Attempts == 1:
		return ""
	case len(o.Groups) == 1:
		return fmt.Sprintf("Attempt %d", round)
	case o.Plan.Attempts == 1:
		return prose.And(o.Groups[group].Names()...)
	}
	return fmt.Sprintf("Attempt %d: %s", round, prose.And(o.Groups[group].Names()...))
}
