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

// notPaths are the shapes of a value that would make a file, though its writer meant something else.
var notPaths = []struct {
	shape *regexp.Regexp
	cure  string
}{
	{regexp.MustCompile(`(?i)^(sqlite3?|file):`), "write the file's path alone, with no sqlite: or file: before it"},
	{regexp.MustCompile(`^:memory:`), "a database in memory would lose every campaign; use a file's path"},
	{regexp.MustCompile(`^[A-Za-z][\w+]+:|^\w+\s*=|://|^[\d.]+:\d+(/|$)`),
		"use postgres://user:password@host/database, or a file's path (with ./ before a name that has : or =)"},
	{regexp.MustCompile(`(^|[/\\])\$[A-Za-z_]|\$[{(]|%\w+%|^%[A-Za-z]/`), "a variable in it was not filled in; write the path in full"},
	{regexp.MustCompile(`\.(db|sqlite3?)\?`), "SQLite options are not read; remove the ? and what follows"},
	{regexp.MustCompile("[\"'`“”‘’]$"), errOpenQuote.Error()},
	{regexp.MustCompile(`\p{Cc}`), "it has a line break or another control character; remove it"},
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
		if mistake.shape.MatchString(value) {
			return "", errors.New(mistake.cure)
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

// settleDatabase fills in the default, and keeps a host whose campaigns are in a file named by the
// setting's very letters from starting on another, empty one. refusal is what reading it came to.
func (s *Settings) settleDatabase(literal string, refusal error) error {
	if refusal == nil && s.DatabaseURL == "" {
		folder, err := dataFolder()
		if err != nil {
			return fmt.Errorf("set it to a file's path, since there is no data folder: %w", err)
		}
		s.DatabaseURL = filepath.Join(folder, "huntbot", "huntbot.db")
	}
	stranded, err := os.Stat(literal)
	if err != nil || stranded.IsDir() {
		return refusal
	}
	meant, err := os.Stat(s.DatabaseURL)
	if err == nil && os.SameFile(stranded, meant) {
		return refusal
	}
	const move = "Stop the bot, and move that file, with any -wal and -shm files beside it, to"
	if refusal != nil {
		return fmt.Errorf("%w. Your data is in %s. %s the path that you then set", refusal, nameFile(literal), move)
	}
	return fmt.Errorf("it means %s, but there is data in %s. %s the first", nameFile(s.DatabaseURL), nameFile(literal), move)
}

// nameFile holds back a name that was meant as a connection string.
func nameFile(path string) string {
	if strings.Contains(path, "@") || strings.Contains(path, "password") {
		return "the file that has the whole setting for its name"
	}
	full, _ := filepath.Abs(path) // it fails only with no working folder, where no such file was found
	return "the file " + full
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func dataFolder() (string, error) {
	folder := os.Getenv("XDG_DATA_HOME")
	if folder != "" {
		return folder, nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
