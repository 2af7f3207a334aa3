package upgrade

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"math"
)

// Database rewrites every campaign of a database of format 3. It reads a page at a time,
// and writes between pages, as a PostgreSQL connection cannot do both at once.
func Database(ctx context.Context, tx *sql.Tx, pack func(effects, reply []byte) []byte) error {
	scan := func(rows *sql.Rows, id *int64) error { return rows.Scan(id) }
	ids, err := readPage(ctx, tx, scan, `SELECT id FROM campaigns`)
	if err != nil {
		return err
	}
	for _, id := range ids {
		campaign := campaignUpgrade{ctx: ctx, tx: tx, id: id, pack: pack}
		err = campaign.run()
		if err != nil {
			return err
		}
	}
	_, err = tx.ExecContext(ctx, `UPDATE counts SET name = name || '/' WHERE name LIKE 'hides/%'`)
	return err
}

func readPage[T any](ctx context.Context, tx *sql.Tx, scan func(*sql.Rows, *T) error, query string, args ...any) (page []T, err error) {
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
		page = append(page, value)
	}
	return page, rows.Err()
}

type campaignUpgrade struct {
	campaign
	pack func(effects, reply []byte) []byte
	ctx  context.Context
	tx   *sql.Tx
	id   int64
	// latestDay is that of the latest entry so far.
	latestDay int
}

func (u *campaignUpgrade) exec(query string, args ...any) error {
	_, err := u.tx.ExecContext(u.ctx, query, append([]any{u.id}, args...)...)
	return err
}

func (u *campaignUpgrade) run() error {
	settings := []byte("{}")
	err := u.tx.QueryRowContext(u.ctx, `SELECT data FROM records WHERE campaign = $1 AND kind = 'settings'`, u.id).Scan(&settings)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	if err := json.Unmarshal(settings, &u.now); err != nil {
		return err
	}
	for _, kind := range []string{"carcass", "pelt", "wounded", "stalked"} {
		if err := u.records(kind); err != nil {
			return err
		}
	}
	if err := u.entries(); err != nil {
		return err
	}
	settled := u.settledCount()
	if settled.Amount > 0 {
		err := u.exec(`INSERT INTO counts VALUES ($1, $2, 0, $3) ON CONFLICT DO NOTHING`, settled.Name, settled.Amount)
		if err != nil {
			return err
		}
	}
	return u.exec(`UPDATE campaigns SET day = $2 WHERE id = $1`, u.latestDay)
}

func (u *campaignUpgrade) records(kind string) error {
	scan := func(rows *sql.Rows, r *record) error { return rows.Scan(&r.Key, (*[]byte)(&r.Data)) }
	const query = `SELECT key, data FROM records WHERE campaign = $1 AND kind = $2 AND key > $3 ORDER BY key LIMIT 500`
	var lastDay driver.Value
	if isAnimal(kind) {
		lastDay = int64(u.animalsLastDay())
	}
	for after := ""; ; {
		page, err := readPage(u.ctx, u.tx, scan, query, u.id, kind, after)
		if len(page) == 0 {
			return err
		}
		for _, record := range page {
			data, err := u.record(kind, record.Data)
			if err == nil {
				err = u.exec(`UPDATE records SET data = $4, last_day = COALESCE($5, last_day)
					WHERE campaign = $1 AND kind = $2 AND key = $3`, kind, record.Key, string(data), lastDay)
			}
			if err != nil {
				return err
			}
			after = record.Key
		}
	}
}

func (u *campaignUpgrade) entries() error {
	scan := func(rows *sql.Rows, e *entry) error {
		var effects []byte
		if err := rows.Scan(&e.Number, &e.Command, &e.State, &e.Summary, (*[]byte)(&e.Reply), &effects); err != nil {
			return err
		}
		return json.Unmarshal(effects, &e.Effects)
	}
	const query = `SELECT number, command, state, summary, reply, effects FROM entries
		WHERE campaign = $1 AND number > $2 ORDER BY number LIMIT 50`
	for after := math.MinInt32; ; {
		page, err := readPage(u.ctx, u.tx, scan, query, u.id, after)
		if len(page) == 0 {
			return err
		}
		for _, entry := range page {
			if err := u.rewrite(entry); err != nil {
				return err
			}
			after = entry.Number
		}
	}
}

func (u *campaignUpgrade) rewrite(e entry) error {
	if err := u.entry(&e); err != nil {
		return err
	}
	effects, err := json.Marshal(e.Effects)
	if err != nil {
		return err
	}
	opensDay := e.Number > 0 && e.Day != u.latestDay
	if opensDay {
		u.latestDay = e.Day
	}
	size := len(e.Summary) + len(effects) + len(e.Reply)
	return u.exec(`UPDATE entries SET reply = '', effects = '', body = $3, size = $4, day = $5, opens_day = $6
		WHERE campaign = $1 AND number = $2`, e.Number, u.pack(effects, e.Reply), size, e.Day, opensDay)
}
