package store

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// An upgrade rewrites one campaign's data from the first format, for a database and an export alike.
// It is given the settings before any animal, and the entries in order. It knows both formats as they
// were fixed, and so shares no type with the code that plays.
type upgrade struct {
	// now is the campaign's settings, and daysPassed is how far the entries so far have brought it.
	now        firstSettings
	daysPassed int
	// settled counts the uses of /campaign set that are in force.
	settled int
}

type firstSettings struct {
	DaysPassed int `json:"days_passed"`
	Scene      struct {
		Season string `json:"season"`
	} `json:"scene"`
}

func field[T any](o object, name string) (value T) {
	_ = json.Unmarshal(o[name], &value) // one that is missing or mistyped is left to the checks of its own type
	return value
}

func setField[T any](o object, name string, value T) {
	o[name], _ = json.Marshal(value) // these are strings, numbers and JSON that has been read
}

func (u *upgrade) line(line *ExportLine) (err error) {
	switch {
	case line.Record != nil && line.Record.Kind == SettingsKind:
		err = json.Unmarshal(line.Record.Data, &u.now)
	case line.Record != nil:
		line.Record.Data, err = u.record(line.Record.Kind, line.Record.Data)
	case line.Count != nil:
		line.Count.Name = upgradeCount(line.Count.Name)
	case line.Entry != nil:
		err = u.entry(line.Entry)
	}
	return err
}

// record gives data as it is if its kind has not changed.
func (u *upgrade) record(kind string, data json.RawMessage) (json.RawMessage, error) {
	if data == nil || !isLot(kind) && !isAnimal(kind) {
		return data, nil
	}
	o := object{}
	if err := json.Unmarshal(data, &o); err != nil || o == nil {
		return data, err
	}
	if isLot(kind) {
		upgradeLot(o)
		return json.Marshal(o)
	}
	setField(o, "season", cmp.Or(u.now.Scene.Season, "summer"))
	setField(o, "last_day", u.animalsLastDay())
	if len(field[[]int](o, "people")) > 1 {
		setField(o, "by", strings.TrimSuffix(field[string](o, "by"), "'s group"))
	}
	return json.Marshal(o)
}

func isLot(kind string) bool    { return kind == "carcass" || kind == "pelt" }
func isAnimal(kind string) bool { return kind == "wounded" || kind == "stalked" }

// animalsLastDay is tomorrow: every animal that waits counts as met on the campaign's present day.
func (u *upgrade) animalsLastDay() int { return u.now.DaysPassed + 2 }

// upgradeLot reads the species back from a description such as "an elk" or "3 geese", and the size from the food.
func upgradeLot(lot object) {
	count := max(1, field[int](lot, "count"))
	_, name, _ := strings.Cut(field[string](lot, "what"), " ")
	delete(lot, "what")
	if count > 1 {
		setField(lot, "plural", name)
		name = singular(name)
	}
	setField(lot, "name", name)
	switch each := field[int](lot, "food") / count; {
	case each >= 6:
		setField(lot, "size", "L")
	case each >= 3:
		setField(lot, "size", "M")
	default:
		setField(lot, "size", "S")
	}
}

func singular(plural string) string {
	endings := [][2]string{
		{"geese", "goose"}, {"oxen", "ox"}, {"chamois", "chamois"}, {"aurochs", "aurochs"}, {"walruses", "walrus"},
		{"aillies", "aillie"}, {"ies", "y"}, {"lves", "lf"}, {"xes", "x"}, {"ches", "ch"}, {"shes", "sh"}, {"sses", "ss"}, {"s", ""},
	}
	for _, ending := range endings {
		if stem, has := strings.CutSuffix(plural, ending[0]); has {
			return stem + ending[1]
		}
	}
	return plural
}

// upgradeCount files hides under an animal with no name.
func upgradeCount(name string) string {
	if strings.HasPrefix(name, "hides/") {
		return name + "/"
	}
	return name
}

func (u *upgrade) settledCount() Count { return Count{Name: "settled", Amount: u.settled} }

func (u *upgrade) entry(e *Entry) (err error) {
	e.Day = u.daysPassed + 1
	for i := range e.Effects.Patches {
		if err := u.patch(&e.Effects.Patches[i], e.State); err != nil {
			return err
		}
	}
	for i := range e.Effects.Counts {
		e.Effects.Counts[i].Name = upgradeCount(e.Effects.Counts[i].Name)
	}
	if e.Command == "campaign set" {
		e.Effects.Counts = append(e.Effects.Counts, Count{Name: "settled", Amount: 1})
		if e.State == Applied {
			u.settled++
		}
	}
	e.Reply, err = upgradeButtons(e.Reply)
	return err
}

func (u *upgrade) patch(p *Patch, state State) (err error) {
	if p.Kind == SettingsKind && state == Applied && slices.Contains(p.fields(), ".days_passed") {
		var after firstSettings
		err = json.Unmarshal(p.After, &after)
		u.daysPassed = after.DaysPassed
		return err
	}
	if isAnimal(p.Kind) {
		p.LastDay = u.animalsLastDay()
	}
	p.Before, err = u.record(p.Kind, p.Before)
	if err != nil {
		return err
	}
	p.After, err = u.record(p.Kind, p.After)
	return err
}

func upgradeButtons(reply json.RawMessage) (json.RawMessage, error) {
	var o object
	if err := json.Unmarshal(reply, &o); err != nil {
		return nil, err
	}
	buttons := field[[]object](o, "buttons")
	changed := false
	for _, button := range buttons {
		if upgradeButton(button) {
			changed = true
		}
	}
	if !changed {
		return reply, nil
	}
	setField(o, "buttons", buttons)
	return json.Marshal(o)
}

func upgradeButton(button object) (changed bool) {
	options := field[map[string]string](button, "options")
	if options == nil {
		return false
	}
	switch command := field[string](button, "command"); {
	case command == "campaign delete" || command == "campaign import":
		options["entries"] = "0" // what the question counted is not known, so it is asked again
	case (command == "butcher" || command == "skin") && button["for"] == nil:
		own := field[map[string]string](button, "own")
		maps.Copy(options, own)
		delete(own, "hunter")
		if len(own) > 0 {
			options["unconfirmed"] = "yes" // whether a GM typed these numbers is not known
		}
		delete(button, "own")
		options["best-hand"] = "yes"
		setField(button, "for", "anyone-for-maker")
	default:
		return false
	}
	setField(button, "options", options)
	return true
}
