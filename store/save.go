package store

import (
	"cmp"
	"errors"
	"slices"
)

// ErrRepeated is what [Store.Update] returns for an interaction that has already been saved.
var ErrRepeated = errors.New("this interaction was already handled")

// usualWrites is as many statements as most commands need.
const usualWrites = 6

// Save records the entry, numbered by [Campaign.Next] or [Campaign.NextPrompt], with everything that was changed,
// for [Store.Update] to commit. The changes to records and counts are only set aside if it is [Waiting].
// If it fails, as with [OverQuota], [OverLimit] or [ErrNegative], nothing is recorded and the campaign cannot be saved again.
func (c *Campaign) Save(entry Entry) error {
	tx := c.tx
	if tx.server != c.server {
		return errors.New("a campaign can be saved only in an update of its own server")
	}
	earlier := len(tx.writes)
	tx.writes = slices.Grow(tx.writes, usualWrites)
	storedBefore := c.stored
	entry.Effects = c.effects
	entry.Summary = shortSummary(entry.Summary)
	c.insert(entry, ErrRepeated)
	c.draft.putEntry(entry)
	c.effects = Effects{} // they are the entry's now
	if entry.IsPrompt() {
		c.dropPrompt(entry.Number + keptPrompts)
	}
	c.savePeople()
	if entry.State == Waiting {
		c.draft.apply(entry.Effects.reversed())
	} else {
		c.apply(entry.Effects)
	}
	if c.unsaved {
		c.create("live") // before what was queued, which may delete it
	}
	for _, write := range c.queued {
		write()
	}
	c.saveHead()
	err := cmp.Or(c.checkAmounts(), c.checkLimits(entry), c.checkQuota(c.stored-storedBefore))
	if err != nil {
		tx.writes = tx.writes[:earlier]
	} else if earlier == 0 && !c.unsaved && !c.draft.changesPlaces() {
		tx.onlySaved = c
	}
	return err
}
