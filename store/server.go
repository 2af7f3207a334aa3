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
	c.queued = append(c.queued, func() { sibling.saveHead("live") })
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

// Delete takes the campaign out of use. [Store.Sweep] erases it.
func (c *Campaign) Delete() {
	c.later(`DELETE FROM bindings WHERE server = $1 AND campaign = $2`, c.server, c.ID)
	c.later(`UPDATE campaigns SET state = 'dead' WHERE id = $1`, c.ID)
}

// stagedFor is how long an import waits to be confirmed.
const stagedFor = 14 * 24 * time.Hour

// tables lists each table that holds a campaign's rows, with the rest of its key.
var tables = [][2]string{
	{"people", "number"}, {"entries", "number"}, {"records", "kind, key"}, {"counts", "name, day"}, {"touches", "target, entry, field"},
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

func (tx *Tx) eraseSome(id int64) (more bool) {
	if tx.exec(`UPDATE campaigns SET state = 'dead' WHERE id = $1 AND state <> 'live'`, id) == 0 {
		return false
	}
	for _, table := range tables {
		name, key := table[0], table[1]
		if tx.exec(`DELETE FROM `+name+` WHERE campaign = $1 AND (`+key+`) IN (SELECT `+key+` FROM `+name+` WHERE campaign = $1 LIMIT 200)`, id) > 0 {
			return true
		}
	}
	tx.exec(`DELETE FROM campaigns WHERE id = $1`, id)
	return false
}
