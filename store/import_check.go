package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"huntbot/rules"
	"huntbot/rules/dice"
)

// The limits on what an import holds, each well above what play can make.
const (
	mostPeople = 1_000_000
	mostCounts = 1_000_000
	mostDays   = 100_000 // different ones, among counts and what spoils
	mostRows   = 4000    // that one entry changes or builds on

	longestName    = 512
	longestSummary = 16 << 10
	longestKey     = 2400 // a folded name at its longest, and what PostgreSQL can index
)

var errOutOfPlace = errors.New("it is out of place")

// things counts the line's person, record, count and entry.
func (l ExportLine) things() (n int) {
	for _, has := range []bool{l.Person != nil, l.Record != nil, l.Count != nil, l.Entry != nil} {
		if has {
			n++
		}
	}
	return n
}

func (im *importer) check(line *checkedLine) (err error) {
	switch {
	case line.things() != 1:
		return errOutOfPlace
	case line.Person != nil:
		return im.checkPerson(line.Person)
	case line.Record != nil:
		line.lastDay, err = im.checkRecord(line.Record.Kind, line.Record.Key, &line.Record.Data)
		return err
	case line.Count != nil:
		im.counts++
		return cmp.Or(
			within("an amount", line.Count.Amount, 1, largestNumber),
			within("the number of counts", im.counts, 1, mostCounts),
			im.checkCount(*line.Count),
		)
	}
	line.rows, err = im.checkEntry(line.Entry)
	return err
}

func within[N int | int64](what string, number N, low, high int64) error {
	if int64(number) < low || int64(number) > high {
		return fmt.Errorf("%s is %d, and must be from %d to %d", what, number, low, high)
	}
	return nil
}

func checkLength(what, text string, longest int) error {
	if len(text) > longest {
		return fmt.Errorf("%s is too long", what)
	}
	return nil
}

func checkTally(tally dice.Tally) error {
	for sides, counts := range tally {
		if sides < 1 || sides > dice.MaxSides || len(counts) != sides || slices.Min(counts) < 0 {
			return errors.New("the tally of dice is wrong")
		}
	}
	return nil
}

func (im *importer) checkPerson(p *Person) error {
	if p.Number <= im.people {
		return errOutOfPlace
	}
	im.people = p.Number
	// These never hold marks.
	p.UserID = im.Clean(p.UserID)
	p.Name = im.Clean(p.Name)
	p.Hunter = im.Clean(p.Hunter)
	return cmp.Or(
		within("a person's number", p.Number, 1, mostPeople),
		checkLength("a user id", p.UserID, longestName),
		checkLength("a person's name", p.Name, longestName),
		checkLength("a hunter's name", p.Hunter, longestKey),
	)
}

func (im *importer) checkDay(day int) error {
	im.days[day] = true
	return cmp.Or(within("a day", day, 0, rules.Endless), within("the number of different days", len(im.days), 1, mostDays))
}

func (im *importer) checkCount(n Count) error {
	return cmp.Or(checkLength("a count's name", n.Name, longestKey), im.checkDay(n.Day))
}

// checkRecord writes data back from its type.
func (im *importer) checkRecord(kind, key string, data *json.RawMessage) (lastDay int, err error) {
	record, err := retypeAs(kind, *data)
	if err != nil {
		return 0, err
	}
	*data = record.data
	err = cmp.Or(checkLength("a record's key", key, longestKey), im.checkDay(record.lastDay))
	if err == nil && im.CheckRecord != nil {
		err = im.CheckRecord(ExportRecord{kind, key, record.data})
	}
	return record.lastDay, err
}

func (im *importer) checkEntry(e *Entry) (rows int, err error) {
	if e.Number != im.entries+1 || !slices.Contains([]State{Applied, Waiting, Undone, Final}, e.State) {
		return 0, errOutOfPlace
	}
	im.entries = e.Number
	e.Command = im.Clean(e.Command)
	if strings.HasPrefix(e.Pressed, "-") { // prompts are not exported, and their numbers start afresh
		e.Pressed = ""
	}
	const lastSecond = 253402300799 // of the year 9999
	err = cmp.Or(
		within("a person's number", e.Person, 0, mostPeople),
		within("a day", e.Day, 0, rules.Endless),
		within("a time", e.Made, 0, lastSecond),
		checkLength("a command", e.Command, longestName),
		checkLength("a button", e.Pressed, longestName),
		checkLength("a summary", e.Summary, longestSummary),
	)
	if err == nil {
		rows, err = im.checkEffects(e.Effects)
	}
	if err == nil && im.CheckEntry != nil {
		err = im.CheckEntry(e)
	}
	return 1 + rows, err
}

// checkEffects gives the rows that the effects need while they are in force.
func (im *importer) checkEffects(e Effects) (rows int, err error) {
	changes := len(e.Patches) + len(e.Counts)
	if err := within("the number of changes", changes, 0, mostRows); err != nil {
		return 0, err
	}
	for i := range e.Patches {
		if err := im.checkPatch(&e.Patches[i]); err != nil {
			return 0, err
		}
	}
	for _, n := range e.Counts {
		if err := im.checkCount(n); err != nil {
			return 0, err
		}
	}
	touches := e.touches()
	for _, t := range touches {
		if err := checkLength("a field's name", t.target+t.field, longestKey); err != nil {
			return 0, err
		}
	}
	return len(touches), within("the number of changes", len(touches), 0, mostRows)
}

func (im *importer) checkPatch(p *Patch) (err error) {
	if p.Before == nil && p.After == nil {
		return errors.New("a patch changes nothing")
	}
	for _, side := range []*json.RawMessage{&p.Before, &p.After} {
		if *side != nil && err == nil {
			p.LastDay, err = im.checkRecord(p.Kind, p.Key, side)
		}
	}
	return err
}
