package configs

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/joho/godotenv"
)

// A written value is a setting as the environment or godotenv hands it over.
type written struct {
	text string
	// fault is why text is not what its writer meant.
	fault error
}

var (
	errComment   = errors.New("a # comment was taken for part of the value; put the comment on a line of its own")
	errOpenQuote = errors.New("it has a quote at one end only; remove it")
	errDollar    = errors.New("a $ in .env names a variable that no line above sets; " +
		"put single quotes round a password, and write a path in full")
	errBackslash = errors.New("a backslash is lost between double quotes; use single quotes")
	errTwice     = errors.New("it is set twice in .env, in different letter case; keep one line")

	comment    = regexp.MustCompile(`(^|\s)#`)
	quoted     = regexp.MustCompile("^(?:\"(.*)\"|'(.*)'|`(.*)`|[“”‘’](.*)[“”‘’])$")
	startQuote = regexp.MustCompile("^[\"'`“”‘’]")
	variable   = regexp.MustCompile(`\$\{?([A-Z0-9_]+)`)
	escape     = regexp.MustCompile(`\\.`)
)

// meant undoes what Docker's --env-file and the like leave in a value.
func (w written) meant() (string, error) {
	value := strings.TrimSpace(quoted.ReplaceAllString(w.text, "$1$2$3$4"))
	switch {
	case w.fault != nil:
		return "", w.fault
	case hasComment(value):
		return "", errComment
	case startQuote.MatchString(value):
		return "", errOpenQuote
	}
	return value, nil
}

// hasComment lets a folder that exists have a # in its name.
func hasComment(value string) bool {
	if !comment.MatchString(value) {
		return false
	}
	folder, name := filepath.Split(value)
	return !exists(folder) || comment.MatchString(name)
}

// lineEnds keeps a comment that ends in a bare carriage return from hiding every setting after it.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func readDotEnv(path string) (map[string]written, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the settings in the working folder: %w", err)
	}
	defer file.Close()
	raw, err := io.ReadAll(asText(file))
	if err != nil {
		return nil, err
	}
	text := lineEnds.Replace(string(raw))
	values, err := godotenv.Unmarshal(text)
	if err != nil || values[""] != "" { // godotenv's own message quotes the file, token and all
		return nil, fmt.Errorf("%s: write each line as NAME=value, and close any quotes", path)
	}
	withVariables := parseWithVariablesSet(text)
	withBackslashes := parseKeepingBackslashes(text)
	saved := map[string]written{}
	for name, value := range values {
		given := written{text: strings.Trim(strings.TrimSpace(value), "“”‘’")}
		other, twice := saved[strings.ToUpper(name)]
		switch {
		case withVariables[name] != value:
			given.fault = errDollar
		case withBackslashes[name] != value:
			given.fault = errBackslash
		case twice && other != given:
			given.fault = errTwice
		}
		saved[strings.ToUpper(name)] = given
	}
	return saved, nil
}

// godotenv drops unset variables and stray backslashes in silence. To learn which values lost
// something, it is asked again about a text that has nothing to drop.

func parseWithVariablesSet(text string) map[string]string {
	var definitions strings.Builder
	for _, found := range variable.FindAllStringSubmatch(text, -1) {
		definitions.WriteString(found[1] + "=unset\n")
	}
	values, _ := godotenv.Unmarshal(definitions.String() + text) // the text has parsed once
	return values
}

func parseKeepingBackslashes(text string) map[string]string {
	const standIn = "\ue000"
	values, _ := godotenv.Unmarshal(escape.ReplaceAllStringFunc(text, func(pair string) string {
		if strings.ContainsAny(pair[1:], `\$"'`) {
			return pair
		}
		return standIn + pair[1:]
	}))
	for name, value := range values {
		values[name] = strings.ReplaceAll(value, standIn, `\`)
	}
	return values
}
