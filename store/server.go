package store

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

// Delete takes the campaign out of use. [Store.Sweep] erases it. The quota never stands in the way.
func (c *Campaign) Delete() {
	c.IgnoreQuota()
	c.later(`DELETE FROM bindings WHERE server = $1 AND campaign = $2`, c.server, c.ID)
	c.later(`UPDATE campaigns SET state = 'dead' WHERE id = $1`, c.ID)
}
