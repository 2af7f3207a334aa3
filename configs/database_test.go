package configs_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// inEmptyFolder returns the home folder.
func inEmptyFolder(t *testing.T) string {
	clearEnvironment(t)
	t.Chdir(t.TempDir())
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	return home
}

func touch(t *testing.T, path string) {
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err == nil {
		err = os.WriteFile(path, []byte("campaigns"), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func wantRefusal(t *testing.T, input string, err error, reasons ...string) {
	t.Helper()
	for _, reason := range reasons {
		if err == nil || !strings.Contains(err.Error(), reason) || strings.Contains(err.Error(), "Leaf") {
			t.Errorf("%q: %v, want %q and no password", input, err, reason)
		}
	}
}

func TestTheDatabaseThatWasMeant(t *testing.T) {
	home := inEmptyFolder(t)
	touch(t, "table #2/camp.db")
	for value, want := range map[string]string{
		`~/camp.db`:                    filepath.Join(home, "camp.db"),
		`"~/camp.db"`:                  filepath.Join(home, "camp.db"),
		`"data/camp.db"`:               "data/camp.db",
		`'data/camp.db'`:               "data/camp.db",
		`“my camp.db”`:                 "my camp.db",
		`C:\data\camp.db`:              `C:\data\camp.db`,
		`./odd:name=1.db`:              "./odd:name=1.db",
		`table #2/camp.db`:             "table #2/camp.db",
		`"POSTGRES://u:oak$7Leaf@h/d"`: "postgres://u:oak$7Leaf@h/d",
	} {
		t.Setenv("DATABASE_URL", value)
		got, err := settingsFrom(t, "")
		if got.DatabaseURL != want {
			t.Errorf("%s: %q, %v", value, got.DatabaseURL, err)
		}
	}
}

func TestADatabaseThatWouldBeAnOddFileIsRefused(t *testing.T) {
	inEmptyFolder(t)
	for value, reason := range map[string]string{
		"sqlite:camp.db":            "path alone",
		"sqlite:///camp.db":         "path alone",
		"file:camp.db":              "path alone",
		"camp.db?mode=rwc":          "remove the ?",
		":memory:":                  "in memory",
		" # a comment":              "line of its own",
		`"camp.db" # see docs/x.md`: "line of its own",
		`"camp.db`:                  "one end only",
		`camp.db"`:                  "one end only",
		"~ana/camp.db":              "path in full",
		"$HOME/camp.db":             "not filled in",
		`%APPDATA%\camp.db`:         "not filled in",
		"data/":                     "names a folder",
		"host=db password=oakLeaf":  "use postgres://",
		"postgres:/u:oakLeaf@h/d":   "use postgres://",
		"mysql://u:oakLeaf@h/d":     "use postgres://",
		"10.0.0.2:5432/huntbot":     "use postgres://",
		"DATABASE_URL=camp.db":      "use postgres://",
	} {
		t.Setenv("DATABASE_URL", value)
		_, err := settingsFrom(t, "")
		wantRefusal(t, value, err, "DATABASE_URL: ", reason)
	}
}

func TestADatabaseUnderItsLiteralNameIsNotLeftBehind(t *testing.T) {
	for _, value := range []string{"sqlite:camp.db", "~/camp.db", `"data/camp.db"`, "# a comment", `""`, "host=db password=oakLeaf"} {
		home := inEmptyFolder(t)
		touch(t, value)
		touch(t, filepath.Join(home, "camp.db"))
		t.Setenv("DATABASE_URL", value)
		_, err := settingsFrom(t, "")
		wantRefusal(t, value, err, "move that file")
	}
}

func TestDotEnvLosesNothingInSilence(t *testing.T) {
	inEmptyFolder(t)
	for text, reason := range map[string]string{
		`DATABASE_URL=postgres://u:oak$7Leaf@h/d`:       "single quotes",
		`DATABASE_URL="postgres://u:oak$7Leaf@h/d"`:     "single quotes",
		"P=oak$7Leaf\nDATABASE_URL=postgres://u:$P@h/d": "single quotes",
		`DATABASE_URL=${HOME}/camp.db`:                  "path in full",
		`DATABASE_URL=$UNSET`:                           "no line above",
		`DATABASE_URL="C:\data\camp.db"`:                "backslash",
		`export database_url = "\\host\camp.db"`:        "backslash",
		`DATABASE_URL=camp$1.db`:                        "single quotes",
		"DATABASE_URL=Jos\xe9/camp.db":                  "UTF-8",
		`DATABASE_URL= # a comment`:                     "line of its own",
		"DATABASE_URL=a.db\ndatabase_url=b.db":          "twice",
	} {
		_, err := settingsFrom(t, text)
		wantRefusal(t, text, err, "DATABASE_URL: ", reason)
	}
	for text, want := range map[string]string{
		`DATABASE_URL='postgres://u:oak$7Leaf@h/d'`:             "postgres://u:oak$7Leaf@h/d",
		`DATABASE_URL=postgres://u:oak\$7Leaf@h/d`:              "postgres://u:oak$7Leaf@h/d",
		`DATABASE_URL=postgres://u:oak$leaf@h/d`:                "postgres://u:oak$leaf@h/d",
		"DATA=/srv\nDATABASE_URL=${DATA}/camp.db":               "/srv/camp.db",
		`DATABASE_URL="C:\\data\\camp.db"`:                      `C:\data\camp.db`,
		`DATABASE_URL=C:\data\camp.db`:                          `C:\data\camp.db`,
		`# DATABASE_URL="C:\old.db"` + "\nDATABASE_URL=camp.db": "camp.db",
		"OTHER=$1\nDATABASE_URL=camp.db # costs $5 ":            "camp.db",
	} {
		got, err := settingsFrom(t, text)
		if got.DatabaseURL != want {
			t.Errorf("%s: %q, %v", text, got.DatabaseURL, err)
		}
	}
}
