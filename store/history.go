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
	lastMade := s.where + ` AND number > 0 ORDER BY number DESC LIMIT CAST($2 AS BIGINT)`
	latest := slices.Collect(c.headings(lastMade, most))
	if len(latest) == most {
		oldest := Position{After: latest[most-1].Number}
		latest = append(latest, c.ReleasedAfter(oldest, s, most)...)
	}
	latest = slices.DeleteFunc(inHistoryOrder(latest), func(e Entry) bool { return !s.Matches(e) })
	slices.Reverse(latest)
	return latest[:min(most, len(latest))]
}

// ReleasedAfter reads the headings of the selected entries that were last released after a position, latest first.
func (c *Campaign) ReleasedAfter(p Position, s Selection, most int) []Entry {
	if c.released.Compare(p) <= 0 {
		return nil
	}
	return slices.Collect(c.headings(s.where+` AND released > $2 ORDER BY released DESC LIMIT CAST($3 AS BIGINT)`, p.packed(), most))
}

// Since reads the headings of entries that follow a position, in order. If there are over most, it gives only some.
func (c *Campaign) Since(p Position, most int) []Entry { return c.following(p, `TRUE`, most) }

// DatedSince is [Campaign.Since] for the standing entries whose effects were worked out from the game day.
func (c *Campaign) DatedSince(p Position, most int) []Entry {
	return c.following(p, Standing.where+` AND dated`, most)
}

func (c *Campaign) following(p Position, where string, most int) []Entry {
	made := c.headings(where+` AND number > $2 ORDER BY number LIMIT CAST($3 AS BIGINT)`, p.After, most)
	return inHistoryOrder(append(slices.Collect(made), c.ReleasedAfter(p, Selection{where: where}, most)...))
}

func inHistoryOrder(entries []Entry) []Entry {
	slices.SortFunc(entries, ByPosition)
	return slices.CompactFunc(entries, func(a, b Entry) bool { return a.Number == b.Number })
}
