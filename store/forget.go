package store

import "context"

// Forget erases a user's id and name from every campaign, and deletes their direct-message ones.
// In each, tidy may first remove what they own; that is not logged and cannot be undone.
func (s *Store) Forget(ctx context.Context, userID string, tidy func(*Campaign, *Person)) (campaigns int, err error) {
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

// forget works on a campaign whose head was never read, so that stored ends up as the change in its size.
func (c *Campaign) forget(userID string, tidy func(*Campaign, *Person)) error {
	person := c.personWithID(userID)
	if person == nil {
		return nil // the campaign has been erased meanwhile
	}
	tidy(c, person)
	c.apply(c.effects)
	c.stored += personBytes(details{}) - personBytes(*person.saved)
	c.tx.write(`UPDATE people SET user_id = NULL, name = '', hunter = '' WHERE campaign = $1 AND user_id = $2`, c.ID, userID)
	c.tx.write(`UPDATE campaigns SET stored = stored + $2 WHERE id = $1`, c.ID, c.stored)
	return c.checkAmounts()
}
