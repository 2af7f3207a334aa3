package store

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"errors"

	"huntbot/store/upgrade"
)

type entryKey struct{ campaign, number int64 }

// rewriteMentions applies [upgrade.Mentions] to every entry of a database, so that forgetting a user never has to read the log.
func rewriteMentions(ctx context.Context, tx *sql.Tx, _ func(percent int)) error {
	keys, err := entriesWithMentions(ctx, tx)
	if err != nil {
		return err
	}
	for _, key := range keys {
		if err := rewriteMentionsIn(ctx, tx, key); err != nil {
			return err
		}
	}
	return nil
}

// entriesWithMentions finishes its query before anything is written, as a PostgreSQL connection cannot do both at once.
func entriesWithMentions(ctx context.Context, tx *sql.Tx) (keys []entryKey, err error) {
	rows, err := tx.QueryContext(ctx, `SELECT campaign, number, body FROM entries`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var key entryKey
		var stored sql.RawBytes
		if err := rows.Scan(&key.campaign, &key.number, &stored); err != nil {
			return nil, err
		}
		var bulk body
		readable := bulk.Scan([]byte(stored)) == nil // one damaged entry must not stop the upgrade
		if readable && !bytes.Equal(bulk.reply, upgrade.Mentions(bulk.reply, func(string) int { return 0 })) {
			keys = append(keys, key)
		}
	}
	return keys, rows.Err()
}

func rewriteMentionsIn(ctx context.Context, tx *sql.Tx, key entryKey) error {
	var bulk body
	err := tx.QueryRowContext(ctx, `SELECT body FROM entries WHERE campaign = $1 AND number = $2`, key.campaign, key.number).Scan(&bulk)
	before := len(bulk.reply)
	bulk.reply = upgrade.Mentions(bulk.reply, func(userID string) (number int) {
		const query = `SELECT number FROM people WHERE campaign = $1 AND user_id = $2`
		if failure := tx.QueryRowContext(ctx, query, key.campaign, userID).Scan(&number); !errors.Is(failure, sql.ErrNoRows) {
			err = cmp.Or(err, failure)
		}
		return number
	})
	if err != nil {
		return err
	}
	growth := len(bulk.reply) - before
	const update = `UPDATE entries SET body = $3, size = size + $4 WHERE campaign = $1 AND number = $2`
	_, err = tx.ExecContext(ctx, update, key.campaign, key.number, bulk, growth)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `UPDATE campaigns SET stored = stored + $2 WHERE id = $1`, key.campaign, growth)
	return err
}
