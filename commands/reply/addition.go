package reply

import (
	"slices"
	"strconv"
)

// A Joined is the card that an entry was added to: the entry that began it, and the message that shows it.
type Joined struct {
	Entry   int    `json:"entry"`
	Message string `json:"message"`
}

// A CardUpdate is what becomes of the message whose button was pressed.
type CardUpdate struct {
	// Buttons are those that still work, for a card that is otherwise left as it is.
	Buttons []Button
	// Whole, if set, replaces the card. It includes the press's result, if there is one.
	Whole *Reply
	// Restated, if set, replaces the card's words and buttons, however old or private it is. The press's result is still posted.
	Restated *Reply
}

// An Addition is an entry that was added to a card.
type Addition struct {
	Reply
	// Pursues marks a move against an animal that was waiting, which changes how the turn stands.
	Pursues bool
}

// With tells a reply and its additions as one turn, in the order played. It leaves the buttons and the totals to the caller.
// If the reply's outcome is passing, as a round of a pursuit is, the next round's takes its place.
func (r Reply) With(additions []Addition, passing bool) Reply {
	card := r.Clone()
	card.Totals = nil
	card.Buttons = nil
	card.ForGM = nil
	latest := -1
	for i, added := range additions {
		if added.Pursues {
			latest = i
		}
	}
	card.Sections = r.steps("")
	if latest >= 0 {
		card.then(additions[latest].Reply)
		card.Tone = additions[latest].Tone
	}
	if latest >= 0 && passing {
		card.Subject = additions[latest].Subject
		card.Outcome = additions[latest].Outcome
		if r.Entry > 0 {
			card.Sections = r.steps(r.Headline())
		}
	}
	for i, added := range additions {
		number := "#" + strconv.Itoa(added.Entry)
		switch {
		case i != latest:
			card.Sections = append(card.Sections, added.steps(added.Headline()+" · "+number)...)
		case len(added.Sections)+len(added.Totals) > 0: // the headline has its outcome
			card.Sections = append(card.Sections, added.steps("Then · "+number)...)
		default:
			card.Notes = append(card.Notes, "Pursuit ended in "+number)
		}
		card.Next = appendNew(card.Next, added.Next)
		card.Notes = appendNew(card.Notes, added.Notes)
		card.Caption = appendNew(card.Caption, added.Caption)
	}
	return card
}

// steps is a reply's dice and then its totals, under a title if there is one.
func (r Reply) steps(title string) []Section {
	sections := r.Clone().Sections
	if len(sections) == 0 || (title != "" && sections[0].Title != "") {
		sections = slices.Insert(sections, 0, Section{})
	}
	if title != "" {
		sections[0].Title = title
	}
	last := &sections[len(sections)-1]
	for _, total := range r.Totals {
		last.Lines = append(last.Lines, Line{Kind: total.Kind, Text: total.Text})
	}
	return slices.DeleteFunc(sections, func(s Section) bool { return s.Title == "" && len(s.Lines) == 0 })
}

func appendNew(texts, more []string) []string {
	for _, text := range more {
		if !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts
}

// then continues an outcome with another's, and names their subject once if they share it.
func (r *Reply) then(next Reply) {
	if r.Subject != "" && r.Subject == next.Subject {
		r.Outcome += ", then " + next.Outcome
	} else {
		r.Outcome += ". " + next.Headline()
	}
}
