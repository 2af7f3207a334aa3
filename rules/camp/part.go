package camp

import "slices"

// A Part is one thing that a camp holds. It is read when it is first used, so a command pays only for what it
// touches, and never finds empty what is only unread. The zero value holds nothing.
type Part[T any] struct {
	value T
	read  func() T
	// self tells a part from a copy of it, which must not share the value's memory.
	self *Part[T]
}

// Unread is a part that read will fill. Each call of read must give a value of its own.
func Unread[T any](read func() T) Part[T] { return Part[T]{read: read} }

// Holding is a part that has a value.
func Holding[T any](value T) Part[T] { return Part[T]{value: value} }

// Get gives the value, to read or to change.
func (p *Part[T]) Get() *T {
	if p.self != p {
		p.own()
	}
	return &p.value
}

func (p *Part[T]) own() {
	if p.read != nil {
		p.value = p.read()
	} else if shared, is := any(&p.value).(interface{ Clone() T }); is {
		p.value = shared.Clone()
	}
	p.read = nil
	p.self = p
}

// Used reports whether the value may have changed.
func (p *Part[T]) Used() bool { return p.self == p }

// A Table is a part that has a value under every name, each read when it is first used.
type Table[T comparable] struct {
	read func(name string) T
	rows Part[rows[T]]
}

// A Row is a value of a table, as it was read and as it is.
type Row[T comparable] struct {
	Name     string
	Was, Now T
}

type rows[T comparable] []Row[T]

func (r rows[T]) Clone() rows[T] { return slices.Clone(r) }

// UnreadTable is a table that read will fill.
func UnreadTable[T comparable](read func(name string) T) Table[T] { return Table[T]{read: read} }

// Of gives a value, to read or to change. The pointer is good until the next call.
func (t *Table[T]) Of(name string) *T {
	known := t.rows.Get()
	for i := range *known {
		if (*known)[i].Name == name {
			return &(*known)[i].Now
		}
	}
	row := Row[T]{Name: name}
	if t.read != nil {
		row.Was = t.read(name)
		row.Now = row.Was
	}
	*known = append(*known, row)
	return &(*known)[len(*known)-1].Now
}

// Rows lists the values that have been used, only to be read.
func (t *Table[T]) Rows() []Row[T] { return t.rows.value }

// Clear gives every name the zero value.
func (t *Table[T]) Clear() {
	t.read = nil
	known := t.rows.Get()
	*known = (*known)[:0]
}
