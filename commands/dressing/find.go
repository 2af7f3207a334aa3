package dressing

import (
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/configs/words"
	"huntbot/rules"
	"huntbot/rules/camp"
)

// mostAtOnce keeps kill:all quick however many carcasses have piled up.
const mostAtOnce = 25

const everyKill = "all"

func describe(lot camp.Lot) string { return prose.Animals(lot.Count, lot.Species) }

func (t task) suggest(in call.Input, typed string) (suggestions []call.Suggestion) {
	lots := t.mentioning(in, typed)
	offersAll := len(lots) > 1
	if typed != "" {
		offersAll = strings.HasPrefix(everyKill, words.Fold(typed))
	}
	if offersAll {
		suggestions = append(suggestions, call.Suggestion{Label: everyKill, Value: everyKill})
	}
	for _, lot := range lots {
		label := saved.Heading(lot.Tag) + describe(lot) + ", " + prose.Keeps(in.Settings.Day(), lot.LastDay)
		suggestions = append(suggestions, call.Suggestion{Label: label, Value: saved.Label(lot.Tag)})
	}
	return suggestions
}

func (t task) mentioning(in call.Input, typed string) []camp.Lot {
	latest := t.queue.Latest(in.Campaign, in.Settings.Day(), call.Searched(typed))
	return saved.Mentioning(latest, typed, describe)
}

// find lists the lots that typed asks for, in the order killed, and says whether it left some.
func (t task) find(in call.Input, typed string) (lots []camp.Lot, more bool, err error) {
	today := in.Settings.Day()
	label, isLabel := saved.ParseLabel(typed)
	switch {
	case typed == "":
		lots = t.queue.Latest(in.Campaign, today, 1)
	case words.Fold(typed) == everyKill:
		lots = t.queue.Latest(in.Campaign, today, mostAtOnce+1)
	case isLabel:
		lots = t.queue.Labelled(in.Campaign, label, mostAtOnce+1)
	default:
		lots = t.mentioning(in, typed)
		lots = lots[:min(1, len(lots))]
	}
	if len(lots) == 0 {
		return nil, false, t.refuseNone(in, typed)
	}
	if latest := lots[0]; latest.LastDay < today {
		return nil, false, reply.Refuse("That kill (%s) spoiled after day %d, and it is now day %d. `/hunt` for a fresh one.",
			describe(latest), latest.LastDay, today)
	}
	lots = slices.DeleteFunc(lots, func(lot camp.Lot) bool { return lot.LastDay < today })
	more = len(lots) > mostAtOnce
	lots = lots[:min(len(lots), mostAtOnce)]
	slices.Reverse(lots)
	return lots, more, nil
}

func (t task) refuseNone(in call.Input, typed string) error {
	if t.Task == camp.Butchering && !in.Book.Butchering.Required {
		return reply.Refuse("Under this campaign's house rules, food goes straight into the larder. See it with `/larder show`.")
	}
	if label, isLabel := saved.ParseLabel(typed); isLabel {
		if entry := t.queue.SettledBy(in.Campaign, label); entry > 0 {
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

// killedElsewhere makes up a lot for a kill that the bot did not roll.
func (t task) killedElsewhere(in call.Input, state *saved.Camp) ([]camp.Lot, error) {
	system := scene.ReadSystem(in)
	killed := rules.Animal{Name: "carcass"}
	if animal.In(in.Typed) {
		killed = scene.AnimalCalled(in, animal.Value(in.Typed))
	}
	if killed.Size == "" {
		killed.Size = in.Book.OA.UnknownSize
		in.Notes.RestsOn("oa.unknown_size")
		if t.Task == camp.Butchering && !food.In(in.Typed) {
			in.Notes.Assume(prose.Size(killed.Size) + " size")
		}
	}
	if t.Task == camp.Skinning && !killed.Species().HasHide() {
		return nil, reply.Refuse("Birds have no hide. `/butcher` the %s instead.", killed.Name)
	}
	if !food.In(in.Typed) {
		in.Notes.RestsOn("sizes", string(killed.Size), "food")
		if system == camp.Percentile {
			in.Notes.RestsOn("percentile.game_table")
		}
	}
	listed := food.Or(in.Typed, system.Worth(&state.Rules, killed))
	in.Notes.Claims(fmt.Sprintf("%s killed elsewhere, worth %s", prose.A(killed.Name), prose.Food(listed)))
	where := scene.Saved(in)
	scene.RestsOnKeeping(in.Notes, where)
	return []camp.Lot{state.NewLot(system, where, killed.Species(), 1, listed)}, nil
}
