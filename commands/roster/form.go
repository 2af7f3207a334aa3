package roster

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules/camp"
	"huntbot/rules/sheet"
)

// The fields of the form that are not named after an option.
const (
	scoresField = "scores"
	skillsField = "skills"
)

// A purpose is what a form was opened for.
type purpose struct {
	// how is joining, editing, or else a bare /hunter set.
	how string
	// since is that of the sheet that the form was filled in from, or 0. Unlike a name, it never changes.
	since int
}

const (
	joining = "join"
	editing = "edit"
)

func purposeOf(about string) (p purpose) {
	how, since, _ := strings.Cut(about, "-")
	if how == joining || how == editing {
		p.how = how
	}
	p.since, _ = strconv.Atoi(since)
	return p
}

func (p purpose) about() string { return p.how + "-" + strconv.Itoa(p.since) }

func (p purpose) button(label string, style reply.Style) reply.Button {
	return reply.Button{Label: label, Command: setName, Group: reply.FormGroup, Style: style, Draft: reply.Draft{About: p.about()}}
}

// sheet finds the sheet that the purpose names.
func (p purpose) sheet(in engine.Input) (sheet.Sheet, error) {
	for _, hunter := range in.Camp.Roster.All() {
		if hunter.Since == p.since {
			return hunter, ask.MayActFor(in.Asker, hunter.Name, hunter.Owner)
		}
	}
	return sheet.Sheet{}, reply.Refuse("That hunter is no longer saved. `/hunter set` saves a new one.")
}

// A skill is a row of the Skills menu, and what ticking and unticking it saves.
type skill struct {
	ask.Field
	label, on, off string
}

var skills = []skill{
	{ask.Proficiency, "Hunting", "1", "0"},
	{ask.Forager, "Foraging", engine.Yes, engine.No},
	{ask.Fisher, "Fishing", engine.Yes, engine.No},
	{ask.Net, "A net", engine.Yes, engine.No},
	{ask.NightVision, "Night vision", engine.Yes, engine.No},
}

func (s skill) isOn(hunter sheet.Sheet) bool { return cmp.Or(hunter.Fields[s.Key()], s.off) != s.off }

func (s skill) isAmong(ticks string) bool {
	return slices.Contains(strings.Split(ticks, reply.Between), s.Name)
}

func openForm(in engine.Input, draft reply.Draft) (reply.Form, error) {
	p := purposeOf(draft.About)
	answers := draft.Answers
	switch {
	case answers != nil:
		if _, err := p.sheet(in); err != nil { // what was typed can still make a new one
			p = purpose{how: prose.If(p.how == joining, joining, "")}
			answers = afresh(answers)
		}
	case p.how == editing:
		hunter, err := p.sheet(in)
		if err != nil {
			return reply.Form{}, err
		}
		answers = answersOf(hunter)
	default:
		hunter, _ := ask.LastUsed(in)
		p.since = hunter.Since
		answers = answersOf(hunter)
	}
	title := prose.If(p.how == joining, "Join the party", prose.If(p.how == editing, "Edit a hunter", "Your hunter"))
	form := reply.Form{Title: title, About: p.about(), Fields: questions(in, p, answers[ask.Weapon.Name].Now)}
	for i, field := range form.Fields {
		form.Fields[i].Answer = answers[field.Name]
	}
	return form, nil
}

// answersOf fills in the form with only what is saved, so that a blank stays blank.
func answersOf(hunter sheet.Sheet) map[string]reply.Answer {
	var ticks []string
	for _, s := range skills {
		if s.isOn(hunter) {
			ticks = append(ticks, s.Name)
		}
	}
	holding := func(text string) reply.Answer { return reply.Answer{Was: text, Now: text} }
	return map[string]reply.Answer{
		name.Name:       holding(hunter.Name),
		ask.Weapon.Name: holding(hunter.Fields[sheet.Weapon]),
		scoresField:     holding(ask.WriteScores(hunter.Fields)),
		skillsField:     holding(strings.Join(ticks, reply.Between)),
		ask.Job.Name:    holding(hunter.Fields[sheet.Job]),
	}
}

// afresh gives answers as if they had been typed into an empty form.
func afresh(answers map[string]reply.Answer) map[string]reply.Answer {
	fresh := map[string]reply.Answer{}
	for field, answer := range answers {
		fresh[field] = reply.Answer{Now: answer.Now}
	}
	return fresh
}

func questions(in engine.Input, p purpose, weapon string) []reply.Field {
	system := ask.SavedSystem(in)
	nameHint := prose.If(p.how == editing, "A new name renames this hunter", "A new name starts another sheet")
	return []reply.Field{
		{
			Name:     name.Name,
			Label:    "Name",
			Hint:     prose.If(p.since == 0, "Your character's name. The rest can wait", nameHint),
			Required: true,
			Longest:  words.LongestName,
		},
		{
			Name:    ask.Weapon.Name,
			Label:   "Weapon",
			Example: prose.Capital(ask.Weapon.Say(in.Book.Assumed.Weapon)) + " is assumed",
			Choices: weaponChoices(in, system, weapon),
		},
		{
			Name:    scoresField,
			Label:   "Scores",
			Hint:    ask.NameScores(in) + ". Any that you leave out is assumed",
			Example: prose.If(system == camp.Percentile, "rank 7, DEX 12, PER 11, KNOW 9, LUCK 10", "STR 15, DEX 16, WIS 14, attack +3"),
			Longest: engine.LongestAnswer,
			Several: true,
		},
		{Name: skillsField, Label: "Skills", Example: "Tick any that you have", Choices: skillChoices(), Several: true},
		{Name: ask.Job.Name, Label: "Job", Hint: "What you do on a day of travel", Example: feedsBest, Choices: jobChoices()},
	}
}

// weaponChoices lists the saved weapon, then those that can hunt, then as many of the rest as fit.
func weaponChoices(in engine.Input, system camp.System, saved string) []reply.Choice {
	var first, fit, unfit []reply.Choice
	if saved != "" {
		first = append(first, reply.Choice{Label: prose.Capital(ask.Weapon.Say(saved)), Value: saved})
	}
	hunter := &camp.Hunter{Slots: 1}
	for _, weapon := range in.Book.WeaponNames {
		choice := reply.Choice{Label: prose.Capital(ask.Weapon.Say(weapon)), Value: weapon}
		hunter.Weapon = in.Book.Weapons[weapon]
		switch {
		case weapon == saved:
		case system.Hindrance(&in.Camp.Rules, camp.Group{hunter}) == camp.Unhindered:
			fit = append(fit, choice)
		default:
			choice.Label += " (cannot hunt)"
			unfit = append(unfit, choice)
		}
	}
	all := slices.Concat(first, fit, unfit)
	return all[:min(len(all), reply.MostChoices)]
}

func skillChoices() (choices []reply.Choice) {
	for _, s := range skills {
		choices = append(choices, reply.Choice{Label: s.label, Value: s.Name})
	}
	return choices
}

const feedsBest = "Whatever feeds best"

func jobChoices() (choices []reply.Choice) {
	for _, job := range camp.JobNames {
		choices = append(choices, reply.Choice{Label: prose.If(job == string(camp.Auto), feedsBest, prose.Capital(job)), Value: job})
	}
	return choices
}
