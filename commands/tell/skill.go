package tell

import (
	"fmt"
	"strconv"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules/percentile"
)

// restsOnSkill notes the rules of any skill roll.
func restsOnSkill(v *prose.Voice) {
	for _, part := range []string{"skill", "open_ended", "adds_from", "subtracts_up_to", "bands"} {
		v.RestsOn("percentile", part)
	}
}

// skillLine tells a roll: its dice, their sum, and how well that did. With hidden grounds it shows no total.
func skillLine(v *prose.Voice, roll percentile.Roll, hiddenGrounds bool) reply.Line {
	restsOnSkill(v)
	sum := ""
	for _, die := range roll.Dice[1:] {
		sum += prose.If(roll.Subtracts, " - ", " + ") + strconv.Itoa(die.Value)
	}
	sum += prose.Term(roll.Skill, "skill") + prose.Term(roll.Modifier, "modifier")
	if hiddenGrounds {
		sum += " + unknown grounds"
	} else {
		sum += prose.Term(roll.Grounds, "grounds")
		sum += prose.If(sum == "", "", " = "+strconv.Itoa(roll.Total))
	}
	if len(roll.Dice) > 1 {
		sum = fmt.Sprintf("so %s that it rolls on; %d%s", prose.If(roll.Subtracts, "low", "high"), roll.Dice[0].Value, sum)
	}
	return Rolled(reply.Verdict(roll.Band.FindsGame), words.Spaced(roll.Name), roll.Dice...).Needing(strings.TrimSpace(sum))
}
