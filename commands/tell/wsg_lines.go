package tell

import (
	"fmt"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/sheet"
	"huntbot/rules/wsg"
)

func guideLines(v *prose.Voice, o *Outing, attempt camp.Attempt) []reply.Line {
	e := attempt.Encounter
	if e == nil {
		return []reply.Line{Tested(attempt.Search, v.Phrase(blanks...))}
	}
	restsOnVolley(v, attempt.Group)
	v.RestsOn("sizes", string(e.Game.Size))
	v.RestsOn("animals", e.Animal.Name)

	all := []reply.Line{Tested(attempt.Search, v.Phrase(signs...))}
	for _, check := range e.Checks {
		all = append(all, tellProficiency(attempt.Group, check, v.Rules.WSG.Volley.SkilledHit))
	}
	all = append(all, tellHerd(e, o.Hunt.Game.Name), tellVolley(attempt))
	if attempt.Wounded != nil {
		v.RestsOn("larder.animals_wait_days")
		v.RestsOn("wsg.pursuit", prose.If(attempt.Wounded.Enraged(), "enraged", "panicked"))
		for _, hunter := range attempt.Group {
			v.Consults(hunter, camp.WSG, sheet.AC5)
		}
	}
	return all
}

func tellProficiency(group camp.Group, check wsg.Check, worth int) reply.Line {
	name := group[check.Hunter].Name
	if check.Unrolled {
		return reply.Line{Icon: reply.Fail, Text: name + " has too many companions for skill to help"}
	}
	whose := prose.If(len(group) == 1, "", name+"'s ")
	bonus := prose.If(worth == 2, "hits doubled", fmt.Sprintf("hits ×%d", worth))
	return Tested(check.Test, whose+prose.If(check.Passed, bonus, "skill fails"))
}

func tellHerd(e *camp.Encounter, asked string) reply.Line {
	herd := prose.AnimalsInWords(e.Herd.Total, e.Animal)
	if e.Herd.Total == 1 {
		herd = "a lone " + e.Animal.Name
	}
	text := fmt.Sprintf("%s, %v yards", herd, e.Game.Yards)
	if e.Target.Hits > 1 && len(e.Shots) > 0 {
		text += "; " + prose.Count(e.Target.Hits, "hit") + " to kill"
	}
	if asked != "" && asked != e.Animal.Name {
		text += fmt.Sprintf(" (no %s, as the die gives %s game)", asked, prose.Size(e.Game.Size))
	}
	return Rolled(reply.Game, text, e.GameRoll).And(sumOf(e.Herd))
}

func tellVolley(attempt camp.Attempt) reply.Line {
	group := attempt.Group
	e := attempt.Encounter
	if len(e.Shots) == 0 {
		return reply.Line{Icon: reply.Fail, Text: "No weapon reaches that far"}
	}
	var shots []dice.Test
	for _, shot := range e.Shots {
		shots = append(shots, shot.Test)
	}
	hitters := prose.Names(whoHit(attempt))
	line := series(reply.Shot, "", shots...).Needing(prose.OrMore(e.Shots[0].Target))
	switch {
	case len(hitters) == 0:
		line.Icon = reply.Fail
		line.Text = prose.If(len(group) == 1, "a miss", group[e.Shooter(e.Shots[0])].Name+" misses")
		line.Text += prose.If(e.Herd.Total == 1, ", and it flees", ", and they flee")
	case len(group) == 1:
		line.Text = tellBag(e)
	default:
		line.Text = prose.And(hitters...) + prose.If(len(hitters) == 1, " hits; ", " hit; ") + tellBag(e)
	}
	line.Text += prose.If(e.OutOfMissiles, "; no missiles are left", "")
	return line
}

// tellBag says what became of each animal: "one falls, one is hurt, two flee".
func tellBag(e *camp.Encounter) string {
	var fates []string
	fate := func(animals int, one, several string) {
		switch {
		case animals == 0:
		case e.Herd.Total == 1:
			fates = append(fates, "it "+one)
		default:
			fates = append(fates, prose.Number(animals)+" "+prose.If(animals == 1, one, several))
		}
	}
	fate(e.Bag.Killed, "falls", "fall")
	fate(e.Bag.Wounded, "is hurt", "are hurt")
	if e.AtKills {
		fate(e.Bag.Escaped, "is spared", "are spared")
	} else {
		fate(e.Bag.Escaped, "flees", "flee")
	}
	return strings.Join(fates, ", ")
}
