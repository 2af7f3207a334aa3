package upgrade

import (
	"context"
	"database/sql"
)

// readAll finishes a query before anything is written, as a PostgreSQL connection cannot do both at once.
func readAll[T any](ctx context.Context, tx *sql.Tx, scan func(*sql.Rows, *T) error, query string, args ...any) (all []T, err error) {
	rows, err := tx.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var value T
		if err := scan(rows, &value); err != nil {
			return nil, err
		}
		all = append(all, value)
	}
	return all, rows.Err()
}

// A meter calls progress after each tenth of a database's entries.
type meter struct {
	progress func(percent int)

	entries, entriesDone, tenthsDone int
}

func newMeter(ctx context.Context, tx *sql.Tx, progress func(percent int)) (*meter, error) {
	m := &meter{progress: progress}
	err := tx.QueryRowContext(ctx, `SELECT COUNT(*) FROM entries`).Scan(&m.entries)
	return m, err
}

func (m *meter) add(entries int) {
	m.entriesDone += entries
	tenths := 10 * m.entriesDone / m.entries
	if tenths > m.tenthsDone {
		m.tenthsDone = tenths
		m.progress(10 * tenths)
	}
}
