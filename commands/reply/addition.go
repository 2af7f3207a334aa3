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

// With tells a reply and its additions as one turn, in the order played. It leaves the buttons and the larder to the caller.
// The headline only grows, by the end of each pursuit.
func (r Reply) With(additions []Addition) Reply {
	card := r.Clone()
	card.Sections = nil
	card.Totals = nil
	card.Buttons = nil
	card.ForGM = nil
	card.addSteps(r, "")
	subject := r.Subject
	for _, added := range additions {
		number := "#" + strconv.Itoa(added.Entry)
		title := added.Headline() + " · " + number
		if added.Pursues {
			card.Tone = added.Tone
		}
		if added.Pursues && !added.Passing {
			card.Outcome += added.after(subject)
			subject = added.Subject
			title = "Then · " + number
		}
		if added.Pursues && len(added.Sections) == 0 && !added.Has(ListedFood) { // the headline has all that there is to say
			card.Notes = append(card.Notes, "Pursuit ended in "+number)
			title = ""
		}
		card.addSteps(added.Reply, title)
		card.Offer = appendNew(card.Offer, added.Offer)
		card.Next = appendNew(card.Next, added.Next)
		card.Notes = appendNew(card.Notes, added.Notes)
		card.Caption = appendNew(card.Caption, added.Caption)
	}
	return card
}

// addSteps adds a part's dice and then its totals, under a title if there is one. A fight's damage waits for the card's end.
func (r *Reply) addSteps(part Reply, title string) {
	sections := part.Clone().Sections
	if len(sections) == 0 || (title != "" && sections[0].Title != "") {
		sections = slices.Insert(sections, 0, Section{})
	}
	if title != "" {
		sections[0].Title = title
	}
	last := &sections[len(sections)-1]
	for _, total := range part.Totals {
		if total.Kind == FightDamage {
			r.Totals = append(r.Totals, total)
		} else {
			last.Lines = append(last.Lines, Line{Kind: total.Kind, Text: total.Text})
		}
	}
	isEmpty := func(s Section) bool { return s.Title == "" && len(s.Lines) == 0 }
	r.Sections = append(r.Sections, slices.DeleteFunc(sections, isEmpty)...)
}

func appendNew(texts, more []string) []string {
	for _, text := range more {
		if !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts
}

// after is an outcome as it follows another's, with their subject named once if they share it.
func (r Reply) after(subject string) string {
	if subject != "" && subject == r.Subject {
		return ", then " + r.Outcome
	}
	return ". " + r.Headline()
}
