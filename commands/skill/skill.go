// Package skill tells a percentile skill roll, which hunting, butchering and identifying grounds share.
package skill

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules/percentile"
)

// RestsOn notes the rules of any skill roll.
func RestsOn(notes *call.Notes) {
	for _, part := range []string{"skill", "open_ended", "adds_from", "subtracts_up_to", "bands"} {
		notes.RestsOn("percentile", part)
	}
}

// Lines tells a roll, die by die. With hidden grounds it shows no total.
func Lines(notes *call.Notes, roll percentile.Roll, hiddenGrounds bool) (lines []reply.Line) {
	RestsOn(notes)
	last := len(roll.Dice) - 1
	sign := 1
	if roll.Subtracts {
		sign = -1
	}
	sum := prose.If(last > 0, "in all, "+strconv.Itoa(roll.Dice[0].Value), "") // a lone die is there beside the line
	for i, die := range roll.Dice[:last] {
		lines = append(lines, reply.Rolled(die, "open-ended: roll again and "+prose.If(roll.Subtracts, "subtract", "add")))
		sum += prose.Term(sign*roll.Dice[i+1].Value, "")
	}
	sum += cmp.Or(prose.Term(roll.Skill, "skill"), " + 0 skill") + prose.Term(roll.Modifier, "modifier")
	if hiddenGrounds {
		sum += " and the unknown grounds: " + words.Spaced(roll.Name)
	} else {
		sum += fmt.Sprintf("%s = %d: %s (%v)", prose.Term(roll.Grounds, "grounds"), roll.Total, words.Spaced(roll.Name), roll.Band.Total)
	}
	return append(lines, reply.Rolled(roll.Dice[last], strings.TrimSpace(sum)))
}
