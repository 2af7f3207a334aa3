package saved

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"huntbot/commands/prose"
	"huntbot/rules/camp"
)

// keyOf sorts in the order made.
func keyOf(tag camp.Tag) string { return fmt.Sprintf("%09d.%03d", tag.Entry, tag.N) }

// keysOf bounds the keys that a label stands for.
func keysOf(label camp.Tag) (first, last string) {
	const highestN = 999
	return keyOf(label), keyOf(camp.Tag{Entry: label.Entry, N: cmp.Or(label.N, highestN)})
}

// IsKey reports whether something that waits could be saved under a key.
func IsKey(key string) bool {
	tag, isLabel := ParseLabel(key)
	return isLabel && tag.Entry > 0 && tag.N > 0 && keyOf(tag) == key
}

// Label writes a tag as users type it: 12.1.
func Label(tag camp.Tag) string { return strconv.Itoa(tag.Entry) + "." + strconv.Itoa(tag.N) }

// Heading starts a line of a menu with a tag, as people read it: "#12: " or "#12 (2nd): ".
func Heading(tag camp.Tag) string {
	return "#" + strconv.Itoa(tag.Entry) + prose.If(tag.N > 1, " ("+prose.Ordinal(tag.N)+")", "") + ": "
}

var heading = regexp.MustCompile(`^#(\d+)(?: \((\d+)[a-z]{2}\))?: `)

// ParseLabel reads a label, a key or a line with a [Heading]. A bare entry number, which stands for all that the
// entry made, has an N of 0. What follows a colon is left out, as a pasted command has the whole of a suggestion.
func ParseLabel(label string) (tag camp.Tag, isLabel bool) {
	if found := heading.FindStringSubmatch(label); found != nil {
		label = found[1] + "." + cmp.Or(found[2], "1")
	}
	label, _, _ = strings.Cut(label, ":")
	entry, n, exact := strings.Cut(strings.TrimPrefix(label, "#"), ".")
	var entryErr, nErr error
	tag.Entry, entryErr = strconv.Atoi(entry)
	if exact {
		tag.N, nErr = strconv.Atoi(n)
	}
	return tag, entryErr == nil && nErr == nil
}
