package store

import (
	"context"
	"time"
)

// A Listing is one of a server's campaigns.
type Listing struct {
	ID   int64
	Name string
}

// Siblings lists the campaigns of this one's server by name, this one included.
func (c *Campaign) Siblings() (all []Listing) {
	if c.unsaved {
		all = append(all, Listing{c.ID, c.Name})
	}
	for row := range c.tx.rows(`SELECT id, name FROM campaigns WHERE server = $1 AND state = 'live' ORDER BY name`, c.server) {
		var listing Listing
		row.scan(&listing.ID, &listing.Name)
		all = append(all, listing)
	}
	return all
}

// AddSibling gives the server another campaign, and returns its id.
func (c *Campaign) AddSibling(name string) int64 {
	sibling := c.tx.Create(c.server, name)
	c.queued = append(c.queued, func() { sibling.create("live") })
	return sibling.ID
}

// Bind gives a channel of this server a campaign.
func (c *Campaign) Bind(channel string, campaign int64) {
	c.later(`INSERT INTO bindings VALUES ($1, $2, $3) ON CONFLICT (server, channel) DO UPDATE SET campaign = excluded.campaign`, c.server, channel, campaign)
}

// Unbind returns a channel to its parent's campaign, and reports whether it had one of its own.
func (c *Campaign) Unbind(channel string) bool {
	c.later(`DELETE FROM bindings WHERE server = $1 AND channel = $2`, c.server, channel)
	return c.tx.row(`SELECT campaign FROM bindings WHERE server = $1 AND channel = $2`, c.server, channel).scan(new(int64))
}

// Delete takes the campaign out of use. [Store.Sweep] erases it. The quota never stands in the way.
func (c *Campaign) Delete() {
	c.IgnoreQuota()
	c.later(`DELETE FROM bindings WHERE server = $1 AND campaign = $2`, c.server, c.ID)
	c.later(`UPDATE campaigns SET state = 'dead' WHERE id = $1`, c.ID)
}

// An import is written and a campaign erased in chunks of about this size, and other commands get their turn in between.
const (
	chunkRows  = 200
	chunkBytes = 128 << 10
)

// stagedFor is how long an import waits to be confirmed.
const stagedFor = 14 * 24 * time.Hour

// tables lists each table that holds a campaign's rows, with the rest of its key and the size of a row's text.
var tables = []struct{ name, key, text string }{
	{"people", "number", "0"},
	{"entries", "number", "size"},
	{"records", "kind, key", "octet_length(data)"},
	{"counts", "name, day", "0"},
	{"touches", "target, entry, field", "0"},
}

// Sweep erases a server's deleted campaigns and stale imports, or every server's if none is named.
// It works a little at a time, so that other commands go on.
func (s *Store) Sweep(ctx context.Context, server string) error {
	type campaign struct {
		id     int64
		server string
	}
	var doomed []campaign
	staleBefore := time.Now().Add(-stagedFor).Unix()
	err := s.View(ctx, func(tx *Tx) error {
		for row := range tx.rows(`SELECT id, server FROM campaigns WHERE (server = $1 OR $1 = '') AND (state = 'dead' OR state = 'staged' AND created < $2)`, server, staleBefore) {
			var c campaign
			row.scan(&c.id, &c.server)
			doomed = append(doomed, c)
		}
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
	for _, table := range tables {
		firstRows := ` FROM ` + table.name + ` WHERE campaign = $1 ORDER BY ` + table.key + ` LIMIT $2`
		rows := 0
		var size int64
		for _, text := range column[int](tx, `SELECT `+table.text+firstRows, id, chunkRows) {
			if size < chunkBytes {
				rows++
				size += rowBytes(text)
			}
		}
		if rows > 0 {
			tx.write(`DELETE FROM `+table.name+` WHERE campaign = $1 AND (`+table.key+`) IN (SELECT `+table.key+firstRows+`)`, id, rows)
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
