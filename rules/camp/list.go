package camp

import "slices"

// An Item is something that a list holds.
type Item[ID comparable] interface{ ID() ID }

// A Source is where a list's items are kept.
type Source[ID comparable, T Item[ID]] interface {
	// All gives the items in order. Of very many, it may give only the most pressing.
	All() []T
	Find(ID) (T, bool)
}

// A List is a part that may be long. It is read only as far as it is asked about. The zero value is empty.
type List[ID comparable, T Item[ID]] struct {
	source Source[ID, T]
	state  Part[listState[ID, T]]
}

type listState[ID comparable, T Item[ID]] struct {
	// items are those that were put, and once the list is whole, the source's too.
	items   []T
	whole   bool
	changed []ID
}

func (s listState[ID, T]) Clone() listState[ID, T] {
	return listState[ID, T]{items: slices.Clone(s.items), whole: s.whole, changed: slices.Clone(s.changed)}
}

func (s *listState[ID, T]) index(id ID) int {
	return slices.IndexFunc(s.items, func(item T) bool { return item.ID() == id })
}

// UnreadList is a list of what a source holds.
func UnreadList[ID comparable, T Item[ID]](source Source[ID, T]) List[ID, T] {
	return List[ID, T]{source: source}
}

// All lists the items, with new ones last. The slice is good until the list changes.
func (l *List[ID, T]) All() []T {
	s := l.state.Get()
	if s.whole || l.source == nil {
		return s.items
	}
	var all []T
	for _, item := range l.source.All() {
		if at := s.index(item.ID()); at >= 0 {
			all = append(all, s.items[at])
			s.items = slices.Delete(s.items, at, at+1)
		} else if !slices.Contains(s.changed, item.ID()) {
			all = append(all, item)
		}
	}
	s.items = append(all, s.items...)
	s.whole = true
	return s.items
}

// Find finds one item.
func (l *List[ID, T]) Find(id ID) (item T, found bool) {
	s := l.state.Get()
	if at := s.index(id); at >= 0 {
		return s.items[at], true
	}
	if l.source == nil || slices.Contains(s.changed, id) {
		return item, false
	}
	return l.source.Find(id)
}

// Put adds an item, or replaces the one with its id.
func (l *List[ID, T]) Put(item T) {
	s := l.change(item.ID())
	if at := s.index(item.ID()); at >= 0 {
		s.items[at] = item
	} else {
		s.items = append(s.items, item)
	}
}

// Remove takes an item away, if it is there.
func (l *List[ID, T]) Remove(id ID) {
	s := l.change(id)
	switch at := s.index(id); {
	case at == 0 && len(s.items) > 1: // a long list is worked from its start, and need not move up each time
		s.items = s.items[1:]
	case at >= 0:
		s.items = slices.Delete(s.items, at, at+1)
	}
}

func (l *List[ID, T]) change(id ID) *listState[ID, T] {
	s := l.state.Get()
	if l.source != nil && !slices.Contains(s.changed, id) {
		s.changed = append(s.changed, id)
	}
	return s
}

// Changed lists the ids that have been put or removed.
func (l *List[ID, T]) Changed() []ID { return l.state.value.changed }

// Detach keeps [List.All], and forgets the source.
func (l *List[ID, T]) Detach() {
	l.All()
	l.source = nil
}

// Clear empties the list, and forgets the source.
func (l *List[ID, T]) Clear() {
	l.source = nil
	s := l.state.Get()
	s.items = s.items[:0]
}
