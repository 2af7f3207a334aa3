package configs

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/joho/godotenv"
)

var (
	// lineEnds keeps a comment that ends in a bare carriage return from hiding every setting after it.
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	variable = regexp.MustCompile(`\$\{?([A-Z0-9_]+)`)
)

// loneBackslash matches the rest of a line after its name, if it has one between double quotes.
const loneBackslash = `\s*[=:]\s*"([^"\\]|\\[\\$"'])*\\[^\\$"']`

// readDotEnv returns the settings in a file, if there is one. It refuses a value of which godotenv would silently drop a part.
func readDotEnv(path string) (map[string]string, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the settings in the working folder: %w", err)
	}
	defer file.Close()
	raw, err := io.ReadAll(decodeText(file))
	if err != nil {
		return nil, err
	}
	text := lineEnds.Replace(string(raw))
	values, err := godotenv.Unmarshal(text)
	if err != nil || values[""] != "" { // godotenv's own message quotes the file, token and all
		return nil, fmt.Errorf("%s: write each line as NAME=value, and close any quotes", path)
	}
	// A value that changes once every variable is set must have named one that was not.
	definitions := strings.Join(variable.FindAllString(text, -1), "\n")
	withVariables, _ := godotenv.Unmarshal(variable.ReplaceAllString(definitions, "$1=unset") + "\n" + text)

	settings := map[string]string{}
	for typed, value := range values {
		name := strings.ToUpper(typed)
		switch other, twice := settings[name]; {
		case strings.Contains(name, " "):
			return nil, fmt.Errorf("%s: a name has a space in it; write each line as NAME=value", path)
		case !slices.ContainsFunc(AllSettings, func(s Setting) bool { return s.Name == name }):
			continue
		case withVariables[typed] != value:
			return nil, fmt.Errorf("%s: a $ in .env names a variable that no line above sets; "+
				"put single quotes round a password, and write a path in full", name)
		case regexp.MustCompile(`(?m)^\s*(export\s+)?` + typed + loneBackslash).MatchString(text):
			return nil, fmt.Errorf("%s: a backslash is lost between double quotes; use single quotes", name)
		case twice && other != value:
			return nil, fmt.Errorf("%s: it is set twice in .env, in different letter case; keep one line", name)
		}
		settings[name] = value
	}
	return settings, nil
}
