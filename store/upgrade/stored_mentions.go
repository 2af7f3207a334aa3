package upgrade

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"errors"
)

// A Codec turns an entry's effects and reply into its stored body, and back.
type Codec struct {
	Compress   func(effects, reply []byte) []byte
	Decompress func(body []byte) (effects, reply []byte, err error)
}

type entryKey struct{ campaign, number int64 }

// StoredMentions applies [Mentions] to every entry of a database of format 5, so that forgetting a user never has to read the log.
// It calls progress after reading each tenth of the entries.
func StoredMentions(ctx context.Context, tx *sql.Tx, codec Codec, progress func(percent int)) error {
	meter, err := newMeter(ctx, tx, progress)
	if err != nil {
		return err
	}
	keys, err := entriesWithMentions(ctx, tx, codec, meter)
	if err != nil {
		return err
	}
	for _, key := range keys {
		if err := rewriteMentions(ctx, tx, codec, key); err != nil {
			return err
		}
	}
	return nil
}

// entriesWithMentions is like [readAll], but keeps only the few rows that must change.
func entriesWithMentions(ctx context.Context, tx *sql.Tx, codec Codec, meter *meter) (keys []entryKey, err error) {
	rows, err := tx.QueryContext(ctx, `SELECT campaign, number, body FROM entries`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var key entryKey
		var body sql.RawBytes
		if err := rows.Scan(&key.campaign, &key.number, &body); err != nil {
			return nil, err
		}
		_, reply, damage := codec.Decompress(body)
		if damage == nil && hasMentions(reply) { // one damaged entry must not stop the upgrade
			keys = append(keys, key)
		}
		meter.add(1)
	}
	return keys, rows.Err()
}

func hasMentions(reply []byte) bool {
	return !bytes.Equal(reply, Mentions(reply, func(string) int { return 0 }))
}

func rewriteMentions(ctx context.Context, tx *sql.Tx, codec Codec, key entryKey) error {
	var body []byte
	err := tx.QueryRowContext(ctx, `SELECT body FROM entries WHERE campaign = $1 AND number = $2`, key.campaign, key.number).Scan(&body)
	if err != nil {
		return err
	}
	effects, reply, err := codec.Decompress(body)
	rewritten := Mentions(reply, func(userID string) int {
		number, failure := personNumber(ctx, tx, key.campaign, userID)
		err = cmp.Or(err, failure)
		return number
	})
	if err != nil {
		return err
	}
	growth := len(rewritten) - len(reply)
	const update = `UPDATE entries SET body = $3, size = size + $4 WHERE campaign = $1 AND number = $2`
	_, err = tx.ExecContext(ctx, update, key.campaign, key.number, codec.Compress(effects, rewritten), growth)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `UPDATE campaigns SET stored = stored + $2 WHERE id = $1`, key.campaign, growth)
	return err
}

// personNumber is 0 for a user whom the campaign never met, or has forgotten.
func personNumber(ctx context.Context, tx *sql.Tx, campaign int64, userID string) (number int, err error) {
	err = tx.QueryRowContext(ctx, `SELECT number FROM people WHERE campaign = $1 AND user_id = $2`, campaign, userID).Scan(&number)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return number, err
}
