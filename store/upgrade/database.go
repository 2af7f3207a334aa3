package upgrade

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"math"
)

// Database rewrites every campaign of a database of format 3, and moves each entry's effects and reply into the
// body that compress makes of them. It calls progress after each tenth of the entries.
func Database(ctx context.Context, tx *sql.Tx, compress func(effects, reply []byte) []byte, progress func(percent int)) error {
	meter, err := newMeter(ctx, tx, progress)
	if err != nil {
		return err
	}
	db := &database{tx: tx, compress: compress, meter: meter}
	db.updateEntry, err = tx.PrepareContext(ctx, `UPDATE entries
		SET reply = '', effects = '', body = $3, size = $4, day = $5, opens_day = $6 WHERE campaign = $1 AND number = $2`)
	if err != nil {
		return err
	}
	db.updateRecord, err = tx.PrepareContext(ctx, `UPDATE records
		SET data = $4, last_day = COALESCE($5, last_day) WHERE campaign = $1 AND kind = $2 AND key = $3`)
	if err != nil {
		return err
	}
	scan := func(rows *sql.Rows, id *int64) error { return rows.Scan(id) }
	ids, err := readAll(ctx, tx, scan, `SELECT id FROM campaigns`)
	if err != nil {
		return err
	}
	for _, id := range ids {
		c := storedCampaign{database: db, id: id}
		err = c.rewrite(ctx)
		if err != nil {
			return err
		}
	}
	_, err = tx.ExecContext(ctx, `UPDATE counts SET name = name || '/' WHERE name LIKE 'hides/%'`)
	return err
}

type database struct {
	tx *sql.Tx
	// These close with tx.
	updateEntry, updateRecord *sql.Stmt
	compress                  func(effects, reply []byte) []byte
	meter                     *meter
}

// A storedCampaign is a campaign that is being rewritten in a database.
type storedCampaign struct {
	campaign
	*database
	id int64
	// latestDay is that of the latest entry so far.
	latestDay int
}

func (c *storedCampaign) rewrite(ctx context.Context) error {
	data := []byte("{}")
	err := c.tx.QueryRowContext(ctx, `SELECT data FROM records WHERE campaign = $1 AND kind = 'settings'`, c.id).Scan(&data)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	if err := json.Unmarshal(data, &c.now); err != nil {
		return err
	}
	for _, kind := range []string{"carcass", "pelt", "wounded", "stalked"} {
		if err := c.rewriteRecords(ctx, kind); err != nil {
			return err
		}
	}
	if err := c.rewriteEntries(ctx); err != nil {
		return err
	}
	settled := c.settledCount()
	if settled.Amount > 0 {
		const insert = `INSERT INTO counts VALUES ($1, $2, 0, $3) ON CONFLICT DO NOTHING`
		_, err := c.tx.ExecContext(ctx, insert, c.id, settled.Name, settled.Amount)
		if err != nil {
			return err
		}
	}
	_, err = c.tx.ExecContext(ctx, `UPDATE campaigns SET day = $2 WHERE id = $1`, c.id, c.latestDay)
	return err
}

func (c *storedCampaign) rewriteRecords(ctx context.Context, kind string) error {
	scan := func(rows *sql.Rows, r *record) error { return rows.Scan(&r.Key, (*[]byte)(&r.Data)) }
	const query = `SELECT key, data FROM records WHERE campaign = $1 AND kind = $2 AND key > $3 ORDER BY key LIMIT 500`
	lastDay := sql.NullInt64{Int64: int64(c.animalsLastDay()), Valid: isAnimal(kind)}
	for after := ""; ; {
		page, err := readAll(ctx, c.tx, scan, query, c.id, kind, after)
		if err != nil || len(page) == 0 {
			return err
		}
		for _, r := range page {
			data, err := c.record(kind, r.Data)
			if err == nil {
				_, err = c.updateRecord.ExecContext(ctx, c.id, kind, r.Key, string(data), lastDay)
			}
			if err != nil {
				return err
			}
			after = r.Key
		}
	}
}

func (c *storedCampaign) rewriteEntries(ctx context.Context) error {
	scan := func(rows *sql.Rows, e *entry) error {
		var data []byte
		if err := rows.Scan(&e.Number, &e.Command, &e.State, &e.Summary, (*[]byte)(&e.Reply), &data); err != nil {
			return err
		}
		return json.Unmarshal(data, &e.Effects)
	}
	const query = `SELECT number, command, state, summary, reply, effects FROM entries
		WHERE campaign = $1 AND number > $2 ORDER BY number LIMIT 50`
	for after := math.MinInt32; ; {
		page, err := readAll(ctx, c.tx, scan, query, c.id, after)
		if err != nil || len(page) == 0 {
			return err
		}
		for _, e := range page {
			if err := c.rewriteEntry(ctx, e); err != nil {
				return err
			}
			after = e.Number
		}
		c.meter.add(len(page))
	}
}

func (c *storedCampaign) rewriteEntry(ctx context.Context, e entry) error {
	if err := c.entry(&e); err != nil {
		return err
	}
	data, err := json.Marshal(e.Effects)
	if err != nil {
		return err
	}
	opensDay := e.Number > 0 && e.Day != c.latestDay
	if opensDay {
		c.latestDay = e.Day
	}
	size := len(e.Summary) + len(data) + len(e.Reply)
	_, err = c.updateEntry.ExecContext(ctx, c.id, e.Number, c.compress(data, e.Reply), size, e.Day, opensDay)
	return err
}
