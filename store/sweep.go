package store

import (
	"context"
	"time"
)

// An import is written and a campaign erased in chunks of about this size, and other commands get their turn in between.
const (
	chunkRows  = 200
	chunkBytes = 128 << 10
)

// stagedFor is how long an import waits to be confirmed.
const stagedFor = 14 * 24 * time.Hour

// campaignTables lists each table that holds a campaign's rows, with the rest of its key and the size of a row's text.
var campaignTables = []struct{ name, key, text string }{
	{"people", "number", "0"},
	{"entries", "number", "size"},
	{"records", "key, kind", "octet_length(data)"},
	{"counts", "name, day", "0"},
	{"touches", "target, place, field", "0"},
}

// A location is a campaign's id and its server.
type location struct {
	id     int64
	server string
}

func (tx *Tx) locate(query string, args ...any) (found []location) {
	for row := range tx.rows(query, args...) {
		var l location
		row.scan(&l.id, &l.server)
		found = append(found, l)
	}
	return found
}

// Sweep erases a server's deleted campaigns and stale imports, or every server's if none is named.
// It works a little at a time, so that other commands go on.
func (s *Store) Sweep(ctx context.Context, server string) error {
	var doomed []location
	staleBefore := time.Now().Add(-stagedFor).Unix()
	err := s.View(ctx, func(tx *Tx) error {
		doomed = tx.locate(`SELECT id, server FROM campaigns
			WHERE (server = $1 OR $1 = '') AND (state = 'dead' OR state = 'staged' AND created < $2)`, server, staleBefore)
		return nil
	})
	for _, c := range doomed {
		for more := true; more && err == nil; {
			err = s.Update(ctx, c.server, func(tx *Tx) error {
				more = tx.eraseSome(c.id)
				return nil
			})
		}
	}
	if len(doomed) > 0 || server == "" {
		s.scrub(ctx)
	}
	return err
}

// eraseSome erases about a chunk of a campaign that is out of use. Its bytes are freed with the last.
func (tx *Tx) eraseSome(id int64) (more bool) {
	if !tx.row(`SELECT id FROM campaigns WHERE id = $1 AND state <> 'live'`, id).scan(&id) {
		return false
	}
	tx.write(`UPDATE campaigns SET state = 'dead' WHERE id = $1`, id)
	for _, table := range campaignTables {
		firstRows := ` FROM ` + table.name + ` WHERE campaign = $1 ORDER BY ` + table.key + ` LIMIT CAST($2 AS BIGINT)`
		rows := 0
		var size int64
		for _, text := range column[int](tx, `SELECT `+table.text+firstRows, id, chunkRows) {
			if size < chunkBytes {
				rows++
				size += rowBytes(text)
			}
		}
		if rows > 0 {
			firstKeys := `SELECT ` + table.key + firstRows
			tx.write(`DELETE FROM `+table.name+` WHERE campaign = $1 AND (`+table.key+`) IN (`+firstKeys+`)`, id, rows)
			return true
		}
	}
	tx.write(`DELETE FROM campaigns WHERE id = $1`, id)
	tx.dropIfBare()
	return false
}

// dropIfBare leaves no trace of a server that has no campaigns, as its id may be a user's.
func (tx *Tx) dropIfBare() {
	tx.write(`DELETE FROM servers WHERE server = $1 AND NOT EXISTS (SELECT 1 FROM campaigns WHERE server = $1)`, tx.server)
}
