package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"huntbot/rules"
)

// The limits on what a campaign holds. Both [Campaign.Save] and an import enforce them, so an export always imports.
// They can be raised, but never lowered, as exports that were made under them must still import.
const (
	mostPeople    = 100_000_000
	largestNumber = 1 << 40

	mostTouches = 8000 // fields and counts that one entry builds on, each of which is a row

	longestName    = 512
	longestKey     = 2400 // a folded name at its longest, and what PostgreSQL can index
	longestSummary = 16 << 10
	longestText    = 1 << 20

	mostLevels = 12  // of nesting, in one line of an export
	mostNamed  = 500 // different people in the text of one line
)

// largestRecord is the most bytes in a record of a kind. JSON can take six for each character of a name.
func largestRecord(kind string) int {
	switch kind {
	case "rules":
		return 2 << 20
	case "wounded", "wants": // each lists a whole party
		return 32 << 10
	case "carcass", "pelt": // one command reads hundreds
		return 2 << 10
	}
	return 8 << 10
}

// lineLimits bound one line of an export, and so the memory that it takes to decode and the time that it takes to undo.
type lineLimits struct {
	bytes, tokens, objects int
	// items is for any one list or object, and changes for an entry's patches and counts.
	items, changes int
}

var (
	usualLine = lineLimits{bytes: 8 << 20, tokens: 400_000, objects: 40_000, items: 15_000, changes: 6000}
	// largeLine holds any entry that was saved before Save enforced usualLine.
	largeLine = lineLimits{bytes: 32 << 20, tokens: 1_600_000, objects: 160_000, items: 60_000, changes: 24_000}
)

var (
	errLongLine       = fmt.Errorf("%w, with too much text", ErrOversized)
	errTooManyThings  = fmt.Errorf("%w, with too many things", ErrOversized)
	errTooManyChanges = fmt.Errorf("%w, with too many changes", ErrOversized)
)

// OverLimit is something that no campaign may hold. Its text says which limit was passed.
type OverLimit struct{ Problem error }

func (e *OverLimit) Error() string { return e.Problem.Error() }

// checkLimits refuses what an import of the entry, or of the campaign as the entry leaves it, would refuse.
func (c *Campaign) checkLimits(e Entry) (err error) {
	for i := range c.newPeople {
		err = cmp.Or(err, c.newPeople[i].checkLimits())
	}
	for _, amount := range c.newAmounts {
		err = cmp.Or(err, checkRange("an amount", amount, -largestNumber, largestNumber))
	}
	if !e.IsPrompt() { // prompts are not exported
		err = cmp.Or(err, e.checkLimits(usualLine), e.checkAsLine(), e.checkManyTouches())
	}
	if err != nil {
		return &OverLimit{err}
	}
	return nil
}

func (p *Person) checkLimits() error {
	return cmp.Or(
		checkRange("a person's number", p.Number, 1, mostPeople),
		checkLength("a user id", len(p.UserID), longestName),
		checkLength("a person's name", len(p.Name), longestName),
		checkLength("a hunter's name", len(p.Hunter), longestKey),
	)
}

func (n Count) checkLimits() error {
	return cmp.Or(
		checkLength("a count's name", len(n.Name), longestKey),
		checkRange("a day", n.Day, 0, rules.Endless),
		checkRange("an amount", n.Amount, -largestNumber, largestNumber),
	)
}

func checkRecordLimits(kind, key string, data json.RawMessage, lastDay int) error {
	if len(data) > largestRecord(kind) {
		return fmt.Errorf("a record of the kind %.20s is too large", kind)
	}
	return cmp.Or(checkLength("a record's key", len(key), longestKey), checkRange("a day", lastDay, 0, rules.Endless))
}

// checkLimits only compares lengths and numbers, since every command that saves runs it.
func (e *Entry) checkLimits(limits lineLimits) error {
	if len(e.Effects.Patches)+len(e.Effects.Counts) > limits.changes {
		return errTooManyChanges
	}
	const lastSecond = 253402300799 // of the year 9999
	err := cmp.Or(
		checkRange("a person's number", e.Person, 0, mostPeople),
		checkRange("a day", e.Day, 0, rules.Endless),
		checkRange("a time", e.Made, 0, lastSecond),
		checkLength("a command", len(e.Command), longestName),
		checkLength("a button", len(e.Pressed), longestName),
	)
	for _, p := range e.Effects.Patches {
		err = cmp.Or(err, checkRecordLimits(p.Kind, p.Key, p.Before, p.LastDay), checkRecordLimits(p.Kind, p.Key, p.After, p.LastDay))
	}
	for _, n := range e.Effects.Counts {
		err = cmp.Or(err, n.checkLimits())
	}
	return err
}

func checkTouches(touches []touch) error {
	err := checkRange("the number of changes to what was there", len(touches), 0, mostTouches)
	for _, t := range touches {
		err = cmp.Or(err, checkLength("a field's name", len(t.target)+len(t.field), longestKey))
	}
	return err
}

// checkAsLine writes a very large entry as an export would, and reads it as an import would.
// No command makes a smaller one that comes near a line's limits.
func (e *Entry) checkAsLine() error {
	const veryLarge = 768 << 10
	size := len(e.Reply)
	for _, p := range e.Effects.Patches {
		size += len(p.Before) + len(p.After)
	}
	if size < veryLarge {
		return nil
	}
	if size > usualLine.bytes {
		return errLongLine
	}
	line, err := json.Marshal(ExportLine{Entry: new(*e)})
	if err != nil {
		return err
	}
	_, err = filterLine(line, usualLine, strings.TrimSpace)
	return err
}

// checkManyTouches spares a usual entry the cost of listing its touches. No command makes one of few changes that comes near the limit.
func (e *Entry) checkManyTouches() error {
	const fewChanges = 50
	if len(e.Effects.Patches)+len(e.Effects.Counts) <= fewChanges {
		return nil
	}
	return checkTouches(e.Effects.touches())
}

// shortSummary cuts a summary to its limit, rather than refuse it: the reply has it whole, and no list shows so much.
func shortSummary(summary string) string {
	if len(summary) <= longestSummary {
		return summary
	}
	unmarked := marks.ReplaceAllString(summary, "") // so that no mark is cut in two
	return strings.ToValidUTF8(unmarked[:min(len(unmarked), longestSummary)], "")
}

func checkRange[N int | int64](what string, number N, low, high int64) error {
	if int64(number) < low || int64(number) > high {
		return fmt.Errorf("%s is %d, and must be from %d to %d", what, number, low, high)
	}
	return nil
}

func checkLength(what string, length, longest int) error {
	if length > longest {
		return fmt.Errorf("%s is too long", what)
	}
	return nil
}
