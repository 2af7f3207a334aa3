package hunting

import (
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/pantry"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules"
	"huntbot/store"
)

// mostAtOnce keeps kill:all quick however many carcasses have piled up.
const mostAtOnce = 25

const everyKill = "all"

var (
	animalElsewhere = call.NewText(call.Option{Name: "animal", Label: "animal", Help: "For a kill made elsewhere: the animal", Suggest: SuggestAnimal})
	foodElsewhere   = call.NewInt(call.Option{Name: "food", Help: "For a kill made elsewhere: its listed person-days", Min: 1, Max: 10_000})
)

func (t Task) option() call.Text {
	return call.NewText(call.Option{Name: "kill", Label: "kill", Help: "Which kill, or all; by default the latest", Suggest: func(c *call.Call, typed string) (suggestions []call.Suggestion) {
		lots := t.mentioning(c, typed)
		if len(lots) > 1 && typed == "" || typed != "" && strings.HasPrefix(everyKill, words.Fold(typed)) {
			suggestions = append(suggestions, call.Suggestion{Label: everyKill, Value: everyKill})
		}
		for _, lot := range lots {
			label := call.Label(lot.Key)
			suggestions = append(suggestions, call.Suggestion{Label: label + ": " + lot.Value.What + ", " + pantry.Keeps(c, lot.Value.LastDay), Value: label})
		}
		return suggestions
	}})
}

func (t Task) mentioning(c *call.Call, typed string) []store.Record[pantry.Lot] {
	return slices.DeleteFunc(t.waiting.Unspoilt(c.Campaign, call.Searched(typed)), func(lot store.Record[pantry.Lot]) bool {
		return !strings.Contains(words.Fold(call.Label(lot.Key)+" "+lot.Value.What), words.Fold(typed))
	})
}

// find lists the lots that typed asks for, in the order killed, and says whether it left some.
func (t Task) find(c *call.Call, typed string) (lots []store.Record[pantry.Lot], more bool, err error) {
	first, last, isLabel := call.Keys(typed)
	switch {
	case typed == "":
		lots = t.waiting.Unspoilt(c.Campaign, 1)
	case words.Fold(typed) == everyKill:
		lots, typed = t.waiting.Unspoilt(c.Campaign, mostAtOnce+1), ""
	case isLabel:
		lots = slices.Collect(t.waiting.Between(c.Campaign, first, last, mostAtOnce+1))
	default:
		lots = t.mentioning(c, typed)
		lots = lots[:min(1, len(lots))]
	}
	switch {
	case len(lots) > 0 && lots[0].Value.LastDay < c.Day():
		return nil, false, reply.Refuse("That kill (%s) spoiled after day %d, and it is now day %d. `/hunt` for a fresh one.", lots[0].Value.What, lots[0].Value.LastDay, c.Day())
	case len(lots) > 0:
		more, lots = len(lots) > mostAtOnce, lots[:min(len(lots), mostAtOnce)]
		slices.Reverse(lots)
		return lots, more, nil
	case t == Butcher && !c.Book.Butchering.Required:
		return nil, false, reply.Refuse("Under this campaign's house rules, food goes straight into the larder. See it with `/larder show`.")
	case isLabel && t.waiting.ChangedBy(c.Campaign, first) > 0:
		entry := t.waiting.ChangedBy(c.Campaign, first)
		return nil, false, reply.Refuse("That kill was already %s, in entry %d. `/log show entry:%d` has it.", t.done, entry, entry)
	}
	refusal := reply.Refuse("No kill “%s” is waiting to be %s. Pick one from the suggestions for `kill`, or leave it out for the latest.", typed, t.done)
	if typed == "" {
		refusal = reply.Refuse("No fresh kill is waiting to be %s. `/hunt` first, or name one made elsewhere: `/%s animal:deer`.", t.done, t.Name)
	}
	if t == Skin {
		refusal.Reason += " Birds have no hide."
	}
	return nil, false, refusal
}

// killedElsewhere makes up a lot, with no key, for a kill that the bot did not roll.
func (s Systems) killedElsewhere(c *call.Call, task Task) ([]store.Record[pantry.Lot], error) {
	system, animal := s.InPlay(c), rules.Animal{Name: "carcass", Size: c.Book.OA.UnknownSize}
	known := false
	if name := animalElsewhere.Value(c); name != "" {
		animal, known = Named(c, name, animal.Size)
	}
	if task == Skin && !animal.HasHide() {
		return nil, reply.Refuse("Birds have no hide. `/butcher` the %s instead.", animal.Name)
	}
	food := foodElsewhere.Or(c, 0)
	if food == 0 && system.Worth != nil {
		food = system.Worth(c, animal)
	}
	if food == 0 {
		c.Consult("sizes", string(animal.Size))
		if food = c.Book.Sizes.Of(animal.Size).Food; !known && task == Butcher {
			c.Assume(SizeWord(animal.Size) + " size")
		}
	}
	if !c.IsGM() {
		c.HoldForGM()
	}
	return []store.Record[pantry.Lot]{{Value: pantry.NewLot(c, system.Name, pantry.Climate(c), animal, 1, food)}}, nil
}
