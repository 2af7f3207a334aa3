package store

// A dialect is all that differs between the two databases.
type dialect struct {
	name       string
	beginRead  string
	beginWrite string
	clustered  string
	// hasTable counts the tables named $1.
	hasTable string
	// tuneWriter is run on a writer's new connection. A reader's cache is void after any commit, so only this one is large.
	tuneWriter string
	// writers each commit up to batch commands at once.
	writers, batch int
	// remote statements need a deadline, as the other end may go silent.
	remote bool
}

var (
	sqlite = dialect{
		name:       "sqlite3",
		beginRead:  "BEGIN",
		beginWrite: "BEGIN IMMEDIATE",
		clustered:  "WITHOUT ROWID",
		hasTable:   "SELECT COUNT(*) FROM sqlite_schema WHERE name = $1",
		tuneWriter: "PRAGMA cache_size(-1500)",
		writers:    1,
		batch:      64,
	}
	postgres = dialect{
		name:      "postgres",
		beginRead: "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
		// Whatever the server's default, a writer must see what was committed while it waited for its lock.
		beginWrite: "BEGIN ISOLATION LEVEL READ COMMITTED",
		hasTable:   "SELECT COUNT(to_regclass($1))",
		writers:    8,
		batch:      1,
		remote:     true,
	}
)
