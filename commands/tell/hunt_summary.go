package tell

import (
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
)

// summary has a line for each group that met game or harm, and one for all the rest.
func (o *Outing) summary(e camp.Expedition) (lines []reply.Line) {
	var luckless []string
	for _, group := range o.Hunt.Groups {
		own := slices.DeleteFunc(slices.Clone(e.Attempts), func(a camp.Attempt) bool { return a.Group[0] != group[0] })
		brief := inBrief(own)
		switch {
		case len(o.Hunt.Groups) == 1 && len(own) > 1:
			return []reply.Line{tallyAttempts(own)}
		case brief == "":
			luckless = append(luckless, prose.Names(group)...)
		default:
			lines = append(lines, reply.Line{Icon: reply.Shot, Text: prose.And(prose.Names(group)...) + ": " + brief})
		}
	}
	if len(luckless) > 0 {
		lines = append(lines, reply.Line{Icon: reply.Fail, Text: strings.Join(luckless, ", ") + ": nothing"})
	}
	return lines
}

// tallyAttempts counts the attempts that found game. The outcome has what came of them, unless it had too many kinds to name.
func tallyAttempts(attempts []camp.Attempt) reply.Line {
	found := 0
	var killed prose.Bag
	for _, attempt := range attempts {
		if attempt.Found {
			found++
		}
		if kill := attempt.Kill; kill != nil {
			killed.Add(kill.Count, kill.Species)
		}
	}
	if found == 0 {
		return reply.Line{Icon: reply.Fail, Text: "Nothing in " + prose.Count(len(attempts), "attempt")}
	}
	text := fmt.Sprintf("Game found in %d of %d attempts", found, len(attempts))
	if killed.IsCounted() {
		text += ": " + killed.List()
	}
	return reply.Line{Icon: reply.Pass, Text: text}
}

// inBrief says in a few words what attempts came to, or is empty if they came to nothing.
func inBrief(attempts []camp.Attempt) string {
	var killed, wounded, stalked prose.Bag
	var harm injury
	food := 0
	for _, attempt := range attempts {
		if kill := attempt.Kill; kill != nil {
			food += kill.Food
			killed.Add(kill.Count, kill.Species)
		}
		if attempt.Wounded != nil {
			wounded.Add(1, attempt.Wounded.Species)
		}
		if attempt.Approach != nil {
			stalked.Add(1, attempt.Approach.Animal.Species)
		}
		harm.add(&attempt)
	}
	parts := []string{
		prose.If(len(killed) > 0, fmt.Sprintf("%v, for %d", killed, food), ""),
		prose.If(len(wounded) > 0, wounded.String()+" wounded", ""),
		prose.If(len(stalked) > 0, stalked.String()+" in bowshot", ""),
		prose.If(harm.Damage > 0, fmt.Sprintf("takes %d damage", harm.Damage), ""),
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; ")
}
