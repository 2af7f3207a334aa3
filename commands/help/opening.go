package help

import (
	"fmt"
	"slices"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/rules/camp"
)

// opening is what the asker can do next, in one phone screen.
func opening(in engine.Input) reply.Reply {
	r := reply.Reply{Private: true, Next: []string{reply.Marked("For any rule, pick a `topic` in `/help`.")}}
	hunter, hasSheet := ask.LastUsed(in)
	switch {
	case in.Asker.GM:
		r.Outcome = fmt.Sprintf("You are a GM, and it is day %d", in.Camp.Day())
		r.Sections = []reply.Section{steps("", forGM(in)...)}
	case hasSheet:
		r.Outcome = fmt.Sprintf("You play %s, and it is day %d", hunter.Name, in.Camp.Day())
		r.Sections = []reply.Section{steps("", forPlayer...)}
	default:
		r.Outcome = "Feed your party: hunt, forage and fish"
		r.Sections = []reply.Section{steps("", forNewcomer...)}
	}
	if waiting := waitingFor(in); len(waiting) > 0 {
		r.Sections = slices.Insert(r.Sections, 0, steps("Waiting for you", waiting...))
		r.Sections[1].Title = "Any time"
	}
	return r
}

var (
	forNewcomer = []string{
		"Tap `/hunt` and send it. It rolls at once, and buttons offer what comes next.",
		"`/forage` and `/fish` find food with no weapon.",
		"`/hunter set` saves your character's name and weapon.",
		"`/larder show` is the party's food. A person-day feeds one person for a day.",
	}
	forPlayer = []string{
		"`/hunt`, `/forage` or `/fish` is your turn.",
		"`/odds` shows your chances.",
		"`/larder show` is the party's food.",
		"`/hunter set` changes your sheet, or your job on the road.",
		"`/log show` catches you up.",
	}
)

func forGM(in engine.Input) []string {
	if in.Camp.DaysAreKept() {
		return []string{
			"`/day` plays the next day. Add `terrain` to move on, or `halt` to stock up.",
			"`/plan` says if the food will last.",
			"`/larder show` is the party's food.",
			"`/undo` takes anything back.",
			"`/help topic:journey` has more.",
		}
	}
	return []string{
		"`/day` plays a day of travel: everyone finds food, then eats. It needs no setting up.",
		"`/campaign set` says where the party is, and the season.",
		"`/hunter set` saves a character, and `/hunt` rolls for one.",
		"`/plan` says what food to carry.",
		"`/undo` takes anything back.",
		"`/help topic:journey` takes you through a trip.",
	}
}

// waitingFor lists the latest of each kind of thing that the asker could settle now.
func waitingFor(in engine.Input) (lines []string) {
	const recent = 25
	searched := recent
	if in.Asker.GM {
		searched = 1 // any animal is theirs to settle
	}
	today := in.Camp.Day()
	mayAct := func(owner int) bool { return in.Asker.GM || owner == in.Asker.Number }
	if in.Asker.GM && in.Saved.AnyUnconfirmed() {
		lines = append(lines, "`/log confirm` allows a player's roll.")
	}
	wounded := func(w camp.Wounded) bool {
		return slices.ContainsFunc(w.Party, func(p camp.Pursuer) bool { return mayAct(p.Owner) })
	}
	if slices.ContainsFunc(saved.Wounded.Latest(in.Saved, today, searched), wounded) {
		lines = append(lines, "`/track wounded` goes after your wounded game.")
	}
	stalked := func(s camp.Stalked) bool { return slices.ContainsFunc(s.People, mayAct) }
	if slices.ContainsFunc(saved.Stalked.Latest(in.Saved, today, searched), stalked) {
		lines = append(lines, "`/track stalked` settles your shot.")
	}
	if kills := in.Saved.Backlog(today).GoodOn(today); kills > 0 {
		lines = append(lines, "`/butcher` makes food of "+prose.Count(kills, "kill")+".")
	}
	return lines
}

func steps(title string, texts ...string) reply.Section {
	section := reply.Section{Title: title}
	for _, text := range texts {
		section.Lines = append(section.Lines, bullet(text))
	}
	return section
}

func bullet(text string) reply.Line { return reply.Line{Text: "• " + reply.Marked(text)} }
