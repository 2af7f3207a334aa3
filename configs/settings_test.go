package configs_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"huntbot/configs"
)

func settingsFrom(t *testing.T, dotEnv string) (configs.Settings, error) {
	path := filepath.Join(t.TempDir(), ".env")
	if err := os.WriteFile(path, []byte(dotEnv), 0o600); err != nil {
		t.Fatal(err)
	}
	return configs.LoadSettings(path)
}

func clearEnvironment(t *testing.T) {
	for _, setting := range configs.AllSettings {
		t.Setenv(setting.Name, "")
	}
	t.Setenv("XDG_DATA_HOME", t.TempDir())
}

func TestDotEnvAsPeopleSaveIt(t *testing.T) {
	clearEnvironment(t)
	const clean = "DISCORD_TOKEN=abc.def\nSHARD_COUNT=8\nSHARD_IDS=1, 4-6\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, text := range []string{
		clean, "\ufeff" + clean, utf16, strings.ReplaceAll(clean, "\n", " \r\n"), strings.ReplaceAll(clean, "=", " = "),
		strings.ToLower(clean), strings.Replace(clean, "abc.def", "“Bot abc.def”", 1), strings.ReplaceAll("# mine\n"+clean, "\n", "\r"),
	} {
		got, err := settingsFrom(t, text)
		if err != nil || got.Token != "abc.def" || !slices.Equal(got.ShardIDs, []int{1, 4, 5, 6}) {
			t.Errorf("%q: %+v, %v", text, got, err)
		}
	}
}

func TestTheEnvironmentWins(t *testing.T) {
	clearEnvironment(t)
	t.Setenv("LOG_LEVEL", "Warning")
	if got, err := settingsFrom(t, "LOG_LEVEL=debug"); got.LogLevel != "warn" {
		t.Errorf("level %q, %v", got.LogLevel, err)
	}
}

func TestBadSettingsAreNamedButNotQuoted(t *testing.T) {
	clearEnvironment(t)
	for text, want := range map[string]string{
		"DISCORD_TOKEN=\"hunter2":            "close any quotes",
		"hunter2":                            "NAME=value",
		"set DATABASE_URL=hunter2":           "a name has a space",
		"DISCORD_GUILD_ID=hunter2":           "DISCORD_GUILD_ID",
		"DISCORD_API_URL=hunter2":            "DISCORD_API_URL",
		"DISCORD_API_URL=http://u:hunter2@h": "no user",
		"HTTP_ADDR=9090":                     "HTTP_ADDR: use an address and a port",
		"STORAGE_QUOTA=512":                  "with its unit",
		"STORAGE_QUOTA=1,5 GB":               "with its unit",
		"STORAGE_QUOTA=0 MB":                 "above zero",
		"STORAGE_QUOTA=-1 MB":                "above zero",
		"STORAGE_QUOTA=10 EB":                "STORAGE_QUOTA",
		"SHARD_COUNT=2\nSHARD_IDS=,":         "from 0 to 1",
		"SHARD_COUNT=4097":                   "from 1 to 4096",
		"SHARD_IDS=1":                        "set SHARD_COUNT",
		"SHARD_COUNT=2\nSHARD_IDS=2":         "from 0 to 1",
		"SHARD_COUNT=0\nDISCORD_TOKEN=true":  "SHARD_COUNT",
	} {
		if _, err := settingsFrom(t, text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func TestQuotesFromAnEnvFileAreNotPartOfAValue(t *testing.T) {
	clearEnvironment(t)
	t.Setenv("DISCORD_TOKEN", `"Bot abc.def"`)
	t.Setenv("SHARD_COUNT", `'2'`)
	t.Setenv("RULES_FILE", `""`)
	got, err := settingsFrom(t, "")
	if got.Token != "abc.def" || got.ShardCount != 2 || got.RulesFile != "" {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestStorageQuota(t *testing.T) {
	clearEnvironment(t)
	for value, want := range map[string]int64{"": 512 << 20, "64MiB": 64 << 20, "2 GB": 2e9, "1.5gib": 3 << 29} {
		got, err := settingsFrom(t, "STORAGE_QUOTA="+value)
		if got.StorageQuota != want {
			t.Errorf("%q: %d, %v", value, got.StorageQuota, err)
		}
	}
}
