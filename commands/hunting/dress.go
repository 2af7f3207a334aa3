package hunting

import (
	"cmp"
	"fmt"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/pantry"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/dressing"
	"huntbot/store"
)

// A Task is butchering or skinning.
type Task struct {
	Name    string
	done    string
	waiting store.Kind[pantry.Lot]
}

// The two tasks.
var (
	Butcher = Task{"butcher", "butchered", pantry.ToButcher}
	Skin    = Task{"skin", "skinned", pantry.ToSkin}
)

func (t Task) button(kill string, own map[string]string) reply.Button {
	return reply.Button{Label: prose.Capital(t.Name), Command: t.Name, Options: map[string]string{"kill": kill}, Own: own, Group: t.Name}
}

// Dressed is one roll on one lot. Skill and Band are for systems that have them.
type Dressed struct {
	dressing.Result
	Lines []reply.Line
	Skill *int
	Band  string
}

// DressByDex is the roll of the AD&D systems.
func DressByDex(c *call.Call, member *party.Member, task Task) Dressed {
	c.Consult("butchering")
	dex, modifier := member.Int(party.Dex, c.Book.Butchering.Assumed.Dex), call.Modifier.Or(c, 0)
	test, result := c.Book.Butchering.Dress(c.Cup, task.Name, dex, modifier)
	work := c.Phrase("clumsy work", "the knife slips", "a rough job", "hurried cuts", "ragged cuts")
	if test.Passed {
		work = c.Phrase("clean work", "a steady knife", "neatly done", "sure, even cuts", "a practised job")
	}
	return Dressed{Result: result, Lines: []reply.Line{c.Tell(fmt.Sprintf("%s (DEX %d%s): %s", prose.Needed(test.Target), dex, prose.Term(modifier, ""), work))}}
}

// Dress declares /butcher or /skin.
func (s Systems) Dress(task Task, summary string) *call.Command {
	kill := task.option()
	return &call.Command{
		Name: task.Name, Summary: summary, Rolls: true,
		Options: slices.Concat([]call.Declared{kill, party.Dex, party.Name, party.Rank, party.Know, animalElsewhere, foodElsewhere, s.Option}, call.EveryRoll),
		Changes: func(c *call.Call) (r reply.Reply, err error) {
			member, err := party.One(c)
			if err != nil {
				return r, err
			}
			var lots []store.Record[pantry.Lot]
			var more bool
			if kill.Typed(c) || !animalElsewhere.Typed(c) && !foodElsewhere.Typed(c) {
				lots, more, err = task.find(c, kill.Value(c))
			} else {
				lots, err = s.killedElsewhere(c, task)
			}
			if err != nil {
				return r, err
			}
			if r = s.work(c, task, member, lots); more {
				r.Next = append(r.Next, fmt.Sprintf("More are waiting: %d are %s at a time.", mostAtOnce, task.done))
				r.Buttons = append(r.Buttons, reply.Button{Label: prose.Capital(task.Name) + " more", Command: task.Name, Options: c.Again(), Group: task.Name, For: reply.MakerOrGM})
			}
			return r, nil
		},
	}
}

func (s Systems) work(c *call.Call, task Task, member *party.Member, lots []store.Record[pantry.Lot]) (r reply.Reply) {
	var result struct {
		Food  *int   `json:"food,omitempty"`
		Hide  string `json:"hide,omitempty"`
		Skill *int   `json:"skill,omitempty"`
		Band  string `json:"band,omitempty"`
	}
	food, listed, hides := 0, 0, map[string]int{}
	for i, record := range lots {
		lot := record.Value
		dressed := s.named(cmp.Or(s.asked(c), lot.System)).Dress(c, member, task)
		if i == 0 {
			result.Hide, result.Skill, result.Band = dressed.Hide, dressed.Skill, dressed.Band
		}
		var yield string
		if task == Butcher {
			meat := dressed.MeatFrom(lot.Food)
			food, listed = food+meat, listed+lot.Food
			yield = fmt.Sprintf("%s (%d%% of %d)", prose.Food(meat), dressed.Meat, lot.Food)
			pantry.TakeMeat(c, record, meat)
		} else {
			hides[dressed.Hide] += lot.Count
			yield = prose.If(lot.Count == 1, "The hide is ", "The hides are ") + dressed.Hide
			pantry.TakeHides(c, record, dressed.Hide)
		}
		r.Sections = append(r.Sections, reply.Section{Title: prose.If(len(lots) > 1, "Kill "+call.Label(record.Key)+": "+lot.What, ""), Lines: append(dressed.Lines, reply.Line{Text: yield})})
	}
	r.Outcome = fmt.Sprintf("%s %ss %s", member.Name, task.Name, prose.If(len(lots) == 1, lots[0].Value.What, prose.Count(len(lots), "kill")))
	if task == Butcher {
		result.Food, result.Hide = &food, ""
		sumUpMeat(c, &r, food, listed, lots)
	} else {
		sumUpHides(&r, hides)
	}
	r.Result = reply.ResultOf(result)
	return r
}

func sumUpMeat(c *call.Call, r *reply.Reply, food, listed int, lots []store.Record[pantry.Lot]) {
	if food == 0 {
		r.Outcome, r.Tone = r.Outcome+", and wastes all the meat", reply.Danger
		return
	}
	if r.Outcome, r.Tone = r.Outcome+" for "+prose.Food(food), reply.Good; food < listed {
		r.Tone = reply.Mixed
	}
	soonest := slices.MinFunc(lots, func(a, b store.Record[pantry.Lot]) int { return a.Value.LastDay - b.Value.LastDay })
	if c.Book.Larder.Spoils {
		r.Next = append(r.Next, reply.Text("%s %s, unless you `/larder preserve` it.", prose.If(len(lots) == 1, "The meat", "The oldest meat"), pantry.Keeps(c, soonest.Value.LastDay)))
	}
}

func sumUpHides(r *reply.Reply, hides map[string]int) {
	var kinds []string
	for _, quality := range []string{dressing.Intact, dressing.Flawed, dressing.Ruined} {
		if count := hides[quality]; count > 0 {
			kinds = append(kinds, prose.If(count == 1, prose.A(quality+" hide"), prose.Count(count, quality+" hide")))
		}
	}
	if r.Outcome, r.Tone = r.Outcome+": "+prose.And(kinds...), reply.Mixed; hides[dressing.Intact] > 0 {
		r.Tone, r.Next = reply.Good, append(r.Next, "An intact hide can be sold.")
	}
}
