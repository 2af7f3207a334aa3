package saved

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"huntbot/commands/prose"
	"huntbot/rules/camp"
	"huntbot/store"
)

// A Queue is one kind of thing that waits for the party, saved under its tag.
type Queue[T camp.Waiting] struct {
	kind store.Kind[T]
	tag  func(*T) *camp.Tag
}

// The queues. A lot is saved once for each task that it waits for, and taken away when that task is done.
var (
	Carcasses = Queue[camp.Lot]{store.Define[camp.Lot]("carcass"), lotTag}
	Pelts     = Queue[camp.Lot]{store.Define[camp.Lot]("pelt"), lotTag}
	Wounded   = Queue[camp.Wounded]{store.Define[camp.Wounded]("wounded"), func(w *camp.Wounded) *camp.Tag { return &w.Tag }}
	Stalked   = Queue[camp.Stalked]{store.Define[camp.Stalked]("stalked"), func(s *camp.Stalked) *camp.Tag { return &s.Tag }}
)

func lotTag(lot *camp.Lot) *camp.Tag { return &lot.Tag }

// keyOf sorts in the order made.
func keyOf(tag camp.Tag) string { return fmt.Sprintf("%09d.%03d", tag.Entry, tag.N) }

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

func (q Queue[T]) values(records []store.Record[T]) []T {
	all := make([]T, len(records))
	for i, record := range records {
		all[i] = record.Value
		*q.tag(&all[i]), _ = ParseLabel(record.Key)
	}
	return all
}

// Latest reads the latest that still wait on a day, latest first.
func (q Queue[T]) Latest(c *store.Campaign, day, most int) []T {
	return q.values(q.kind.Latest(c, day, most))
}

// Soonest reads those that will be lost soonest among those that still wait on a day, oldest first.
func (q Queue[T]) Soonest(c *store.Campaign, day, most int) []T {
	return q.values(q.kind.Soonest(c, day, most))
}

// Labelled reads what a label stands for, latest first, however long it has waited.
func (q Queue[T]) Labelled(c *store.Campaign, label camp.Tag, most int) []T {
	last := label
	if label.N == 0 {
		last.N = 999
	}
	return q.values(q.kind.Between(c, keyOf(label), keyOf(last), most))
}

// SettledBy is the last entry that changed or took away what a label stands for, or 0.
func (q Queue[T]) SettledBy(c *store.Campaign, label camp.Tag) int {
	label.N = max(label.N, 1)
	return q.kind.ChangedBy(c, keyOf(label))
}

// save writes the difference between two states of the queue, and returns what came and what went.
func (q Queue[T]) save(c *store.Campaign, before, after []T) (came, went []T) {
	gone := make(map[camp.Tag]T, len(before))
	for _, old := range before {
		gone[old.Tagged()] = old
	}
	for _, now := range after {
		old, waited := gone[now.Tagged()]
		delete(gone, now.Tagged())
		switch {
		case !waited:
			q.kind.Add(c, keyOf(now.Tagged()), now)
			came = append(came, now)
		case !reflect.DeepEqual(old, now):
			q.kind.Put(c, keyOf(now.Tagged()), now)
		}
	}
	went = slices.DeleteFunc(slices.Clone(before), func(old T) bool {
		_, isGone := gone[old.Tagged()]
		return !isGone
	})
	for _, old := range went {
		q.kind.Delete(c, keyOf(old.Tagged()))
	}
	return came, went
}
