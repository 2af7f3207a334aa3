package ask

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/saved"
	"huntbot/configs/words"
	"huntbot/rules/camp"
)

var heading = regexp.MustCompile(`^#(\d+)(?: \((\d+)[a-z]{2}\))?: `)

// ParseLabel reads a [prose.Label], or a line with a [prose.Heading]. A bare entry number, which stands for all that the
// entry made, has an N of 0. What follows a colon is left out, as a pasted command has the whole of a suggestion.
func ParseLabel(label string) (tag camp.Tag, isLabel bool) {
	label = words.Figures(label)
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

// Mentioning keeps those whose label or description holds what was typed.
func Mentioning[T camp.Waiting](all []T, typed string, describe func(T) string) []T {
	if typed == "" {
		return all
	}
	typed = words.Fold(typed)
	return slices.DeleteFunc(all, func(one T) bool {
		text := prose.Label(one.ID()) + " " + prose.Heading(one.ID()) + describe(one)
		return !strings.Contains(words.Fold(text), typed)
	})
}

// StillWaits is a [engine.Adding.Waits] for the things in a queue.
func StillWaits[T camp.Waiting](queue *saved.Queue[T]) func(saved.Reader, string) bool {
	return func(r saved.Reader, named string) bool {
		label, isLabel := ParseLabel(named)
		return !isLabel || queue.Holds(r, label)
	}
}
