package store

import (
	"slices"
	"strings"
)

// A touch is a field of a record that an entry changed, or a count that it drew on. The field "" is the whole target.
type touch struct{ target, field string }

func (t touch) overlaps(other touch) bool {
	return t.target == other.target && (t.field == other.field || t.field == "" || other.field == "")
}

// A toucher is an entry that made a touch. One that is amended keeps its touches, as an undo can bring it back.
type toucher struct {
	entry    int
	position Position
}

// touches lists what the effects build on. A new record builds on nothing, nor does a count's gain.
func (e Effects) touches() (all []touch) {
	for _, p := range e.Patches {
		if !p.New {
			for _, field := range p.fields() {
				all = append(all, touch{p.id().target(), field})
			}
		}
	}
	for _, n := range e.Own().Counts {
		if n.Amount < 0 && n.pooled() {
			all = append(all, touch{n.target(), ""})
		}
	}
	return all
}

// touchedAfter lists the first entries after a position that made a touch.
func (c *Campaign) touchedAfter(p Position, t touch) (entries []int) {
	const clauses = `target = $2 AND place > $3 AND (field = $4 OR field = '' OR $4 = '') ORDER BY place LIMIT CAST($5 AS BIGINT)`
	for _, found := range c.touchers(t.overlaps, MostInTheWay, clauses, t.target, p.packed(), t.field) {
		if found.position.Compare(p) > 0 {
			entries = append(entries, found.entry)
		}
	}
	return firstOf(entries, MostInTheWay)
}

// lastToTouch lists the last entry that touched each of some targets.
func (c *Campaign) lastToTouch(touches []touch) (entries []int) {
	const clauses = `target = $2 ORDER BY place DESC LIMIT CAST($3 AS BIGINT)`
	for _, t := range touches {
		whole := touch{target: t.target}
		if found := c.touchers(whole.overlaps, 1, clauses, t.target); len(found) > 0 {
			entries = append(entries, found[len(found)-1].entry)
		}
	}
	return distinct(entries)
}

// anyTouched reports whether an entry has touched any record of a kind.
func (c *Campaign) anyTouched(kind string) bool {
	ofKind := func(t touch) bool { return strings.HasPrefix(t.target, kind+"/") }
	const clauses = `target > $2 AND target < $3 LIMIT CAST($4 AS BIGINT)`
	return len(c.touchers(ofKind, 1, clauses, kind, wordAfter(kind))) > 0
}

// touchers reads the entries whose touches the clauses pick, earliest first. wanted picks the same touches in the draft.
// The clauses' last parameter is their limit.
func (c *Campaign) touchers(wanted func(touch) bool, most int, clauses string, args ...any) (all []toucher) {
	limit := most
	own := Entry{Number: c.Next(), State: Applied, Effects: c.effects}
	for _, e := range append(slices.Clip(c.draft.entries), own) {
		touches := e.Effects.touches()
		limit += len(touches) // so many of the saved rows may be out of date
		if (e.State == Applied || e.State == Amended) && slices.ContainsFunc(touches, wanted) {
			all = append(all, toucher{e.Number, e.Position()})
		}
	}
	query := `SELECT entry, place FROM touches WHERE campaign = $1 AND ` + clauses
	for row := range c.tx.rows(query, slices.Concat([]any{c.ID}, args, []any{limit})...) {
		var found toucher
		if row.scan(&found.entry, &found.position) && !c.draft.hasEntry(found.entry) {
			all = append(all, found)
		}
	}
	slices.SortFunc(all, func(a, b toucher) int { return a.position.Compare(b.position) })
	return slices.Compact(all)
}

func distinct(entries []int) []int {
	slices.Sort(entries)
	return slices.Compact(entries)
}
