package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"huntbot/rules/dice"
)

var errOutOfPlace = errors.New("it is out of place")

// items counts the line's person, record, count and entry.
func (l ExportLine) items() (n int) {
	for _, has := range []bool{l.Person != nil, l.Record != nil, l.Count != nil, l.Entry != nil} {
		if has {
			n++
		}
	}
	return n
}

// check vets a line between the header and the end, and rewrites it as it will be stored.
func (im *importer) check(line *checkedLine) (err error) {
	switch {
	case line.items() != 1:
		return errOutOfPlace
	case line.Person != nil:
		return im.checkPerson(line.Person)
	case line.Record != nil:
		line.lastDay, err = im.checkRecord(line.Record.Kind, line.Record.Key, &line.Record.Data)
		return err
	case line.Count != nil:
		return cmp.Or(checkRange("an amount", line.Count.Amount, 1, largestNumber), line.Count.checkLimits())
	}
	line.rows, err = im.checkEntry(line.Entry)
	return err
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
	const mostMentioned, longestID = 100_000, 20 // these bound the memory; a mention of anyone else finds nobody
	if im.numbers != nil && len(im.numbers) < mostMentioned && len(p.UserID) <= longestID {
		im.numbers[p.UserID] = p.Number
	}
	return p.checkLimits()
}

// checkRecord replaces data with what its own type writes, which drops unknown fields.
func (im *importer) checkRecord(kind, key string, data *json.RawMessage) (lastDay int, err error) {
	if err := checkRecordLimits(kind, key, *data, 0); err != nil { // before it costs memory to decode
		return 0, err
	}
	record, err := retypeAs(kind, *data)
	if err != nil {
		return 0, err
	}
	*data = record.data
	err = checkRecordLimits(kind, key, record.data, record.lastDay)
	if err == nil && im.CheckRecord != nil {
		err = im.CheckRecord(ExportRecord{kind, key, record.data})
	}
	return record.lastDay, err
}

// checkEntry returns how many rows the entry needs.
func (im *importer) checkEntry(e *Entry) (rows int, err error) {
	if e.Number != im.entries+1 || !slices.Contains([]State{Applied, Waiting, Undone, Rejected, Amended, Superseded, Final}, e.State) {
		return 0, errOutOfPlace
	}
	im.entries = e.Number
	e.Command = im.Clean(e.Command)
	e.Summary = shortSummary(e.Summary)
	e.forgetPrompt()
	if err := cmp.Or(e.checkLimits(im.limits), e.checkReplaces(), im.checkRelease(e)); err != nil {
		return 0, err
	}
	for i := range e.Effects.Patches {
		if err := im.checkPatch(&e.Effects.Patches[i]); err != nil {
			return 0, err
		}
	}
	touches := e.Effects.touches()
	err = checkTouches(touches)
	if err == nil && im.CheckEntry != nil {
		err = im.CheckEntry(e)
	}
	return 1 + len(touches), err
}

// checkRelease leaves two checks for later: the database refuses a repeated position, and the last line one that is past the log.
func (im *importer) checkRelease(e *Entry) error {
	if e.Released == (Position{}) {
		return nil
	}
	if e.State != Applied && e.State != Undone && e.State != Amended {
		return fmt.Errorf("an entry that is %s cannot have been released", e.State)
	}
	if e.Released.After < e.Number {
		return errors.New("an entry was released before it was made")
	}
	im.released = im.released.later(e.Released)
	return checkRange("a release's nth", e.Released.Nth, 1, MostReleases)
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
