package wsg

import (
	"fmt"
	"strconv"

	"huntbot/commands/call"
	"huntbot/commands/hunting"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/rules/wsg"
)

func tellSighting(c *call.Call, scene rules.Scene, group party.Group, seen wsg.Sighting, animal rules.Animal) []reply.Line {
	lines := make([]reply.Line, 0, 8)
	lines = append(lines, c.Tell(prose.Needed(seen.Search.Target)+": "+c.Phrase(prose.Signs(scene.Terrain)...)))
	for _, check := range seen.Checks {
		lines = append(lines, tellCheck(c, group[check.Hunter].Name, check))
	}
	return append(lines,
		c.Tell(fmt.Sprintf("%s game at %v yards; shots hit on %d or more", hunting.SizeWord(seen.Game.Size), seen.Game.Yards, seen.GameRoll+1)),
		c.TellSum(seen.Game.Number, prose.If(seen.Herd == 1, "a lone "+animal.Name, prose.Spelt(prose.Animals(seen.Herd, animal)))))
}

func tellCheck(c *call.Call, name string, check wsg.Check) reply.Line {
	switch {
	case check.Unrolled:
		return reply.Line{Text: name + " has too many companions to hunt with skill."}
	case check.Face >= check.FailsFrom:
		return c.Tell(fmt.Sprintf("%s's check: a natural %d always fails", name, check.Face))
	}
	sum := strconv.Itoa(check.Face) + prose.Term(check.OnTheDie, "") + prose.Term(check.Slots, "") + prose.Term(check.Companions, "")
	return c.Tell(fmt.Sprintf("%s's check, %s against Wisdom %d: %s", name, sum, check.Wisdom, prose.If(check.Passed, "skilled", "not skilled this time")))
}

func tellShot(c *call.Call, name string, shot wsg.Shot, target wsg.Target) string {
	which := "it"
	if target.Herd > 1 {
		which = "the " + prose.Ordinal(shot.Animal)
	}
	switch wasHurt := shot.Hits > shot.Worth; {
	case !shot.Passed:
		return name + " " + c.Phrase("misses", "shoots wide", "shoots high", "falls short", "misjudges the range", "shoots too late", "is off the mark") + tellFlight(c, shot, target)
	case shot.Kills && wasHurt:
		return name + " " + fmt.Sprintf(c.Phrase("finishes %s", "brings %s down", "kills %s"), which)
	case shot.Kills:
		return name + " " + c.Phrase("drops ", "takes ", "fells ", "kills ", "bags ") + which + prose.If(target.Hits > 1, " with one skilled shot", "")
	default:
		return fmt.Sprintf("%s %s (%d of %d hits)", name, prose.If(wasHurt, "hits "+which+" again", "wounds "+which), shot.Hits, target.Hits)
	}
}

// tellFlight says what a miss scares off.
func tellFlight(c *call.Call, miss wsg.Shot, target wsg.Target) string {
	switch unhurt := target.Herd - miss.Animal + 1 - min(miss.Hits, 1); {
	case unhurt == 0:
		return ""
	case unhurt == 1:
		return ", and " + prose.If(target.Herd == 1, "it ", "the "+prose.Ordinal(target.Herd)+" ") + c.Phrase("bolts", "is gone", "gets away")
	default:
		return ", and " + prose.If(unhurt == target.Herd, "they ", "the other "+strconv.Itoa(unhurt)+" ") + c.Phrase("scatter", "are gone", "get away", "flee")
	}
}

// whyItEnded explains a volley that neither a miss nor the last kill ended.
func whyItEnded(bag wsg.Bag, target wsg.Target, missiles, kills int) string {
	switch {
	case target.Shooters == 0:
		return "No weapon reaches that far, and the game slips away."
	case bag.Missiles == missiles:
		return "That was the last missile."
	case bag.Killed == kills && bag.Escaped > 0:
		return "That is all the kills wanted, and the rest are let go."
	}
	return ""
}
