package party

import (
	"fmt"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/rules/camp"
)

// CheckAttempts refuses more attempts than any of a group has left today, under a limit that is not 0.
func CheckAttempts(c *camp.Camp, limit int, group Group, attempts int) error {
	if limit == 0 {
		return nil
	}
	var spent []string
	for _, member := range group {
		left := limit - c.Used(&member.Hunter).Attempts
		switch {
		case left <= 0:
			spent = append(spent, member.Name)
		case left < attempts:
			return reply.Refuse("%s has %s left today, of the %d that this campaign allows. Lower `attempts`.",
				member.Name, prose.Count(left, "hunt"), limit)
		}
	}
	if len(spent) == 0 {
		return nil
	}
	return reply.Refuse("%s %s no hunts left today: this campaign allows %d a day, foraging and fishing included. "+
		"A GM starts the next day with `/day`.", prose.And(spent...), prose.If(len(spent) == 1, "has", "have"), limit)
}

// CheckHours notes attempts that take longer than a player has: for one command, or once days are kept, for the day.
func CheckHours(in call.Input, c *camp.Camp, member *Member, attempts, minutes int) {
	CheckNewcomer(in)
	if !in.Notes.Bound() {
		return
	}
	spent := 0
	if saved.DaysAreKept(in.Campaign) {
		spent = c.Used(&member.Hunter).Minutes
	}
	hours := c.Rules.Day.Hours
	if !camp.Overruns(hours, spent, attempts, minutes) {
		return
	}
	in.Notes.RestsOn("day.hours")
	total := spent + attempts*minutes
	switch {
	case max(minutes, spent) >= camp.WholeDay:
		in.Notes.Departs("more than a day's work")
	case spent > 0:
		in.Notes.Departs(fmt.Sprintf("%s today, where a player has %s", prose.Duration(total), prose.Count(hours, "hour")))
	default:
		in.Notes.Departs(fmt.Sprintf("%s, where a player has %s", prose.Duration(total), prose.Count(hours, "hour")))
	}
}

// CheckNewcomer notes a player who may have erased themselves today to get back their hunts, hours or first sheet.
func CheckNewcomer(in call.Input) {
	isLimited := in.Notes.Bound() || in.Settings.HuntsPerDay > 0
	if isLimited && in.Settings.MayHaveWorked(in.Asker.Number) {
		in.Notes.Claims("a newcomer, on a game day when someone has erased themselves")
	}
}
