package store

import (
	"regexp"
	"strconv"

	"github.com/pressly/goose/v3/database"
)

// A dialect is all that differs between the two databases.
type dialect struct {
	name       database.Dialect
	beginRead  string
	beginWrite string
	// clustered replaces that comment in a migration.
	clustered string
	// countTables counts the tables named $1.
	countTables string
	// writerSetup is run on a writer's new connection. Any commit empties a reader's page cache, so only the writer's is large.
	writerSetup string
	// upgraderSetup is run on the connection that upgrades.
	upgraderSetup string
	// makeRoom tells a host what an upgrade needs.
	makeRoom string
	// writers is how many batches of jobs can be committed at once.
	writers int
	// remote statements need a deadline, as the other end may go silent.
	remote bool
}

var (
	sqlite = dialect{
		name:        database.DialectSQLite3,
		beginRead:   "BEGIN",
		beginWrite:  "BEGIN IMMEDIATE",
		clustered:   "WITHOUT ROWID",
		countTables: "SELECT COUNT(*) FROM sqlite_schema WHERE name = $1",
		writerSetup: "PRAGMA cache_size(-600)",
		// The upgrader does its own waiting and checkpoints.
		upgraderSetup: "PRAGMA cache_size(-4000); PRAGMA busy_timeout(50); PRAGMA wal_autocheckpoint(0)",
		makeRoom:      "free 2.5 times the file's size: half of that beside it, and half in the temporary folder (TMPDIR)",
		writers:       1,
	}
	postgres = dialect{
		name:      database.DialectPostgres,
		beginRead: "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
		// Whatever the server's default, a writer must see what was committed while it waited for its lock.
		beginWrite:    "BEGIN ISOLATION LEVEL READ COMMITTED",
		countTables:   "SELECT COUNT(to_regclass($1))",
		upgraderSetup: "SET statement_timeout = 0",
		makeRoom:      "free three times the database's size on its server",
		writers:       2,
		remote:        true,
	}
)

var parameter = regexp.MustCompile(`\$\d+`)

// spell writes a query's parameters as the database takes them fastest. SQLite's driver looks up each one's name
// at every use, unless it is a bare question mark, which stands for the one after the highest so far.
func (d *dialect) spell(query string) string {
	if d.remote {
		return query
	}
	highest := 0
	return parameter.ReplaceAllStringFunc(query, func(written string) string {
		number, _ := strconv.Atoi(written[1:])
		isNext := number == highest+1
		highest = max(highest, number)
		if isNext {
			return "?"
		}
		return "?" + written[1:]
	})
}
