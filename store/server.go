package store

import (
	"cmp"
	"slices"
)

// A Listing is one of a server's campaigns.
type Listing struct {
	ID   int64
	Name string
}

// Siblings lists the campaigns of this one's server by name, this one included.
func (c *Campaign) Siblings() []Listing {
	all := slices.Clone(c.draft.siblings)
	if c.unsaved {
		all = append(all, Listing{c.ID, c.Name})
	}
	for row := range c.tx.rows(`SELECT id, name FROM campaigns WHERE server = $1 AND state = 'live'`, c.server) {
		var listing Listing
		row.scan(&listing.ID, &listing.Name)
		all = append(all, listing)
	}
	slices.SortFunc(all, func(a, b Listing) int { return cmp.Compare(a.Name, b.Name) })
	return slices.DeleteFunc(all, func(l Listing) bool { return l.ID == c.ID && c.draft.deleted })
}

// AddSibling gives the server another campaign, and returns its id.
func (c *Campaign) AddSibling(name string) int64 {
	sibling := c.tx.Create(c.server, name)
	c.queued = append(c.queued, func() { sibling.create("live") })
	c.draft.siblings = append(c.draft.siblings, Listing{sibling.ID, name})
	return sibling.ID
}

// Delete takes the campaign out of use. [Store.Sweep] erases it. The quota never stands in the way.
func (c *Campaign) Delete() {
	c.IgnoreQuota()
	c.draft.deleted = true
	c.queue(`DELETE FROM bindings WHERE server = $1 AND campaign = $2`, c.server, c.ID)
	c.queue(`UPDATE campaigns SET state = 'dead' WHERE id = $1`, c.ID)
}
