package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
)

// Damaged is a file that cannot be imported. Line is 0 if no one line is at fault.
type Damaged struct {
	Line    int
	Problem error
}

func (e *Damaged) Error() string {
	if e.Line == 0 {
		return e.Problem.Error()
	}
	return fmt.Sprintf("line %d: %v", e.Line, e.Problem)
}

func (e *Damaged) Unwrap() error { return e.Problem }

// These are the reasons for [Damaged] that need advice of their own.
var (
	ErrNotAnExport = errors.New("it is not a campaign export")
	ErrNewerExport = errors.New("it was written by a newer huntbot")
	// ErrTooLarge is a whole file past [Import.MostUnpacked].
	ErrTooLarge = errors.New("the file is too large")
	// ErrOversized is a part of one that is past the usual limits, but may be within those of the host's own import.
	ErrOversized = errors.New("it is too large")
)

// An Import says how to read an export. Every function but Clean may be nil.
type Import struct {
	Server string
	// MostUnpacked limits the bytes read, unless it is 0.
	MostUnpacked int64
	IgnoreQuota  bool
	// LargeLines accepts the very large entries that earlier releases could save, which take much memory to read.
	LargeLines bool

	// Clean does to one line of text what is done to typed text.
	Clean func(string) string
	// CheckRecord vets each record, and each side of each patch, once its unknown fields are dropped.
	CheckRecord func(ExportRecord) error
	// CheckEntry vets each entry, and may rewrite its reply.
	CheckEntry func(*Entry) error
	// Check vets the campaign once it is all there.
	Check func(*Campaign) error
}

// Stage reads an export, packed or not, into a campaign that nobody can see, for [Campaign.Replace] to put in use.
// It takes the place of any that the server had staged before.
func (s *Store) Stage(ctx context.Context, file io.Reader, how Import) (id int64, err error) {
	id = newID()
	err = s.Update(ctx, how.Server, func(tx *Tx) error {
		tx.write(`UPDATE campaigns SET state = 'dead' WHERE server = $1 AND state = 'staged'`, how.Server)
		tx.campaign(how.Server, id).create("staged")
		return nil
	})
	if err == nil {
		err = s.Sweep(ctx, how.Server) // so that the earlier one does not count against the quota
	}
	if err == nil {
		err = s.writeLines(ctx, id, how, (&importer{Import: how}).read(ctx, file))
	}
	if err == nil {
		err = s.View(ctx, func(tx *Tx) error { return how.checkWhole(tx, id) })
	}
	if err != nil {
		s.discard(context.WithoutCancel(ctx), how.Server, id)
	}
	return id, err
}

// writeLines writes checked lines into a staged campaign, a chunk at a time.
func (s *Store) writeLines(ctx context.Context, id int64, how Import, lines iter.Seq2[checkedLine, error]) error {
	var chunk []checkedLine
	var rows, size int
	flush := func() error {
		return s.Update(ctx, how.Server, func(tx *Tx) error { return how.writeChunk(tx, id, chunk) })
	}
	for line, err := range lines {
		if err != nil {
			return err
		}
		chunk = append(chunk, line)
		rows += line.rows
		size += line.size
		if rows < chunkRows && size < chunkBytes {
			continue
		}
		if err := flush(); err != nil {
			return err
		}
		chunk = nil
		rows = 0
		size = 0
	}
	return flush()
}

var errSuperseded = &Damaged{Problem: errors.New("another import began in this server")}

func (how Import) writeChunk(tx *Tx, id int64, chunk []checkedLine) error {
	staged := tx.openStaged(how.Server, id)
	if staged == nil {
		return errSuperseded
	}
	storedBefore := staged.stored
	for _, line := range chunk {
		staged.writeLine(line)
	}
	staged.saveHead()
	staged.ignoresQuota = how.IgnoreQuota
	return staged.checkQuota(staged.stored - storedBefore)
}

func (c *Campaign) writeLine(line checkedLine) {
	repeated := &Damaged{line.number, errors.New("it repeats an earlier line")}
	switch {
	case line.Person != nil:
		p := line.Person
		c.people = p.Number
		c.stored += personBytes(p.details())
		c.tx.writeOr(repeated, `INSERT INTO people VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			c.ID, p.Number, orNull(p.UserID), p.Name, p.Hunter)
	case line.Record != nil:
		r := line.Record
		c.stored += recordBytes(r.Key, r.Data)
		c.tx.writeOr(repeated, `INSERT INTO records VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			c.ID, r.Kind, r.Key, orNull(int64(line.lastDay)), string(r.Data))
	case line.Count != nil:
		n := line.Count
		c.stored += countBytes(n.Name, n.Amount)
		c.tx.writeOr(repeated, `INSERT INTO counts VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			c.ID, n.Name, n.Day, n.Amount)
	case line.Entry != nil:
		c.insert(*line.Entry, repeated)
	case line.number == 1:
		c.tally = line.Tally.Pack()
	}
}

func (how Import) checkWhole(tx *Tx, id int64) error {
	staged := tx.openStaged(how.Server, id)
	if staged == nil {
		return errSuperseded
	}
	if how.Check == nil {
		return nil
	}
	return how.Check(staged)
}

// discard erases a failed import. If that fails too, the import goes stale and is swept then.
func (s *Store) discard(ctx context.Context, server string, id int64) {
	_ = s.Update(ctx, server, func(tx *Tx) error {
		tx.eraseSome(id)
		return nil
	})
	_ = s.Sweep(ctx, server)
}

// openStaged returns nil unless the import is still staged in that server.
func (tx *Tx) openStaged(server string, id int64) *Campaign {
	c := tx.campaign(server, id)
	found := tx.row(`SELECT `+headColumns+` FROM campaigns c WHERE id = $1 AND server = $2 AND state = 'staged'`, id, server)
	if !found.scan(c.cells()...) {
		return nil
	}
	return c
}

// LastDaysFrom counts the different game days, from first on, that the campaign's records and counts are dated with.
func (c *Campaign) LastDaysFrom(first int) (days int) {
	c.requireUnchanged()
	c.tx.row(`SELECT COUNT(*) FROM (SELECT last_day FROM records WHERE campaign = $1 AND last_day >= $2
		UNION SELECT day FROM counts WHERE campaign = $1 AND day >= $2) AS days`, c.ID, first).scan(&days)
	return days
}

// Replace puts a staged import in this campaign's place, with its name, channels and GMs, when it
// is saved. It reports false if the import is no longer staged.
func (c *Campaign) Replace(staged int64) (entries int, waiting bool) {
	imported := c.tx.openStaged(c.server, staged)
	if imported == nil {
		return 0, false
	}
	for _, gm := range GMs.All(c) {
		if gm.Value.Role == "" {
			old := c.Person(gm.Value.Person)
			gm.Value.Person = imported.Meet(old.UserID, old.Name).Number
		}
		GMs.Add(imported, gm.Value.Key(), gm.Value)
	}
	c.queued = append(c.queued, func() {
		imported.savePeople()
		imported.apply(imported.effects)
		imported.saveHead()
	})
	c.queue(`UPDATE campaigns SET state = 'live', name = $2 WHERE id = $1`, staged, c.Name)
	c.queue(`UPDATE bindings SET campaign = $3 WHERE server = $1 AND campaign = $2`, c.server, c.ID, staged)
	c.draft.siblings = append(c.draft.siblings, Listing{staged, c.Name})
	c.Delete()
	return imported.entries, true
}
