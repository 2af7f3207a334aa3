package saved

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"huntbot/rules/camp"
	"huntbot/store"
)

// A Queue is one kind of thing that waits for the party, saved under its tag.
type Queue[T camp.Waiting] struct {
	kind store.Kind[T]
	tag  func(*T) *camp.Tag
	// counted, if set, names a count of them by their last day.
	counted string
}

const carcasses = "carcasses"

// The queues. A lot is saved once for each task that it waits for, and taken away when that task is done.
var (
	Carcasses = &Queue[camp.Lot]{kind: store.Define[camp.Lot]("carcass"), tag: lotTag, counted: carcasses}
	Pelts     = &Queue[camp.Lot]{kind: store.Define[camp.Lot]("pelt"), tag: lotTag}
	Wounded   = &Queue[camp.Wounded]{kind: store.Define[camp.Wounded]("wounded"), tag: woundedTag}
	Stalked   = &Queue[camp.Stalked]{kind: store.Define[camp.Stalked]("stalked"), tag: stalkedTag}
)

func lotTag(lot *camp.Lot) *camp.Tag       { return &lot.Tag }
func woundedTag(w *camp.Wounded) *camp.Tag { return &w.Tag }
func stalkedTag(s *camp.Stalked) *camp.Tag { return &s.Tag }

// keyOf sorts in the order made.
func keyOf(tag camp.Tag) string { return fmt.Sprintf("%09d.%03d", tag.Entry, tag.N) }

func tagOf(key string) (tag camp.Tag) {
	entry, n, _ := strings.Cut(key, ".")
	tag.Entry, _ = strconv.Atoi(entry)
	tag.N, _ = strconv.Atoi(n)
	return tag
}

// keysOf bounds the keys that a label stands for. One with an N of 0 stands for all that its entry made.
func keysOf(label camp.Tag) (first, last string) {
	const highestN = 999
	return keyOf(label), keyOf(camp.Tag{Entry: label.Entry, N: cmp.Or(label.N, highestN)})
}

// IsKey reports whether something that waits could be saved under a key.
func IsKey(key string) bool {
	tag := tagOf(key)
	return tag.Entry > 0 && tag.N > 0 && keyOf(tag) == key
}

func (q *Queue[T]) values(records []store.Record[T]) []T {
	all := make([]T, len(records))
	for i, record := range records {
		all[i] = record.Value
		*q.tag(&all[i]) = tagOf(record.Key)
	}
	return all
}

func (q *Queue[T]) shelf() shelf[camp.Tag, T] {
	return shelf[camp.Tag, T]{all: q.all, find: q.find, put: q.put, remove: q.remove}
}

// mostListed is the most that a camp lists, and so that the party butchers unasked in one command.
const mostListed = 500

// all gives those that still wait, oldest first. Of very many, it gives those that will be lost soonest.
func (q *Queue[T]) all(c *Camp) []T {
	return q.values(q.kind.Soonest(c.campaign, c.loaded.Day(), mostListed))
}

func (q *Queue[T]) find(c *Camp, tag camp.Tag) (T, bool) {
	item, found := q.kind.Get(c.campaign, keyOf(tag))
	*q.tag(&item) = tag
	return item, found
}

func (q *Queue[T]) put(c *Camp, item T) {
	tag := item.ID()
	switch {
	case tag.Entry != c.Entry:
		q.kind.Put(c.campaign, keyOf(tag), item)
	case item.GoodUntil() >= c.Day(): // or else it came and was lost within this one entry
		q.kind.Add(c.campaign, keyOf(tag), item)
		q.count(c, item, 1)
	}
}

func (q *Queue[T]) remove(c *Camp, tag camp.Tag) {
	wasSaved := tag.Entry != 0 && tag.Entry != c.Entry
	if !wasSaved {
		return
	}
	if item, found := q.find(c, tag); found {
		q.kind.Delete(c.campaign, keyOf(tag))
		q.count(c, item, -1)
	}
}

func (q *Queue[T]) count(c *Camp, item T, change int) {
	if q.counted != "" {
		c.campaign.Add(q.counted, item.GoodUntil(), change)
	}
}

// Latest reads the latest that still wait on a day, latest first. What a released entry left counts from its release.
func (q *Queue[T]) Latest(r Reader, day, most int) []T {
	const mostReleases = 100
	latest := q.values(q.kind.Latest(r.campaign, day, most))
	if len(latest) == 0 {
		return nil
	}
	oldest := latest[len(latest)-1].ID().Entry
	mayBeMore := len(latest) == most
	released := map[int]store.Position{}
	for _, e := range r.campaign.ReleasedAfter(store.Position{After: oldest}, store.Standing, mostReleases) {
		released[e.Number] = e.Position()
		if mayBeMore && e.Number < oldest {
			left := q.Labelled(r, camp.Tag{Entry: e.Number}, most)
			latest = append(latest, slices.DeleteFunc(left, func(one T) bool { return one.GoodUntil() < day })...)
		}
	}
	position := func(one T) store.Position {
		entry := one.ID().Entry
		return cmp.Or(released[entry], store.Position{After: entry})
	}
	slices.SortStableFunc(latest, func(a, b T) int { return position(b).Compare(position(a)) })
	return latest[:min(most, len(latest))]
}

// Labelled reads what a label stands for, latest first, however long it has waited.
func (q *Queue[T]) Labelled(r Reader, label camp.Tag, most int) []T {
	first, last := keysOf(label)
	return q.values(q.kind.Between(r.campaign, first, last, most))
}

// Holds reports whether [Queue.Labelled] would find anything.
func (q *Queue[T]) Holds(r Reader, label camp.Tag) bool {
	first, last := keysOf(label)
	return q.kind.AnyBetween(r.campaign, first, last)
}

// SettledBy is the last entry that changed or took away what a label stands for, or 0.
func (q *Queue[T]) SettledBy(r Reader, label camp.Tag) int {
	label.N = max(label.N, 1)
	return q.kind.ChangedBy(r.campaign, keyOf(label))
}
