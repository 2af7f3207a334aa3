package dressing

import (
	"slices"
	"strings"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/configs/words"
	"huntbot/rules/camp"
)

// mostAtOnce keeps kill:all quick however many carcasses have piled up.
const mostAtOnce = 25

const everyKill = "all"

func (t task) suggest(in engine.Input, typed string) (suggestions []engine.Suggestion) {
	lots := t.mentioning(in, typed)
	offersAll := len(lots) > 1
	if typed != "" {
		offersAll = strings.HasPrefix(everyKill, words.Fold(typed))
	}
	if offersAll {
		suggestions = append(suggestions, engine.Suggestion{Label: everyKill, Value: everyKill})
	}
	for _, lot := range lots {
		label := prose.Heading(lot.Tag) + prose.Lot(lot) + ", " + prose.Keeps(in.Camp.Day(), lot.LastDay)
		suggestions = append(suggestions, engine.Suggestion{Label: label, Value: prose.Label(lot.Tag)})
	}
	return suggestions
}

func (t task) mentioning(in engine.Input, typed string) []camp.Lot {
	latest := t.queue.Latest(in.Saved, in.Camp.Day(), engine.Searched(typed))
	return ask.Mentioning(latest, typed, prose.Lot)
}

// find lists the lots that typed asks for, in the order killed, and says whether it left some.
func (t task) find(in engine.Input, typed string) (lots []camp.Lot, more bool, err error) {
	today := in.Camp.Day()
	label, isLabel := ask.ParseLabel(typed)
	switch {
	case typed == "":
		lots = t.queue.Latest(in.Saved, today, 1)
	case words.Fold(typed) == everyKill:
		lots = t.queue.Latest(in.Saved, today, mostAtOnce+1)
	case isLabel:
		lots = t.queue.Labelled(in.Saved, label, mostAtOnce+1)
	default:
		lots = t.mentioning(in, typed)
		lots = lots[:min(1, len(lots))]
	}
	if len(lots) == 0 {
		return nil, false, t.refuseNone(in, typed)
	}
	if latest := lots[0]; latest.LastDay < today {
		return nil, false, reply.Refuse("That kill (%s) spoiled after day %d, and it is now day %d. `/hunt` for a fresh one.",
			prose.Lot(latest), latest.LastDay, today)
	}
	lots = slices.DeleteFunc(lots, func(lot camp.Lot) bool { return lot.LastDay < today })
	more = len(lots) > mostAtOnce
	lots = lots[:min(len(lots), mostAtOnce)]
	slices.Reverse(lots)
	return lots, more, nil
}

// settledBy is the entry that did the work on what a button names.
func (t task) settledBy(r saved.Reader, named string) int {
	label, _ := ask.ParseLabel(named)
	return t.queue.SettledBy(r, label)
}

func (t task) refuseNone(in engine.Input, typed string) error {
	if t.Task == camp.Butchering && !in.Book.Butchering.Required {
		return reply.Refuse("Under this campaign's house rules, food goes straight into the larder. See it with `/larder show`.")
	}
	if label, isLabel := ask.ParseLabel(typed); isLabel {
		if entry := t.queue.SettledBy(in.Saved, label); entry > 0 {
			return reply.Refuse("That kill was already %s, in entry %d. `/log show entry:%d` has it.", t.done, entry, entry)
		}
	}
	refusal := reply.Refuse("No kill “%s” is waiting to be %s. "+
		"Pick one from the suggestions for `kill`, or leave it out for the latest.", typed, t.done)
	if typed == "" || words.Fold(typed) == everyKill {
		refusal = reply.Refuse("No fresh kill is waiting to be %s. "+
			"`/hunt` first, or name one made elsewhere: `/%s animal:deer`.", t.done, t.Task)
	}
	if t.Task == camp.Skinning {
		refusal.Reason += " Birds have no hide."
	}
	return refusal
}
