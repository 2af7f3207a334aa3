package store

import (
	"context"
	"errors"
	"strconv"
	"strings"
)

// CopyTo copies one snapshot of everything into an empty store of either kind, all or nothing.
func (s *Store) CopyTo(ctx context.Context, to *Store) error {
	return s.View(ctx, func(source *Tx) error {
		return to.Update(ctx, "", func(target *Tx) error {
			if target.row(`SELECT id FROM campaigns LIMIT 1`).scan(new(int64)) {
				return errors.New("the destination already holds campaigns; name a new file or an empty database")
			}
			for _, table := range [][]string{
				{"campaigns", "number text text text number number number number bytes"},
				{"bindings", "text text number"},
				{"people", "number number text text text"},
				{"records", "number text text number text"},
				{"counts", "number text number number"},
				{"touches", "number text number text"},
				{"entries", "number number text text number text text flag flag number text text text"},
			} {
				copyTable(source, target, table[0], strings.Fields(table[1]))
			}
			return source.err
		})
	})
}

// copyTable scans into pointers of each column's type, as the two drivers' own types differ.
func copyTable(source, target *Tx, name string, types []string) {
	var cells []any
	var marks []string
	for i, kind := range types {
		cells = append(cells, map[string]any{"number": new(*int64), "text": new(*string), "flag": new(bool), "bytes": new([]byte)}[kind])
		marks = append(marks, "$"+strconv.Itoa(i+1))
	}
	insert := `INSERT INTO ` + name + ` VALUES (` + strings.Join(marks, ", ") + `)`
	for row := range source.rows(`SELECT * FROM ` + name) {
		if !row.scan(cells...) || target.exec(insert, cells...) == 0 {
			return
		}
	}
}
