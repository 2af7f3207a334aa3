package wsg

import (
	"fmt"
	"strconv"

	"huntbot/commands/call"
	"huntbot/commands/hunting"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
	"huntbot/rules/wsg"
)

func lines(v *call.Voice, o *hunting.Outing, attempt camp.Attempt) []reply.Line {
	terrain := o.Hunt.Scene.Terrain
	needed := prose.Needed(attempt.Search.Target) + ": "
	e := attempt.Encounter
	if e == nil {
		return []reply.Line{reply.Rolled(attempt.Search.Die, needed+v.Phrase(prose.Blanks(terrain)...))}
	}
	restsOnVolley(v.Notes, attempt.Group)
	v.Notes.RestsOn("sizes", string(e.Game.Size))
	v.Notes.RestsOn("animals", e.Animal.Name)

	all := []reply.Line{reply.Rolled(attempt.Search.Die, needed+v.Phrase(prose.Signs(terrain)...))}
	for _, check := range e.Checks {
		all = append(all, tellCheck(attempt.Group[check.Hunter].Name, check))
	}
	game := fmt.Sprintf("%s game at %v yards; shots hit on %d or more", prose.Size(e.Game.Size), e.Game.Yards, e.GameRoll.Value+1)
	herd := prose.If(e.Herd.Total == 1, "a lone "+e.Animal.Name, prose.Spelt(prose.Animals(e.Herd.Total, e.Animal)))
	all = append(all, reply.Rolled(e.GameRoll, game), reply.Thrown(e.Herd, herd))
	for _, shot := range e.Shots {
		all = append(all, reply.Rolled(shot.Die, tellShot(v, attempt.Group[e.Shooter(shot)].Name, shot, e.Target)))
	}
	if why := whyItEnded(e); why != "" {
		all = append(all, reply.Line{Text: why})
	}
	if asked := o.Hunt.Game; asked.Name != "" && asked.Name != e.Animal.Name {
		all = append(all, reply.Line{Text: fmt.Sprintf("No %s: the die gives %s game.", asked.Name, prose.Size(e.Game.Size))})
	}
	if attempt.Wounded != nil {
		v.Notes.RestsOn("larder.animals_wait_days")
		v.Notes.RestsOn("wsg.pursuit", prose.If(attempt.Wounded.Enraged(), "enraged", "panicked"))
		for _, hunter := range attempt.Group {
			o.Members.Member(hunter).Uses(v.Notes, camp.WSG, party.AC5)
		}
	}
	return all
}

func tellCheck(name string, check wsg.Check) reply.Line {
	switch {
	case check.Unrolled:
		return reply.Line{Text: name + " has too many companions to hunt with skill."}
	case check.Value >= check.FailsFrom:
		return reply.Rolled(check.Die, fmt.Sprintf("%s's check: a natural %d always fails", name, check.Value))
	}
	sum := strconv.Itoa(check.Value) + prose.Term(check.OnTheDie, "") + prose.Term(check.Slots, "") + prose.Term(check.Companions, "")
	verdict := prose.If(check.Passed, "skilled", "not skilled this time")
	return reply.Rolled(check.Die, fmt.Sprintf("%s's check, %s against Wisdom %d: %s", name, sum, check.Wisdom, verdict))
}

func tellShot(v *call.Voice, name string, shot wsg.Shot, target wsg.Target) string {
	which := "it"
	if target.Herd > 1 {
		which = "the " + prose.Ordinal(shot.Animal)
	}
	switch wasHurt := shot.Hits > shot.Worth; {
	case !shot.Passed:
		miss := v.Phrase("misses", "shoots wide", "shoots high", "falls short", "misjudges the range", "shoots too late", "is off the mark")
		return name + " " + miss + tellFlight(v, shot, target)
	case shot.Kills && wasHurt:
		return name + " " + fmt.Sprintf(v.Phrase("finishes %s", "brings %s down", "kills %s"), which)
	case shot.Kills:
		return name + " " + v.Phrase("drops ", "takes ", "fells ", "kills ", "bags ") + which + prose.If(target.Hits > 1, " with one skilled shot", "")
	default:
		return fmt.Sprintf("%s %s (%d of %d hits)", name, prose.If(wasHurt, "hits "+which+" again", "wounds "+which), shot.Hits, target.Hits)
	}
}

// tellFlight says what a miss scares off.
func tellFlight(v *call.Voice, miss wsg.Shot, target wsg.Target) string {
	switch unhurt := target.Herd - miss.Animal + 1 - min(miss.Hits, 1); unhurt {
	case 0:
		return ""
	case 1:
		return ", and " + prose.If(target.Herd == 1, "it ", "the "+prose.Ordinal(target.Herd)+" ") + v.Phrase("bolts", "is gone", "gets away")
	default:
		who := prose.If(unhurt == target.Herd, "they ", "the other "+strconv.Itoa(unhurt)+" ")
		return ", and " + who + v.Phrase("scatter", "are gone", "get away", "flee")
	}
}

// whyItEnded explains a volley that neither a miss nor the last kill ended.
func whyItEnded(e *camp.Encounter) string {
	switch {
	case len(e.Shooters) == 0:
		return "No weapon reaches that far, and the game slips away."
	case e.OutOfMissiles:
		return "That was the last missile."
	case e.AtKills && e.Bag.Escaped > 0:
		return "That is all the kills wanted, and the rest are let go."
	}
	return ""
}
