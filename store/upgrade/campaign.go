// Package upgrade rewrites data of earlier formats, for a database and an export alike.
//
// It knows each format as it was fixed, and so shares no type with the code that plays.
package upgrade

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// A campaign is one that is being rewritten. It is given the settings before any animal, and the entries in order.
type campaign struct {
	// now is the campaign's settings, and daysPassed is how far the entries so far have brought it.
	now        settings
	daysPassed int
	// settled counts the uses of /campaign set that are in force.
	settled int
}

// record gives data as it is if its kind has not changed.
func (c *campaign) record(kind string, data json.RawMessage) (json.RawMessage, error) {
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
	setField(o, "season", cmp.Or(c.now.Scene.Season, "summer"))
	setField(o, "last_day", c.animalsLastDay())
	if len(field[[]int](o, "people")) > 1 {
		setField(o, "by", strings.TrimSuffix(field[string](o, "by"), "'s group"))
	}
	return json.Marshal(o)
}

func isLot(kind string) bool    { return kind == "carcass" || kind == "pelt" }
func isAnimal(kind string) bool { return kind == "wounded" || kind == "stalked" }

// animalsLastDay is tomorrow: every animal that waits counts as met on the campaign's present day.
func (c *campaign) animalsLastDay() int { return c.now.DaysPassed + 2 }

// upgradeLot reads the species back from a description such as "an elk" or "3 geese", and the size from the food.
func upgradeLot(lot object) {
	animals := max(1, field[int](lot, "count"))
	_, name, _ := strings.Cut(field[string](lot, "what"), " ")
	delete(lot, "what")
	if animals > 1 {
		setField(lot, "plural", name)
		name = singular(name)
	}
	setField(lot, "name", name)
	switch each := field[int](lot, "food") / animals; {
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

func (c *campaign) settledCount() count { return count{Name: "settled", Amount: c.settled} }

func (c *campaign) entry(e *entry) (err error) {
	e.Day = c.daysPassed + 1
	for i := range e.Effects.Patches {
		if err := c.patch(&e.Effects.Patches[i], e.State); err != nil {
			return err
		}
	}
	for i := range e.Effects.Counts {
		e.Effects.Counts[i].Name = upgradeCount(e.Effects.Counts[i].Name)
	}
	if e.Command == "campaign set" {
		e.Effects.Counts = append(e.Effects.Counts, count{Name: "settled", Amount: 1})
		if e.State == applied {
			c.settled++
		}
	}
	e.Reply, err = upgradeButtons(e.Reply)
	return err
}

func (c *campaign) patch(p *patch, state string) (err error) {
	if p.Kind == settingsKind && state == applied && p.Before != nil && p.After != nil {
		var before, after settings
		err = cmp.Or(json.Unmarshal(p.Before, &before), json.Unmarshal(p.After, &after))
		if after.DaysPassed != before.DaysPassed {
			c.daysPassed = after.DaysPassed
		}
		return err
	}
	if isAnimal(p.Kind) {
		p.LastDay = c.animalsLastDay()
	}
	p.Before, err = c.record(p.Kind, p.Before)
	if err != nil {
		return err
	}
	p.After, err = c.record(p.Kind, p.After)
	return err
}

// changedCommands are those whose buttons change, as JSON has them. Most replies name none, and so need no decoding.
var changedCommands = [][]byte{[]byte(`"butcher"`), []byte(`"skin"`), []byte(`"campaign delete"`), []byte(`"campaign import"`)}

func upgradeButtons(reply json.RawMessage) (json.RawMessage, error) {
	if !slices.ContainsFunc(changedCommands, func(command []byte) bool { return bytes.Contains(reply, command) }) {
		return reply, nil
	}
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
