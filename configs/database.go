package configs

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

// notPaths match values that would create an empty SQLite file, though the host meant something else.
var notPaths = []struct {
	pattern *regexp.Regexp
	hint    string
}{
	{regexp.MustCompile(`(?i)^(sqlite3?|file):`), "write the file's path alone, with no sqlite: or file: before it"},
	{regexp.MustCompile(`^:memory:`), "a database in memory would lose every campaign; use a file's path"},
	{regexp.MustCompile(`^[A-Za-z][\w+]+:|^\w+\s*=|://|^[\d.]+:\d+(/|$)`),
		"use postgres://user:password@host/database, or a file's path (with ./ before a name that has : or =)"},
	{regexp.MustCompile(`(^|[/\\])\$[A-Za-z_]|\$[{(]|%\w+%|^%[A-Za-z]/`), "a variable in it was not filled in; write the path in full"},
	{regexp.MustCompile(`\.(db|sqlite3?)\?`), "SQLite options are not read; remove the ? and what follows"},
	{regexp.MustCompile("^" + quote + "|" + quote + "$"), "it has a quote at one end only; remove it"},
	{regexp.MustCompile(`\p{Cc}`), "it has a line break or another control character; remove it"},
	{regexp.MustCompile(`\x{FFFD}`), "a letter in it is unreadable; save .env as UTF-8"},
	{regexp.MustCompile(`[/\\]$`), "it names a folder; add a file's name, such as huntbot.db"},
}

// DatabaseAddress returns the PostgreSQL URL or the file's path that a host means by value.
func DatabaseAddress(value string) (string, error) {
	scheme, rest, isURL := strings.Cut(value, "://")
	scheme = strings.ToLower(scheme)
	if isURL && (scheme == "postgres" || scheme == "postgresql") {
		return scheme + "://" + rest, nil
	}
	for _, mistake := range notPaths {
		if mistake.pattern.MatchString(value) {
			return "", errors.New(mistake.hint)
		}
	}
	return expandHome(value)
}

func expandHome(path string) (string, error) {
	rest, atHome := strings.CutPrefix(path, "~")
	if !atHome {
		return path, nil
	}
	home, err := os.UserHomeDir()
	if err != nil || rest == "" || !os.IsPathSeparator(rest[0]) {
		return "", errors.New("the folder that ~ stands for is not known here; write the path in full")
	}
	return filepath.Join(home, rest), nil
}

// isMisnamedFile reports whether a file has the setting's literal text for its name, though the setting means
// something else. Such a file is likely to be the host's real database.
func isMisnamedFile(typed, meant string) bool {
	file, err := os.Stat(typed)
	return err == nil && !file.IsDir() && typed != meant
}

func defaultDatabase() (string, error) {
	folder := os.Getenv("XDG_DATA_HOME")
	var err error
	switch {
	case folder != "":
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		folder, err = os.UserConfigDir()
	default:
		folder, err = os.UserHomeDir()
		folder = filepath.Join(folder, ".local", "share")
	}
	if err != nil {
		return "", fmt.Errorf("DATABASE_URL: set it to a file's path, since there is no data folder: %w", err)
	}
	return filepath.Join(folder, "huntbot", "huntbot.db"), nil
}
