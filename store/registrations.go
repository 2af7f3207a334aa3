package store

import "context"

// A Registration is one of an application's lists of slash commands. With no Server, it is the global list.
type Registration struct{ Application, Server string }

// noServer is the key that an update locks when it belongs to no server.
const noServer = "host"

// AddRegistration remembers a list, and returns the application's other lists that are still remembered.
func (s *Store) AddRegistration(ctx context.Context, list Registration) (others []Registration, err error) {
	err = s.Update(ctx, noServer, func(tx *Tx) error {
		tx.write(`INSERT INTO registrations (application, server) VALUES ($1, $2) ON CONFLICT DO NOTHING`, list.Application, list.Server)
		const query = `SELECT server FROM registrations WHERE application = $1 AND server <> $2`
		servers := column[string](tx, query, list.Application, list.Server)
		others = nil
		for _, server := range servers {
			others = append(others, Registration{Application: list.Application, Server: server})
		}
		return nil
	})
	return others, err
}

// RemoveRegistration forgets a list.
func (s *Store) RemoveRegistration(ctx context.Context, list Registration) error {
	return s.Update(ctx, noServer, func(tx *Tx) error {
		tx.write(`DELETE FROM registrations WHERE application = $1 AND server = $2`, list.Application, list.Server)
		return nil
	})
}
