package store

import "context"

// Bindings reports whether a server has any campaign in use, and whether one channel has its own.
// The channel "" stands for the server's own campaign.
func (s *Store) Bindings(ctx context.Context, server, channel string) (inServer, inChannel bool, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM bindings WHERE server = $1),
		EXISTS (SELECT 1 FROM bindings WHERE server = $1 AND channel = $2)`, server, channel).Scan(&inServer, &inChannel)
	return inServer, inChannel, err
}
