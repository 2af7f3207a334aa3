package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A snapshot is a database at one moment, on its way to another.
type snapshot struct {
	tx      *sql.Tx
	version int64
	copied  Copied
}

func takeSnapshot(ctx context.Context, source *connection) (*snapshot, error) {
	tx, err := source.db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return nil, err
	}
	s := &snapshot{tx: tx, copied: Copied{From: source.name}}
	s.version, err = source.dialect.schemaVersion(ctx, tx)
	if err == nil {
		err = tx.QueryRowContext(ctx, `SELECT COUNT(*), COALESCE(SUM(entries), 0) FROM campaigns WHERE state = 'live'`).
			Scan(&s.copied.Campaigns, &s.copied.Entries)
	}
	if err == nil && s.copied.Campaigns == 0 {
		err = ErrNoCampaigns
	}
	if err != nil {
		tx.Rollback()
		return nil, err
	}
	return s, nil
}

// fill gives target the snapshot's schema and rows in one transaction.
func (s *snapshot) fill(ctx context.Context, target *connection) error {
	tables, err := tablesAt(ctx, s.version)
	if err != nil {
		return err
	}
	tx, err := target.db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelReadCommitted})
	if err != nil {
		return err
	}
	defer tx.Rollback()
	err = s.makeSchema(ctx, tx, target.dialect)
	if err != nil {
		return err
	}
	for _, table := range tables {
		err = s.copyTable(ctx, tx, target.dialect, table)
		if err != nil {
			return fmt.Errorf("in the table %s: %w", table, err)
		}
	}
	return tx.Commit()
}

// makeSchema accepts a database that a bot has started on, so long as nobody has played there.
func (s *snapshot) makeSchema(ctx context.Context, tx *sql.Tx, d dialect) error {
	version, err := d.schemaVersion(ctx, tx)
	if err != nil {
		return err
	}
	if version > 0 && d.remote {
		_, err = tx.ExecContext(ctx, `LOCK TABLE campaigns IN EXCLUSIVE MODE`) // so that it stays empty
	}
	var played bool
	if version > 0 && err == nil {
		err = tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM campaigns)`).Scan(&played)
	}
	switch {
	case err != nil:
		return err
	case played:
		return errors.New("it already holds campaigns; name a new file or an empty database")
	case version > s.version:
		return errors.New("its tables are from a later release than the source's; name a database that has no tables")
	}
	return d.migrate(ctx, tx, version, s.version, func(string) {})
}

func (s *snapshot) copyTable(ctx context.Context, target *sql.Tx, d dialect, table string) error {
	_, err := target.ExecContext(ctx, `DELETE FROM `+table) // what a migration or an idle bot put there
	if err != nil {
		return err
	}
	rows, err := s.tx.QueryContext(ctx, `SELECT * FROM `+table)
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return err
	}
	var names, marks []string
	var cells []any
	for i, column := range columns {
		names = append(names, `"`+column.Name()+`"`)
		marks = append(marks, "$"+strconv.Itoa(i+1))
		cells = append(cells, scannerFor(column))
	}
	statement := fmt.Sprintf(`INSERT INTO %s (%s) VALUES (%s)`, table, strings.Join(names, ", "), strings.Join(marks, ", "))
	insert, err := target.PrepareContext(ctx, statement)
	if err != nil {
		return err
	}
	defer insert.Close()
	for rows.Next() {
		err = rows.Scan(cells...)
		if err != nil {
			return err
		}
		if d.remote {
			s.repairText(cells)
		}
		_, err = insert.ExecContext(ctx, cells...)
		if err != nil {
			return err
		}
	}
	return rows.Err()
}

// scannerFor goes by the declared type, as SQLite keeps a flag as a number and may keep a text as bytes.
func scannerFor(column *sql.ColumnType) sql.Scanner {
	switch column.DatabaseTypeName() {
	case "BOOLEAN", "BOOL":
		return new(sql.NullBool)
	case "TEXT":
		return new(sql.NullString)
	}
	return new(sql.Null[any])
}

// repairText replaces what PostgreSQL cannot hold, so that one imported name does not stop the whole copy.
func (s *snapshot) repairText(cells []any) {
	for _, cell := range cells {
		text, is := cell.(*sql.NullString)
		if !is {
			continue
		}
		repaired := strings.ToValidUTF8(strings.ReplaceAll(text.String, "\x00", "\ufffd"), "\ufffd")
		if repaired != text.String {
			text.String = repaired
			s.copied.Repaired++
		}
	}
}
