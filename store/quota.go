package store

import (
	"encoding/json"
	"fmt"
)

// OverQuota is a change that would take a server past its quota. Used is what the server held before it.
type OverQuota struct{ Used, Quota int64 }

func (e *OverQuota) Error() string {
	return fmt.Sprintf("there is no room for this: the server has used %d of its %d bytes", e.Used, e.Quota)
}

// SetQuota limits the bytes that each server can store, unless it is 0.
func (s *Store) SetQuota(bytes int64) { s.quota.Store(bytes) }

// IgnoreQuota lets the campaign be saved however much its server holds.
func (c *Campaign) IgnoreQuota() { c.ignoresQuota = true }

// serverBytes is what all of the server's campaigns and imports count for.
func (c *Campaign) serverBytes() (used int64) {
	tx := c.tx
	own := tx.cached != nil && tx.server == c.server
	if own && tx.cached.used > 0 {
		return tx.cached.used
	}
	tx.row(`SELECT CAST(COALESCE(SUM(stored), 0) AS BIGINT) FROM campaigns WHERE server = $1`, c.server).scan(&used)
	if own {
		tx.cached.used = used
	}
	return used
}

func (c *Campaign) checkQuota(growth int64) error {
	quota := c.tx.store.quota.Load()
	if c.ignoresQuota || quota == 0 {
		return nil
	}
	used := c.serverBytes()
	if used+growth > quota {
		return &OverQuota{used, quota}
	}
	return nil
}

// rowBytes is what a row with so much text counts for, with its numbers and indexes.
func rowBytes(text int) int64 { return 100 + int64(text) }

// entrySize is an entry's text before it is compressed, so that the quota also bounds what an export unpacks to.
func entrySize(summary string, bulk body) int {
	return len(summary) + len(bulk.effects) + len(bulk.reply)
}

func recordBytes(key string, data json.RawMessage) int64 {
	if data == nil {
		return 0
	}
	return rowBytes(len(key) + len(data))
}

func countBytes(name string, amount int) int64 {
	if amount == 0 {
		return 0
	}
	return rowBytes(len(name))
}

func (t touch) bytes() int64 { return rowBytes(len(t.target) + len(t.field)) }

func personBytes(d details) int64 { return rowBytes(len(d.name) + len(d.hunter)) }
