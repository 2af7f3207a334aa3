package store

import "context"

// Bindings reports whether a server has any campaign in use, and whether one channel has its own.
// The channel "" stands for the server's own campaign.
func (s *Store) Bindings(ctx context.Context, server, channel string) (inServer, inChannel bool, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM bindings WHERE server = $1),
		EXISTS (SELECT 1 FROM bindings WHERE server = $1 AND channel = $2)`, server, channel).Scan(&inServer, &inChannel)
	return inServer, inChannel, err
}

// Bind gives a channel of this server a campaign.
func (c *Campaign) Bind(channel string, campaign int64) {
	c.draft.bind(channel, campaign)
	c.queue(`INSERT INTO bindings VALUES ($1, $2, $3) ON CONFLICT (server, channel) DO UPDATE SET campaign = excluded.campaign`,
		c.server, channel, campaign)
}

// Unbind returns a channel to its parent's campaign, and reports whether it had one of its own.
func (c *Campaign) Unbind(channel string) bool {
	campaign, changed := c.draft.bindings[channel]
	if !changed {
		c.tx.row(`SELECT campaign FROM bindings WHERE server = $1 AND channel = $2`, c.server, channel).scan(&campaign)
	}
	c.draft.bind(channel, 0)
	c.queue(`DELETE FROM bindings WHERE server = $1 AND channel = $2`, c.server, channel)
	return campaign != 0
}
