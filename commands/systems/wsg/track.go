package wsg

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/hunting"
	"huntbot/commands/pantry"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/rules/wsg"
	"huntbot/store"
)

var (
	action  = call.NewText(call.Option{Name: pursuit.Action, Help: "What to do; by default close in", Choices: []string{closeIn, longShot, letGo, hunting.Look}})
	which   = pursuit.Option("Which wounded animal; by default your latest")
	closest = call.NewText(call.Option{Name: "closest", Label: "closest", Help: "Who an enraged animal charges; by default a random hunter", Suggest: suggestPursuers})
	size    = call.NewText(call.Option{Name: "size", Label: "size", Help: "For one wounded elsewhere: its size", Choices: []string{"M", "L"}})
	hits    = call.NewInt(call.Option{Name: "hits", Help: "For one wounded elsewhere: the hits it has taken; by default 1", Max: 9})
	skilled = call.NewFlag(call.Option{Name: "skilled", Help: "For one wounded elsewhere: you passed the proficiency check"})

	trackWounded = &call.Command{
		Name: pursuit.Command, Summary: "Go after a wounded animal", Rolls: true, Changes: track,
		Options: slices.Concat([]call.Declared{action, which, closest, party.AC5, size, hits, skilled}, call.EveryRoll),
	}
)

func suggestPursuers(c *call.Call, typed string) []call.Suggestion {
	quarry, _ := pursuit.Find(c, "") // with none, there is nobody to offer
	return call.SuggestFrom(typed, quarry.Value.names(c))
}

// A round is one move against a wounded animal.
type round struct {
	c *call.Call
	wounded
	reply.Reply
	lines  []reply.Line
	result struct {
		Killed  int `json:"killed"`
		Wounded int `json:"wounded"`
		Damage  int `json:"damage"`
	}
}

func track(c *call.Call) (reply.Reply, error) {
	quarry, err := findWounded(c)
	if err != nil {
		return reply.Reply{}, err
	}
	r := &round{c: c, wounded: quarry.Value}
	switch move := c.Layered(action.Option, action.Value(c), "", closeIn); {
	case move == hunting.Look && quarry.Key != "":
		return pursuit.Show(c, quarry), nil
	case move == hunting.Look:
		r.Outcome, r.Tone, r.result.Wounded = "The "+r.Describe()+" is waiting", reply.Mixed, 1
	case move == letGo:
		r.Outcome, r.Tone = fmt.Sprintf("%s lets the %s go", prose.If(len(r.Party) == 1, r.Party[0].Name, "The party"), r.Name), reply.Quiet
	case move == longShot:
		err = r.longShot()
	case r.enraged():
		err = r.fight()
	default:
		r.chase()
	}
	if err != nil {
		return reply.Reply{}, err
	}
	r.finish(quarry.Key)
	return r.Reply, nil
}

func findWounded(c *call.Call) (quarry store.Record[wounded], err error) {
	if !size.Typed(c) {
		if hits.Typed(c) && !which.Typed(c) {
			return quarry, reply.Refuse("`hits` is for an animal wounded elsewhere. Give its `size` too.")
		}
		return pursuit.Find(c, which.Value(c))
	}
	member, err := party.One(c)
	if err != nil {
		return quarry, err
	}
	animal, _ := hunting.Named(c, cmp.Or(which.Value(c), "animal"), "")
	animal.Size = rules.Size(size.Value(c))
	w := newWounded(c, animal, pantry.Climate(c), hits.Or(c, 1))
	if w.Hits >= w.Needed {
		return quarry, reply.Refuse("Size %s dies at %s, so with %d it is already dead. Lower `hits`, or `/butcher animal:deer` for a kill made elsewhere.", w.Size, prose.Count(w.Needed, "hit"), w.Hits)
	}
	weapon, _ := member.Armed()
	w.join(c, member, c.Book.WSG.CanShoot(weapon), skilled.On(c))
	return store.Record[wounded]{Value: *w}, nil
}

// attackers applies a typed ac5: a GM's to everyone, and a player's to their own hunters.
func (r *round) attackers() []wsg.Pursuer {
	for i := range r.Party {
		if p := &r.Party[i]; party.AC5.Typed(r.c) && (p.Owner == r.c.Me.Number || r.c.IsGM()) {
			p.AC5 = party.AC5.Or(r.c, p.AC5)
		}
	}
	return r.pursuers()
}

func (r *round) tell(format string, args ...any) {
	r.lines = append(r.lines, r.c.Tell(fmt.Sprintf(format, args...)))
}

func (r *round) kill(hunter int, how string) {
	r.Outcome, r.Tone, r.result.Killed = fmt.Sprintf("%s %s the %s", r.Party[hunter].Name, how, r.Name), reply.Good, 1
}

func (r *round) escape() { r.Outcome, r.Tone = "The wounded "+r.Name+" gets away", reply.Quiet }

func (r *round) longShot() error {
	switch {
	case r.enraged():
		return reply.Refuse("The %s is charging, not running, so there is no long shot. Use `action:close-in` or `action:let-go`.", r.Name)
	case r.marksman() < 0:
		return reply.Refuse("A long shot needs a skilled hunter: one who passed the proficiency check. Use `action:close-in`%s.", prose.If(size.Typed(r.c), reply.Marked(", or add `skilled:true`"), ""))
	}
	shot := r.Rules.Panicked.ShootFar(r.c.Cup)
	r.tell("%s: %s's long shot %s", prose.Needed(shot.Target), r.Party[r.marksman()].Name, prose.If(shot.Passed, "flies true", "falls behind it"))
	if r.escape(); shot.Passed {
		r.kill(r.marksman(), "drops")
	}
	return nil
}

func (r *round) chase() {
	chase := r.Rules.Panicked.CloseIn(r.c.Cup, r.attackers(), call.Modifier.Or(r.c, 0))
	lone := len(r.Party) == 1
	r.tell("%s", map[wsg.Heading]string{
		wsg.Toward: "it runs straight at " + prose.If(lone, r.Party[0].Name, "the hunters, and everyone can strike"),
		wsg.Across: "it cuts across " + prose.If(lone, r.Party[0].Name+"'s path", "their path, and the shooters get a chance"),
		wsg.Away:   "it runs the other way, out of reach",
	}[chase.Heading])
	r.escape()
	r.tellAttacks(chase.Attacks, r.Rules.Panicked.Hits)
}

func (r *round) fight() error {
	victim := wsg.Anyone
	if closest.Typed(r.c) {
		names := r.names(r.c)
		name, err := closest.Choose(closest.Value(r.c), names)
		if err != nil {
			return err
		}
		victim = slices.Index(names, name)
		closest.Conceal(r.c, r.Party[victim].Name)
	}
	enraged := r.Rules.Enraged
	charge := enraged.Rush(r.c.Cup, len(r.Party), victim)
	name := r.Party[charge.Victim].Name
	if charge.VictimRolled {
		r.tell("it picks out %s", name)
	}
	r.tell("it charges, hitting on %d or less: %s", charge.Target, prose.If(charge.Passed,
		r.c.Phrase("it slams into ", "it bowls over ", "it catches ")+name, name+r.c.Phrase(" leaps clear", " rolls aside", " sidesteps")))
	if r.result.Damage = charge.Damage; charge.Passed {
		r.lines = append(r.lines, r.c.TellSum(enraged.Damage, fmt.Sprintf("%s takes %d damage", name, charge.Damage)))
	}
	r.Outcome, r.Tone = "The "+r.Name+" fights on", reply.Mixed
	attacks := enraged.FightBack(r.c.Cup, r.attackers(), r.Hits, r.Needed, call.Modifier.Or(r.c, 0))
	r.tellAttacks(attacks, r.Needed)
	r.Hits, r.result.Wounded = attacks[len(attacks)-1].Hits, 1-r.result.Killed
	if charge.Damage > 0 {
		last := attacks[len(attacks)-1]
		who := prose.If(last.Kills && last.Hunter == charge.Victim, ", and", "; "+name)
		r.Outcome, r.Tone = fmt.Sprintf("%s%s takes %d damage", r.Outcome, who, charge.Damage), reply.Danger
	}
	return nil
}

func (r *round) tellAttacks(attacks []wsg.Attack, needed int) {
	for _, attack := range attacks {
		effect := r.c.Phrase("a miss", "no hit", "it goes wide")
		if attack.Kills {
			effect = r.c.Phrase("the killing blow", "a hit, and it falls", "a hit, and it is over")
			r.kill(attack.Hunter, "finishes")
		} else if attack.Passed {
			effect = fmt.Sprintf("a hit (%d of %d)", attack.Hits, needed)
		}
		r.tell("%s needed %d or more: %s", r.Party[attack.Hunter].Name, attack.Target, effect)
	}
}

// finish saves what became of the animal. key is empty for one wounded elsewhere.
func (r *round) finish(key string) {
	c := r.c
	if r.Result = reply.ResultOf(r.result); len(r.lines) > 0 {
		r.Sections = []reply.Section{{Lines: r.lines}}
	}
	if len(r.House) > 0 {
		r.Notes = append(r.Notes, "House rules, as when it was wounded: "+strings.Join(r.House, "; "))
	}
	if r.result.Killed > 0 {
		hunting.BagOne(c, &r.Reply, name, r.Climate, hunting.Kill{Animal: r.animal(), Count: 1, Food: r.Food})
	}
	switch r.Rounds++; {
	case r.result.Wounded > 0 && key == "":
		pursuit.Offer(&r.Reply, []store.Record[wounded]{r.open(c)})
	case r.result.Wounded > 0:
		pursuit.Kind.Put(c.Campaign, key, r.wounded)
		pursuit.Offer(&r.Reply, []store.Record[wounded]{{Key: key, Value: r.wounded}})
	case key != "":
		pursuit.Kind.Delete(c.Campaign, key)
		pursuit.OfferNext(c, &r.Reply, key)
	}
}
