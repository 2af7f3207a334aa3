package saved

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"huntbot/configs/words"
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
	Wounded   = Queue[camp.Wounded]{store.Define[camp.Wounded]("wounded"), woundedTag}
	Stalked   = Queue[camp.Stalked]{store.Define[camp.Stalked]("stalked"), stalkedTag}
)

func lotTag(lot *camp.Lot) *camp.Tag       { return &lot.Tag }
func woundedTag(w *camp.Wounded) *camp.Tag { return &w.Tag }
func stalkedTag(s *camp.Stalked) *camp.Tag { return &s.Tag }

func (q Queue[T]) values(records []store.Record[T]) []T {
	all := make([]T, len(records))
	for i, record := range records {
		all[i] = record.Value
		*q.tag(&all[i]), _ = ParseLabel(record.Key)
	}
	return all
}

// Latest reads the latest that still wait on a day, latest first. What a released entry left counts from its release.
func (q Queue[T]) Latest(c *store.Campaign, day, most int) []T {
	const mostReleases = 100
	latest := q.values(q.kind.Latest(c, day, most))
	if len(latest) == 0 {
		return nil
	}
	oldest := latest[len(latest)-1].Tagged().Entry
	mayBeMore := len(latest) == most
	released := map[int]store.Position{}
	for _, e := range c.ReleasedAfter(store.Position{After: oldest}, store.Standing, mostReleases) {
		released[e.Number] = e.Position()
		if mayBeMore && e.Number < oldest {
			left := q.Labelled(c, camp.Tag{Entry: e.Number}, most)
			latest = append(latest, slices.DeleteFunc(left, func(one T) bool { return one.GoodUntil() < day })...)
		}
	}
	position := func(one T) store.Position {
		entry := one.Tagged().Entry
		return cmp.Or(released[entry], store.Position{After: entry})
	}
	slices.SortStableFunc(latest, func(a, b T) int { return position(b).Compare(position(a)) })
	return latest[:min(most, len(latest))]
}

// Mentioning keeps those whose label or description holds what was typed.
func Mentioning[T camp.Waiting](all []T, typed string, describe func(T) string) []T {
	if typed == "" {
		return all
	}
	typed = words.Fold(typed)
	return slices.DeleteFunc(all, func(one T) bool {
		text := Label(one.Tagged()) + " " + Heading(one.Tagged()) + describe(one)
		return !strings.Contains(words.Fold(text), typed)
	})
}

// Soonest reads those that will be lost soonest among those that still wait on a day, oldest first.
func (q Queue[T]) Soonest(c *store.Campaign, day, most int) []T {
	return q.values(q.kind.Soonest(c, day, most))
}

// Labelled reads what a label stands for, latest first, however long it has waited.
func (q Queue[T]) Labelled(c *store.Campaign, label camp.Tag, most int) []T {
	first, last := keysOf(label)
	return q.values(q.kind.Between(c, first, last, most))
}

// Holds reports whether [Queue.Labelled] would find anything.
func (q Queue[T]) Holds(c *store.Campaign, label camp.Tag) bool {
	first, last := keysOf(label)
	return q.kind.AnyBetween(c, first, last)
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
