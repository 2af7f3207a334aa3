package store

import "slices"

// A Selection picks entries, in SQL and in Go alike.
type Selection struct {
	where   string
	Matches func(Entry) bool
}

// The selections. A Standing entry is one that can still be undone.
var (
	Every    = Selection{`TRUE`, func(Entry) bool { return true }}
	Public   = Selection{`NOT secret`, func(e Entry) bool { return !e.Secret }}
	Standing = Selection{`state IN ('applied', 'waiting')`, func(e Entry) bool { return e.State == Applied || e.State == Waiting }}

	Unrevealed  = Selection{`state = 'waiting' AND secret`, func(e Entry) bool { return e.State == Waiting && e.Secret }}
	Unconfirmed = Selection{`state = 'waiting' AND NOT secret`, func(e Entry) bool { return e.State == Waiting && !e.Secret }}
)

// Latest reads the headings of the selected entries that come last in the history, latest first.
func (c *Campaign) Latest(s Selection, most int) []Entry {
	inLog := func(e Entry) bool { return s.Matches(e) && !e.IsPrompt() }
	latest := c.headings(inLog, s.where+` AND number > 0 ORDER BY number DESC LIMIT CAST($2 AS BIGINT)`, c.draft.entryLimit(most))
	if len(latest) >= most { // an entry that was made before all of these may have been released since
		slices.SortFunc(latest, byNumber)
		oldest := Position{After: latest[len(latest)-most].Number}
		latest = append(latest, c.ReleasedAfter(oldest, s, most)...)
	}
	latest = inHistoryOrder(latest)
	slices.Reverse(latest)
	return firstOf(latest, most)
}

// ReleasedAfter reads the headings of the selected entries that were last released after a position, latest first.
func (c *Campaign) ReleasedAfter(p Position, s Selection, most int) []Entry {
	if c.released.Compare(p) <= 0 {
		return nil
	}
	wanted := func(e Entry) bool { return s.Matches(e) && e.Released.Compare(p) > 0 }
	const clauses = ` AND released > $2 ORDER BY released DESC LIMIT CAST($3 AS BIGINT)`
	released := inHistoryOrder(c.headings(wanted, s.where+clauses, p.packed(), c.draft.entryLimit(most)))
	slices.Reverse(released)
	return firstOf(released, most)
}

// Since reads the headings of entries that follow a position, in order. If there are over most, it gives only some.
func (c *Campaign) Since(p Position, most int) []Entry { return c.following(p, Every, most) }

// DatedSince is [Campaign.Since] for the entries that stand, or that an undo could bring back, and whose effects
// were worked out from the game day.
func (c *Campaign) DatedSince(p Position, most int) []Entry {
	matches := func(e Entry) bool { return (Standing.Matches(e) || e.State == Amended) && e.Effects.Dated() }
	dated := Selection{`state IN ('applied', 'waiting', 'amended') AND dated`, matches}
	return c.following(p, dated, most)
}

func (c *Campaign) following(p Position, s Selection, most int) []Entry {
	wanted := func(e Entry) bool { return s.Matches(e) && e.Number > p.After }
	made := c.headings(wanted, s.where+` AND number > $2 ORDER BY number LIMIT CAST($3 AS BIGINT)`, p.After, c.draft.entryLimit(most))
	return inHistoryOrder(append(made, c.ReleasedAfter(p, s, most)...))
}

func inHistoryOrder(entries []Entry) []Entry {
	slices.SortFunc(entries, ByPosition)
	return slices.CompactFunc(entries, func(a, b Entry) bool { return a.Number == b.Number })
}
