package tell

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules/camp"
	"huntbot/rules/percentile"
	"huntbot/rules/sheet"
)

func forayLines(v *prose.Voice, o *Outing, attempt camp.Attempt) []reply.Line {
	foray := attempt.Foray
	hunter := attempt.Group[0]
	all := []reply.Line{skillLine(v, foray.Roll, o.Grounds.Hidden)}
	if kill := attempt.Kill; kill != nil {
		v.RestsOn("percentile.home_terrains")
		v.RestsOn("animals", kill.Name)
		game := prose.AnimalsInWords(kill.Count, kill.Species)
		all = append(all, Rolled(reply.Game, game, foray.GameRoll).Needing(tableSum(foray, hunter.Percentile.Rank)))
	} else if !foray.Hurt {
		all[0].Text = v.Phrase(blanks...)
		all[0].Aim = aimOfMiss(v.Rules.Percentile, foray.Roll, all[0].Aim, o.Grounds.Hidden)
	}
	if foray.Hurt {
		all = append(all, tellInjury(v, hunter, foray)...)
	}
	return all
}

// aimOfMiss says what a roll that found nothing needed: as a face of the die, if skill is all that was added to it.
func aimOfMiss(tables *percentile.Tables, roll percentile.Roll, sum string, hiddenGrounds bool) string {
	least := leastForGame(tables)
	adjusted := hiddenGrounds || roll.Grounds != 0 || roll.Modifier != 0
	onlySkill := !adjusted && len(roll.Dice) == 1
	face := least - roll.Skill
	if onlySkill && face <= tables.AddsFrom {
		return prose.OrMore(face)
	}
	return sum + ", needs " + strconv.Itoa(least)
}

// leastForGame is the lowest total that finds game.
func leastForGame(tables *percentile.Tables) int {
	least := math.MaxInt
	for _, band := range tables.Bands {
		if band.FindsGame {
			least = min(least, band.Total.Low)
		}
	}
	return least
}

func tableSum(foray *camp.Foray, rank int) string {
	terms := prose.Term(rank, "rank") + prose.Term(foray.Roll.Band.Game, words.Spaced(foray.Roll.Name))
	return prose.If(terms == "", "", strings.TrimSpace(terms)+" = "+strconv.Itoa(foray.GameTotal))
}

func tellInjury(v *prose.Voice, hunter *camp.Hunter, foray *camp.Foray) []reply.Line {
	mishap := v.Phrase("a bad fall", "a nasty stumble", "a bad slip", "a hard tumble", "a misjudged leap")
	limit := prose.OrLess(foray.Escape.Target)
	if band := foray.Roll.Band; band.GrievousLuck > 0 {
		v.Uses(hunter, camp.Percentile, sheet.Luck)
		limit += fmt.Sprintf(", %d × Luck %d%s", band.GrievousLuck, hunter.Percentile.Luck, prose.Term(band.GrievousOver, ""))
	}
	return []reply.Line{
		Thrown(reply.Hurt, fmt.Sprintf("%s, %d damage", mishap, foray.Damage.Total), foray.Damage),
		Tested(foray.Escape, prose.If(foray.Grievous(), "a grievous wound", "nothing worse")).Needing(limit),
	}
}
