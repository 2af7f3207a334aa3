package ask

import (
	"fmt"
	"slices"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
)

// CheckAttempts refuses more attempts than any of a group has left today.
func CheckAttempts(in engine.Input, group Group, attempts int) error {
	limit := in.Camp.HuntsPerDay
	if limit == 0 {
		return nil
	}
	var spent []string
	for _, member := range group {
		left := limit - in.Camp.Used(&member.Hunter).Attempts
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
func CheckHours(in engine.Input, member *Member, attempts, minutes int) {
	CheckNewcomer(in)
	if !in.Notes.Settled() {
		return
	}
	spent := 0
	if in.Camp.DaysAreKept() {
		spent = in.Camp.Used(&member.Hunter).Minutes
	}
	hours := in.Camp.Rules.Day.Hours
	if !camp.Overruns(hours, spent, attempts, minutes) {
		return
	}
	in.Notes.RestsOn("day.hours")
	total := spent + attempts*minutes
	switch {
	case max(minutes, spent) >= camp.WholeDay:
		in.Notes.NeedsConfirm("more than a day's work")
	case spent > 0:
		in.Notes.NeedsConfirm(fmt.Sprintf("%s today, where a player has %s", prose.Duration(total), prose.Count(hours, "hour")))
	default:
		in.Notes.NeedsConfirm(fmt.Sprintf("%s, where a player has %s", prose.Duration(total), prose.Count(hours, "hour")))
	}
}

// CheckNewcomer notes a player who may have erased themselves today to get back their hunts, hours or first sheet.
func CheckNewcomer(in engine.Input) {
	isLimited := in.Notes.Settled() || in.Camp.HuntsPerDay > 0
	if isLimited && in.Camp.MayHaveWorked(in.Asker.Number) {
		in.Notes.AlwaysNeedsConfirm("a newcomer, on a game day when someone has erased themselves")
	}
}

// checkPresent notes a roll for a saved hunter who is away, and so eats nothing from the larder.
func checkPresent(in engine.Input, key string) {
	if !in.Notes.Settled() {
		return
	}
	if hunter, found := in.Camp.Roster.Find(key); found && hunter.Away {
		in.Notes.NeedsConfirm("a roll for " + hunter.Name + ", who is away")
	}
}

// CheckPursuers notes a roll for any of a player's pursuers who has since gone away, whatever they are now called.
func CheckPursuers(in engine.Input, party []camp.Pursuer) {
	if !in.Notes.Settled() {
		return
	}
	for _, hunter := range in.Camp.SheetsOf(in.Asker.Number) {
		pursues := func(p camp.Pursuer) bool { return p.Name == hunter.Name || slices.Contains(hunter.Formerly, p.Name) }
		if slices.ContainsFunc(party, pursues) {
			checkPresent(in, hunter.Key)
		}
	}
}

// KeepToLimit leaves behind those who have no hunts left today, and refuses more attempts than another has.
func (o *Outing) KeepToLimit() error {
	c := o.in.Camp
	if c.HuntsPerDay == 0 {
		return nil
	}
	const why = "no hunts left today"
	hasNoneLeft := func(m *Member) bool { return c.Used(&m.Hunter).Attempts >= c.HuntsPerDay }
	everyone := slices.Concat(o.Fit...)
	o.leaveBehind(why, hasNoneLeft)
	var errands []camp.Errand
	for _, errand := range o.Errands {
		member := o.Members.Member(errand.Hunter)
		everyone = append(everyone, member)
		if hasNoneLeft(member) {
			o.stay(why, member.Name)
		} else {
			errands = append(errands, errand)
		}
	}
	o.Errands = errands
	if !o.hasAnyone() {
		return CheckAttempts(o.in, everyone, o.Hunt.Plan.Attempts)
	}
	return CheckAttempts(o.in, slices.Concat(o.Fit...), o.Hunt.Plan.Attempts)
}
