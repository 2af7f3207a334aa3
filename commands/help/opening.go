package help

import (
	"fmt"
	"slices"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/configs/words"
	"huntbot/rules/camp"
)

// opening is what the asker can do next, in one phone screen. The first step is in the headline, where a phone can tap it.
func opening(in engine.Input) reply.Reply {
	greeting := "Feed your party."
	steps := forNewcomer(in)
	if in.Asker.GM {
		greeting = fmt.Sprintf("You are a GM, and it is day %d.", in.Camp.Day())
		steps = forGM(in)
	} else if hunter, hasSheet := ask.LastUsed(in); hasSheet {
		greeting = fmt.Sprintf("You play %s, and it is day %d.", hunter.Name, in.Camp.Day())
		steps = forPlayer
	}
	steps = append(waitingFor(in), steps...)
	var rest reply.Section
	for _, step := range steps[1:] {
		rest.Lines = append(rest.Lines, bullet(step))
	}
	return reply.Reply{
		Outcome:  greeting + " " + steps[0],
		Sections: []reply.Section{rest},
		Next:     []string{reply.Marked("For any rule, pick a `topic` in `/help`.")},
		Private:  true,
	}
}

func forNewcomer(in engine.Input) []string {
	weapon := prose.A(words.Spaced(in.Book.Assumed.Weapon))
	return []string{
		reply.Text("Tap `/hunt` and send it: it rolls at once."),
		reply.Text("`/forage` and `/fish` find food with no weapon."),
		reply.Text("`/hunter set` saves your character, with a form. Until then you hunt with %s and ordinary scores.", weapon),
		reply.Text("`/odds` shows your chances, and what is assumed."),
		reply.Text("`/larder show` is the party's food. A person-day feeds one person for a day."),
	}
}

var forPlayer = []string{
	reply.Text("`/hunt`, `/forage` or `/fish` is your turn."),
	reply.Text("`/odds` shows your chances."),
	reply.Text("`/larder show` is the party's food."),
	reply.Text("`/hunter set` opens your sheet, to change it or your job."),
	reply.Text("`/log show` catches you up."),
}

func forGM(in engine.Input) []string {
	if in.Camp.DaysAreKept() {
		return []string{
			reply.Text("`/day` plays the next day."),
			reply.Text("Add `terrain` to `/day` to move on, or `halt` to stock up."),
			reply.Text("`/plan` says if the food will last."),
			reply.Text("`/larder show` is the party's food."),
			reply.Text("`/undo` takes anything back."),
			reply.Text("`/help topic:journey` has more."),
		}
	}
	return []string{
		reply.Text("`/day` plays a day of travel, with no setting up."),
		reply.Text("`/campaign set` says where the party is, and the season."),
		reply.Text("`/party` posts a card where each player can Join."),
		reply.Text("`/odds` shows a hunt's chances, and what is assumed."),
		reply.Text("`/plan` says what food to carry."),
		reply.Text("`/undo` takes anything back."),
		reply.Text("`/help topic:journey` takes you through a trip."),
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
		lines = append(lines, reply.Text("A player's roll waits for your `/log confirm`."))
	}
	wounded := func(w camp.Wounded) bool {
		return slices.ContainsFunc(w.Party, func(p camp.Pursuer) bool { return mayAct(p.Owner) })
	}
	if slices.ContainsFunc(saved.Wounded.Latest(in.Saved, today, searched), wounded) {
		lines = append(lines, reply.Text("`/track wounded` goes after your wounded game."))
	}
	stalked := func(s camp.Stalked) bool { return slices.ContainsFunc(s.People, mayAct) }
	if slices.ContainsFunc(saved.Stalked.Latest(in.Saved, today, searched), stalked) {
		lines = append(lines, reply.Text("`/track stalked` settles your shot."))
	}
	if kills := in.Saved.Backlog(today).GoodOn(today); kills > 0 {
		lines = append(lines, reply.Text("`/butcher` makes food of %s.", prose.Count(kills, "kill")))
	}
	return lines
}

func bullet(text string) reply.Line { return reply.Line{Text: "• " + text} }
