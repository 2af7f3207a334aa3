package hunting

import (
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/store"
)

// A Quarry is an animal that waits for its hunters' next move.
type Quarry interface {
	// Describe names it and its hunters, for a list.
	Describe() string
	// Owners are the people who may act on it.
	Owners() []int
}

// A Pursuit is one kind of quarry and the command that settles it.
type Pursuit[T Quarry] struct {
	Kind    store.Kind[T]
	Command string
	// Action is the command's option for what to do, and has [Look] among its choices.
	Action string
	// None is the refusal when nothing waits.
	None string
	// Choices lists the moves, with lines that explain them.
	Choices func(T) (explanation []string, moves []Move)
}

// A Move is one thing to do about a quarry.
type Move struct {
	Action, Label string
	Style         reply.Style
}

// Look is the action that only shows a quarry's choices.
const Look = "look"

const (
	animalOption = "animal"
	// recentQuarry is how far back a command looks when it is not given a number.
	recentQuarry = 100
)

// Option declares the option that says which animal.
func (p *Pursuit[T]) Option(help string) call.Text {
	return call.NewText(call.Option{Name: animalOption, Label: "animal", Help: help, Suggest: func(c *call.Call, typed string) (suggestions []call.Suggestion) {
		for _, quarry := range p.recent(c, typed, call.MostSuggestions, c.IsGM()) {
			label := call.Label(quarry.Key)
			suggestions = append(suggestions, call.Suggestion{Label: label + ": " + quarry.Value.Describe(), Value: label})
		}
		return suggestions
	}})
}

// recent finds the latest quarry that mention typed: anyone's, or only the caller's.
func (p *Pursuit[T]) recent(c *call.Call, typed string, most int, anyones bool) (found []store.Record[T]) {
	typed = words.Fold(typed)
	for quarry := range p.Kind.Between(c.Campaign, "0", "999999999", recentQuarry) {
		if (anyones || slices.Contains(quarry.Value.Owners(), c.Me.Number)) &&
			(typed == "" || strings.Contains(words.Fold(call.Label(quarry.Key)+" "+quarry.Value.Describe()), typed)) {
			if found = append(found, quarry); len(found) == most {
				break
			}
		}
	}
	return found
}

// Find finds the quarry that typed numbers or names, and by default the caller's latest.
func (p *Pursuit[T]) Find(c *call.Call, typed string) (none store.Record[T], err error) {
	var found []store.Record[T]
	first, last, isLabel := call.Keys(typed)
	if isLabel {
		found = slices.Collect(p.Kind.Between(c.Campaign, first, last, 1))
	} else if found = p.recent(c, typed, 1, false); len(found) == 0 && c.IsGM() {
		found = p.recent(c, typed, 1, true)
	}
	switch {
	case len(found) == 0 && typed == "":
		return none, &reply.Refusal{Reason: reply.Marked(p.None)}
	case len(found) == 0 && isLabel && p.Kind.ChangedBy(c.Campaign, first) > 0:
		entry := p.Kind.ChangedBy(c.Campaign, first)
		return none, reply.Refuse("That animal was settled in entry %d. `/log show entry:%d` has it.", entry, entry)
	case len(found) == 0:
		return none, reply.Refuse("No animal “%s” is waiting for you. Pick one from the suggestions for `animal`, or leave it out for your latest.", typed)
	case !slices.Contains(found[0].Value.Owners(), c.Me.Number) && !c.IsGM():
		return none, reply.Refuse("That is the %s. Only its hunters or a GM can choose what to do.", found[0].Value.Describe())
	}
	return found[0], nil
}

// Offer gives r the buttons for the last of the open quarry, and a menu that reaches the others.
func (p *Pursuit[T]) Offer(r *reply.Reply, open []store.Record[T]) {
	if len(open) == 0 {
		return
	}
	button := func(quarry store.Record[T], move Move, group string) reply.Button {
		options := map[string]string{animalOption: call.Label(quarry.Key), p.Action: move.Action}
		return reply.Button{Label: move.Label, Style: move.Style, Command: p.Command, Options: options, Group: group}
	}
	served, others := open[len(open)-1], open[:len(open)-1]
	explanation, moves := p.Choices(served.Value)
	r.Next = append(r.Next, explanation...)
	var buttons []reply.Button
	for _, move := range moves {
		buttons = append(buttons, button(served, move, "quarry"))
	}
	for _, other := range others[max(0, len(others)-call.MostSuggestions):] {
		buttons = append(buttons, button(other, Move{Look, call.Label(other.Key) + ": " + other.Value.Describe(), reply.InMenu}, "menu"))
	}
	r.Buttons = append(buttons, r.Buttons...)
}

// OfferNext follows a settled quarry with the others from the same outing that the caller may act on.
func (p *Pursuit[T]) OfferNext(c *call.Call, r *reply.Reply, settled string) {
	entry, _, _ := strings.Cut(call.Label(settled), ".")
	first, last, _ := call.Keys(entry)
	anyones := c.IsGM()
	var open []store.Record[T]
	for quarry := range p.Kind.Between(c.Campaign, first, last, call.MostSuggestions+2) {
		if quarry.Key != settled && (anyones || slices.Contains(quarry.Value.Owners(), c.Me.Number)) {
			open = append(open, quarry)
		}
	}
	if slices.Reverse(open); len(open) > 0 {
		r.Next = append(r.Next, "Another animal is waiting.")
	}
	p.Offer(r, open)
}

// Show answers [Look].
func (p *Pursuit[T]) Show(c *call.Call, quarry store.Record[T]) reply.Reply {
	c.Unlogged()
	r := reply.Reply{Outcome: "The " + quarry.Value.Describe() + " is waiting", Tone: reply.Mixed}
	p.Offer(&r, []store.Record[T]{quarry})
	return r
}
