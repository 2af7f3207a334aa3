package configs

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/joho/godotenv"

	"huntbot/configs/words"
)

// Settings is what the host sets.
type Settings struct {
	Token, GuildID      string
	APIURL              *url.URL
	DatabaseURL         string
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

const mostShards = 4096

// AllSettings lists every variable.
var AllSettings = []Setting{
	{"DISCORD_TOKEN", "the bot's token; all that `serve` needs", "", func(s *Settings, v string) error {
		s.Token = strings.TrimPrefix(v, "Bot ")
		return nil
	}},
	{"DISCORD_GUILD_ID", "register the commands in this one server only", "global", func(s *Settings, v string) error {
		if _, err := strconv.ParseUint(v, 10, 64); err != nil {
			return errors.New("use the server's id, which is all digits")
		}
		s.GuildID = v
		return nil
	}},
	{"DISCORD_API_URL", "an origin to use in place of `https://discord.com`, such as a REST proxy or a test server", "", func(s *Settings, v string) error {
		origin, err := url.Parse(v)
		if err != nil || origin.Scheme != "http" && origin.Scheme != "https" || origin.Host == "" || strings.Trim(origin.Path, "/") != "" {
			return errors.New("use an origin with no path, such as http://127.0.0.1:8080")
		}
		s.APIURL = origin
		return nil
	}},
	{"DATABASE_URL", "a SQLite file's path, or `postgres://...`", "`huntbot/huntbot.db` in your data folder", func(s *Settings, v string) error {
		s.DatabaseURL = v
		return nil
	}},
	{"RULES_FILE", "house rules for every campaign", "", func(s *Settings, v string) error {
		s.RulesFile = v
		return nil
	}},
	{"LOG_LEVEL", "trace, debug, info, warn or error", "info", func(s *Settings, v string) error {
		return oneOf(&s.LogLevel, strings.TrimSuffix(strings.ToLower(v), "ing"), "trace", "debug", "info", "warn", "error", "fatal", "panic", "disabled")
	}},
	{"LOG_FORMAT", "console or json", "console on a terminal, else json", func(s *Settings, v string) error {
		return oneOf(&s.LogFormat, v, "console", "json")
	}},
	{"HTTP_ADDR", "where to serve `/healthz` and `/metrics`, such as `127.0.0.1:9090`", "off", func(s *Settings, v string) error {
		s.HTTPAddr = v
		return nil
	}},
	{"SHARD_COUNT", "how many shards the whole bot has", "what Discord recommends", func(s *Settings, v string) (err error) {
		if s.ShardCount, err = strconv.Atoi(v); err != nil || s.ShardCount < 1 || s.ShardCount > mostShards {
			return fmt.Errorf("use a whole number from 1 to %d", mostShards)
		}
		return nil
	}},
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
	for part := range strings.FieldsSeq(strings.ReplaceAll(value, ",", " ")) {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.Atoi(from)
		last, lastErr := strconv.Atoi(to)
		if firstErr != nil || lastErr != nil || first > last || last >= s.ShardCount {
			return fmt.Errorf("list shards from 0 to %d, such as 0,1 or 0-3", s.ShardCount-1)
		}
		for id := first; id <= last; id++ {
			s.ShardIDs = append(s.ShardIDs, id)
		}
	}
	slices.Sort(s.ShardIDs)
	s.ShardIDs = slices.Compact(s.ShardIDs)
	return nil
}

// LoadSettings reads the environment, and under it the .env file at path if there is one.
// No error repeats a value, which may be a secret.
func LoadSettings(path string) (Settings, error) {
	saved, err := readDotEnv(path)
	if err != nil {
		return Settings{}, err
	}
	settings := Settings{LogLevel: "info"}
	for _, setting := range AllSettings {
		value := strings.TrimSpace(os.Getenv(setting.Name))
		if value == "" {
			value = saved[setting.Name]
		}
		if value == "" {
			continue
		}
		if err := setting.read(&settings, value); err != nil {
			return Settings{}, fmt.Errorf("%s: %w", setting.Name, err)
		}
	}
	if settings.DatabaseURL == "" {
		folder, err := dataFolder()
		if err != nil {
			return Settings{}, fmt.Errorf("set DATABASE_URL to a file's path, since there is no data folder: %w", err)
		}
		settings.DatabaseURL = filepath.Join(folder, "huntbot", "huntbot.db")
	}
	return settings, nil
}

func readDotEnv(path string) (map[string]string, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	written, err := godotenv.Parse(asText(file))
	if err != nil || written[""] != "" { // godotenv's own message quotes the file, token and all
		return nil, fmt.Errorf("%s: write each line as NAME=value, and close any quotes", path)
	}
	saved := map[string]string{}
	for name, value := range written {
		saved[strings.ToUpper(name)] = strings.Trim(strings.TrimSpace(value), "“”‘’")
	}
	return saved, nil
}

func dataFolder() (string, error) {
	if folder := os.Getenv("XDG_DATA_HOME"); folder != "" {
		return folder, nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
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
