package roster

import (
	"slices"
	"strings"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules/sheet"
)

// A submission is a form's answers, as the /hunter set that would do the same.
type submission struct {
	edit
	purpose
	typed engine.Typed
	// emptied is the fields that go back to blank, which no option can say.
	emptied []ask.Field
	unused  []string
	waits   bool
}

func sendForm(in engine.Input, draft reply.Draft) (reply.Reply, error) {
	s := &submission{purpose: purposeOf(draft.About), typed: engine.Typed{}}
	if err := s.read(in, draft.Answers); err != nil {
		return reply.Reply{}, err
	}
	in.Typed = s.typed
	r, err := engine.Steps(s.ask, edit.play, s.tell)(in)
	if err != nil {
		return r, err
	}
	if s.how != joining {
		return r, nil
	}
	if s.waits { // it stays public for a GM, whose Confirm cannot reach the party's card
		r.Buttons = append(r.Buttons, reply.Button{Label: "Party", Command: partyName, Group: reply.TurnGroup})
		return r, nil
	}
	r.Private = true
	in.Camp.Roster.Put(s.now)
	in.Notes = new(*in.Notes) // the party's small print is not the sheet's
	in.Typed = nil
	card, err := showParty(in)
	r.Card = &reply.CardUpdate{Restated: &card, Buttons: card.Buttons}
	return r, err
}

func (s *submission) ask(in engine.Input) (edit, error) {
	if err := s.apply(in, ask.RosterOf(in)); err != nil {
		return s.edit, err
	}
	for _, field := range s.emptied {
		delete(s.now.Fields, field.Key())
	}
	s.review(in)
	s.onlyLooks = !s.isNew && len(s.changes()) == 0
	return s.edit, nil
}

func (s *submission) tell(e edit, saved sheet.Sheet, v *prose.Voice) reply.Reply {
	const named = 6
	s.waits = v.Waits
	r := e.tell(saved, v)
	if len(s.unused) > 0 {
		r.Notes = append(r.Notes, "Not used: "+prose.UpTo(named, s.unused))
	}
	return r
}

func (s *submission) read(in engine.Input, answers map[string]reply.Answer) error {
	if err := s.findSheet(in, answers[name.Name]); err != nil {
		return err
	}
	if s.isNew { // it has all that the form showed
		answers = afresh(answers)
	}
	if s.how == joining {
		s.typed[away.Name] = engine.No
	}
	if err := s.readMenu(ask.Weapon, answers[ask.Weapon.Name], in.Book.WeaponNames); err != nil {
		return err
	}
	if err := s.readMenu(ask.Job, answers[ask.Job.Name], ask.Job.Choices); err != nil {
		return err
	}
	if err := s.readSkills(answers[skillsField]); err != nil {
		return err
	}
	return s.readScores(answers[scoresField])
}

// findSheet finds the sheet that the form was filled in from, whatever it is now called, unless the name means another.
func (s *submission) findSheet(in engine.Input, answer reply.Answer) (err error) {
	if s.since != 0 && !answer.Changed() {
		s.was, err = s.sheet(in)
		return err
	}
	all := ask.RosterOf(in)
	typed := words.Clean(answer.Now)
	if _, savedWithQuotes := all.Called(typed); !savedWithQuotes {
		typed = words.Unquote(typed)
	}
	typed, err = name.Parse(typed)
	switch {
	case err != nil:
	case typed == "":
		err = reply.Refuse("A hunter needs a name. Type one under Name.")
	case s.how == editing:
		s.typed[rename.Name] = typed
		s.was, err = s.sheet(in)
	default:
		in.Typed = engine.Typed{name.Name: typed}
		err = s.findOrStart(in, all)
	}
	return err
}

func (s *submission) readMenu(field ask.Field, answer reply.Answer, choices []string) (err error) {
	switch {
	case !answer.Changed():
	case answer.Now == "":
		s.emptied = append(s.emptied, field)
	default:
		s.typed[field.Name], err = field.Choose(words.Cut(words.Clean(answer.Now), words.LongestName), choices)
	}
	return err
}

func (s *submission) readSkills(answer reply.Answer) error {
	for tick := range strings.SplitSeq(answer.Now, reply.Between) {
		if tick != "" && !slices.ContainsFunc(skills, func(known skill) bool { return known.Name == tick }) {
			return reply.Refuse("Skills cannot be “%s”. Tick those in its menu.", words.Cut(words.Clean(tick), 20))
		}
	}
	for _, skill := range skills {
		ticked := skill.isAmong(answer.Now)
		if ticked != skill.isAmong(answer.Was) && ticked != skill.isOn(s.was) {
			s.typed[skill.Name] = prose.If(ticked, skill.on, skill.off)
		}
	}
	return nil
}

// readScores takes each score by itself, so that changing one does not put back the others.
func (s *submission) readScores(answer reply.Answer) error {
	if !answer.Changed() {
		return nil
	}
	now, err := ask.ReadScores(answer.Now)
	if err != nil {
		return err
	}
	was, _ := ask.ReadScores(answer.Was) // it is of our own writing, or else nothing
	s.unused = now.Unused
	for _, field := range ask.ScoreFields {
		switch value := now.Values[field.Key()]; value {
		case was.Values[field.Key()]:
		case "":
			s.emptied = append(s.emptied, field)
		default:
			s.typed[field.Name] = value
		}
	}
	return nil
}
