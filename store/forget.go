package store

import "context"

// Forget erases a user's id and name from every campaign, and deletes their direct-message ones.
// In each, tidy may first remove what they own, which cannot be undone. The entry that it returns is logged, with no effects.
func (s *Store) Forget(ctx context.Context, userID string, tidy func(*Campaign, *Person) Entry) (campaigns int, err error) {
	var joined []location
	err = s.View(ctx, func(tx *Tx) error {
		joined = tx.locate(`SELECT c.id, c.server FROM people p JOIN campaigns c ON c.id = p.campaign WHERE p.user_id = $1`, userID)
		return nil
	})
	if err != nil {
		return 0, err
	}
	for _, c := range joined {
		err = s.Update(ctx, c.server, func(tx *Tx) error { return tx.campaign(c.server, c.id).forget(userID, tidy) })
		if err != nil {
			return 0, err
		}
	}
	own := DirectMessages(userID)
	err = s.Update(ctx, own, func(tx *Tx) error {
		tx.write(`DELETE FROM bindings WHERE server = $1`, own)
		tx.write(`UPDATE campaigns SET state = 'dead' WHERE server = $1`, own)
		tx.dropIfBare()
		return nil
	})
	if err != nil {
		return 0, err
	}
	defer s.scrub(ctx)
	return len(joined), s.Sweep(ctx, own)
}

func (c *Campaign) forget(userID string, tidy func(*Campaign, *Person) Entry) error {
	var live bool
	found := c.tx.row(`SELECT `+headColumns+`, c.state = 'live' FROM campaigns c WHERE id = $1`, c.ID).scan(append(c.cells(), &live)...)
	person := c.personWithID(userID)
	if !found || person == nil {
		return nil // the campaign has been erased meanwhile
	}
	notice := tidy(c, person)
	c.apply(c.effects)
	if live && !c.Empty() { // an import that is still being read numbers its own entries
		notice.Number = c.Next()
		c.insert(notice, ErrRepeated)
	}
	c.stored += personBytes(details{}) - personBytes(*person.saved)
	c.tx.write(`UPDATE people SET user_id = NULL, name = '', hunter = '' WHERE campaign = $1 AND user_id = $2`, c.ID, userID)
	c.saveHead()
	return c.checkAmounts()
}
