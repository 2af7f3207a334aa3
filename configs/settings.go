package configs

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"

	"huntbot/configs/words"
)

// Settings is what the host sets.
type Settings struct {
	Token, GuildID      string
	APIURL              *url.URL
	DatabaseURL         string
	StorageQuota        int64 // bytes for each server
	RulesFile           string
	LogLevel, LogFormat string
	HTTPAddr            string
	ShardCount          int
	ShardIDs            []int
}

// A Setting is one variable, declared once for reading and for the reference page.
type Setting struct {
	Name, Meaning, Default string

	read func(s *Settings, value string) error
}

const (
	maxShards    = 4096
	defaultQuota = 512 << 20
)

// AllSettings lists every variable.
var AllSettings = []Setting{
	{"DISCORD_TOKEN", "the bot's token; all that `serve` needs", "", readToken},
	{"DISCORD_GUILD_ID", "register the commands in this one server only", "global", readGuildID},
	{"DISCORD_API_URL", "an origin to use in place of `https://discord.com`, such as a REST proxy or a test server", "", readAPIURL},
	{"DATABASE_URL", "a SQLite file's path, or `postgres://...`", "`huntbot/huntbot.db` in your data folder", readDatabaseURL},
	{"STORAGE_QUOTA", "how much each server may store, such as `512MiB` or `2 GB`", humanize.IBytes(defaultQuota), readQuota},
	{"RULES_FILE", "house rules for every campaign", "", readRulesFile},
	{"LOG_LEVEL", "trace, debug, info, warn or error", "info", readLogLevel},
	{"LOG_FORMAT", "console or json", "console on a terminal, else json", readLogFormat},
	{"HTTP_ADDR", "where to serve `/healthz` and `/metrics`, such as `127.0.0.1:9090`", "off", readHTTPAddr},
	{"SHARD_COUNT", "how many shards the whole bot has", "what Discord recommends", readShardCount},
	{"SHARD_IDS", "which shards this process runs, such as `0,1` or `4-7`; needs `SHARD_COUNT`", "all", readShardIDs},
}

func oneOf(into *string, value string, choices ...string) error {
	choice, known := words.Match(value, choices)
	if !known {
		return errors.New("use one of " + strings.Join(choices, ", "))
	}
	*into = choice
	return nil
}

func readShardIDs(s *Settings, value string) error {
	if s.ShardCount == 0 {
		return errors.New("set SHARD_COUNT too, so that every process splits the servers the same way")
	}
	refusal := fmt.Errorf("list shards from 0 to %d, such as 0,1 or 0-3", s.ShardCount-1)
	parts := strings.Fields(strings.ReplaceAll(value, ",", " "))
	if len(parts) == 0 {
		return refusal
	}
	for _, part := range parts {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.Atoi(from)
		last, lastErr := strconv.Atoi(to)
		if firstErr != nil || lastErr != nil || first > last || last >= s.ShardCount {
			return refusal
		}
		for id := first; id <= last; id++ {
			s.ShardIDs = append(s.ShardIDs, id)
		}
	}
	slices.Sort(s.ShardIDs)
	s.ShardIDs = slices.Compact(s.ShardIDs)
	return nil
}

func readQuota(s *Settings, value string) error {
	size, err := humanize.ParseBytes(value)
	// The library would take 512 for bytes, and 1,5 GB for fifteen.
	ambiguous := !strings.ContainsFunc(value, unicode.IsLetter) || strings.Contains(value, ",")
	if err != nil || ambiguous || size == 0 || size > math.MaxInt64 {
		return errors.New("use a size above zero with its unit, such as 512MiB or 1.5 GB")
	}
	s.StorageQuota = int64(size)
	return nil
}

func readToken(s *Settings, value string) error {
	s.Token = strings.TrimPrefix(value, "Bot ")
	return nil
}

func readGuildID(s *Settings, value string) error {
	_, err := strconv.ParseUint(value, 10, 64)
	if err != nil {
		return errors.New("use the server's id, which is all digits")
	}
	s.GuildID = value
	return nil
}

func readAPIURL(s *Settings, value string) error {
	origin, err := url.Parse(strings.TrimRight(value, "/"))
	isWeb := err == nil && (origin.Scheme == "http" || origin.Scheme == "https")
	if !isWeb || origin.Host == "" || origin.String() != origin.Scheme+"://"+origin.Host {
		return errors.New("use an origin with no user, path or query, such as http://127.0.0.1:8080")
	}
	s.APIURL = origin
	return nil
}

func readDatabaseURL(s *Settings, value string) (err error) {
	s.DatabaseURL, err = DatabaseAddress(value)
	return err
}

func readRulesFile(s *Settings, value string) (err error) {
	s.RulesFile, err = expandHome(value)
	return err
}

func readLogLevel(s *Settings, value string) error {
	level := strings.TrimSuffix(strings.ToLower(value), "ing")
	return oneOf(&s.LogLevel, level, "trace", "debug", "info", "warn", "error", "fatal", "panic", "disabled")
}

func readLogFormat(s *Settings, value string) error {
	return oneOf(&s.LogFormat, value, "console", "json")
}

func readHTTPAddr(s *Settings, value string) error {
	_, port, err := net.SplitHostPort(value)
	if err != nil || port == "" || strings.Contains(value, "/") {
		return errors.New("use an address and a port, such as 127.0.0.1:9090")
	}
	s.HTTPAddr = value
	return nil
}

func readShardCount(s *Settings, value string) (err error) {
	s.ShardCount, err = strconv.Atoi(value)
	if err != nil || s.ShardCount < 1 || s.ShardCount > maxShards {
		return fmt.Errorf("use a whole number from 1 to %d", maxShards)
	}
	return nil
}

// LoadSettings reads the environment, and under it the .env file at path if there is one.
// No error repeats a secret.
func LoadSettings(path string) (Settings, error) {
	saved, err := readDotEnv(path)
	if err != nil {
		return Settings{}, err
	}
	settings := Settings{LogLevel: "info", StorageQuota: defaultQuota}
	for _, setting := range AllSettings {
		typed := cmp.Or(strings.TrimSpace(os.Getenv(setting.Name)), strings.TrimSpace(saved[setting.Name]))
		err := setting.apply(&settings, typed)
		if setting.Name == "DATABASE_URL" && isMisnamedFile(typed, settings.DatabaseURL) {
			err = errors.New("your data seems to be in a file that has this whole setting, as it is typed, for its name. " +
				"Stop the bot, move that file to a plain path with any -wal and -shm files beside it, and set that path")
		}
		if err != nil {
			return Settings{}, fmt.Errorf("%s: %w", setting.Name, err)
		}
	}
	if settings.DatabaseURL == "" {
		settings.DatabaseURL, err = defaultDatabase()
	}
	return settings, err
}

const quote = "[\"'`“”‘’]"

// Docker's --env-file and the like leave quotes and comments in a value.
var (
	quoted  = regexp.MustCompile("^" + quote + "(.*)" + quote + "$")
	comment = regexp.MustCompile(`(^|\s)#`)
)

func (s Setting) apply(into *Settings, typed string) error {
	value := strings.TrimSpace(quoted.ReplaceAllString(typed, "$1"))
	folder, file := filepath.Split(value)
	_, noFolder := os.Stat(folder) // one that exists may have a # in its name
	switch {
	case value == "":
		return nil
	case comment.MatchString(file) || noFolder != nil && comment.MatchString(folder):
		return errors.New("a # comment was taken for part of the value; put the comment on a line of its own")
	}
	return s.read(into, value)
}

// Book returns the host's rules: the printed ones under RULES_FILE.
func (s Settings) Book() (*Book, error) {
	if s.RulesFile == "" {
		return Printed(), nil
	}
	file, err := os.Open(s.RulesFile)
	if err != nil {
		return nil, fmt.Errorf("RULES_FILE: %w", err)
	}
	defer file.Close()
	book, err := Printed().With(file)
	if err != nil {
		return nil, fmt.Errorf("RULES_FILE %s was refused:\n%w", s.RulesFile, err)
	}
	return book, nil
}
