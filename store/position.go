package store

import (
	"cmp"
	"database/sql/driver"
)

// A Position is when an entry took effect: as entry After was made, or else at the Nth release since.
type Position struct {
	After int `json:"after"`
	Nth   int `json:"nth"`
}

// A position is stored as one number, with Nth in its low bits.
const nthBits = 24

// MostReleases is how many releases can follow one entry.
const MostReleases = 1<<nthBits - 1

// Position is where the entry stands in the history. One that still waits stands where it was made.
func (e Entry) Position() Position { return cmp.Or(e.Released, Position{After: e.Number}) }

// Compare orders positions, earliest first.
func (p Position) Compare(other Position) int {
	return cmp.Or(cmp.Compare(p.After, other.After), cmp.Compare(p.Nth, other.Nth))
}

// ByPosition orders entries, earliest first.
func ByPosition(a, b Entry) int { return a.Position().Compare(b.Position()) }

func (p Position) later(other Position) Position {
	if other.Compare(p) > 0 {
		return other
	}
	return p
}

func (p Position) packed() int64 { return int64(p.After)<<nthBits | int64(p.Nth) }

// nullable is for a column that holds NULL in place of the zero position.
func (p Position) nullable() driver.Value { return orNull(p.packed()) }

// Scan reads a stored position, or NULL.
func (p *Position) Scan(stored any) error {
	packed, _ := stored.(int64)
	*p = Position{After: int(packed >> nthBits), Nth: int(packed & MostReleases)}
	return nil
}

// nextRelease is the position of an entry that is released now.
func (c *Campaign) nextRelease() Position {
	next := c.released.later(Position{After: c.entries})
	next.Nth++
	return next
}
