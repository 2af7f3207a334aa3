package store

import (
	"cmp"
	"errors"
	"slices"
)

// ErrRepeated is what [Store.Update] returns for an interaction that has already been saved.
var ErrRepeated = errors.New("this interaction was already handled")

// Save records the entry, numbered by [Campaign.Next] or [Campaign.NextPrompt], with everything that was changed,
// for [Store.Update] to commit. The changes to records and counts are only set aside if it is [Waiting].
// If it fails, as with [OverQuota] or [ErrNegative], nothing is recorded and the campaign cannot be saved again.
func (c *Campaign) Save(entry Entry) error {
	tx := c.tx
	if tx.server != c.server {
		return errors.New("a campaign can be saved only in an update of its own server")
	}
	const usualWrites = 8
	earlier := len(tx.writes)
	tx.writes = slices.Grow(tx.writes, usualWrites)
	storedBefore := c.stored
	entry.Effects = c.effects
	c.insert(entry, ErrRepeated)
	if entry.Number < 0 {
		c.dropPrompt(entry.Number + keptPrompts)
	}
	c.savePeople()
	if entry.State != Waiting {
		c.apply(entry.Effects)
	}
	if c.unsaved {
		c.create("live") // before what was queued, which may delete it
	}
	for _, write := range c.queued {
		write()
	}
	c.saveHead()
	err := cmp.Or(c.checkAmounts(), c.checkQuota(c.stored-storedBefore))
	if err != nil {
		tx.writes = tx.writes[:earlier]
	} else if earlier == 0 && len(c.queued) == 0 && !c.unsaved {
		tx.onlySaved = c
	}
	return err
}

func (c *Campaign) insert(e Entry, ifRepeated error) {
	bulk := body{effects: c.tx.encode(e.Effects), reply: e.Reply}
	size := entrySize(e.Summary, bulk)
	opensDay := e.Number > 0 && e.Day != c.day
	c.tx.writeOr(ifRepeated, `INSERT INTO entries
		(campaign, number, interaction, pressed, person, command, state, secret, dated, made, summary, day, opens_day, size, body)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15) ON CONFLICT DO NOTHING`,
		c.ID, e.Number, orNull(e.Interaction), orNull(e.Pressed), e.Person, e.Command, string(e.State), e.Secret,
		e.Effects.dated(), e.Made, e.Summary, e.Day, opensDay, size, bulk)
	if e.State == Applied {
		c.noteTouches(e.Number, e.Effects)
	}
	if opensDay {
		c.day = e.Day
	}
	c.entries = max(c.entries, e.Number)
	c.prompts = max(c.prompts, -e.Number)
	c.stored += rowBytes(size)
}

// keptPrompts is how many of a campaign's latest prompts have buttons that work.
const keptPrompts = 300

// dropPrompt erases an old prompt, unless it spent a button in the log, which would then work again.
func (c *Campaign) dropPrompt(number int) {
	if number >= 0 {
		return
	}
	const query = `SELECT size FROM entries WHERE campaign = $1 AND number = $2 AND (pressed IS NULL OR pressed LIKE '-%')`
	var size int
	if !c.tx.row(query, c.ID, number).scan(&size) {
		return
	}
	c.tx.write(`DELETE FROM entries WHERE campaign = $1 AND number = $2`, c.ID, number)
	c.stored -= rowBytes(size)
}
