package saved

import (
	"huntbot/rules/camp"
	"huntbot/store"
)

// A part ties one field of a camp to the store.
type part struct {
	load, save func(*Camp)
	readAhead  func(*camp.Camp)
}

// whole is a part that is read and written in one piece.
func whole[T any](field func(*camp.Camp) *camp.Part[T], read func(*Camp) T, write func(*Camp, T)) part {
	return part{
		load: func(c *Camp) {
			*field(&c.Camp) = camp.Unread(func() T {
				defer c.lock()()
				return read(c)
			})
		},
		save: func(c *Camp) {
			if p := field(&c.Camp); p.Used() {
				write(c, *p.Get())
			}
		},
		readAhead: func(c *camp.Camp) { field(c).Get() },
	}
}

// count is a part that is one amount.
func count(name string, field func(*camp.Camp) *camp.Part[int]) part {
	read := func(c *Camp) int { return c.campaign.Amount(name, 0) }
	write := func(c *Camp, amount int) { setCount(c.campaign, name, amount) }
	return whole(field, read, write)
}

func setCount(c *store.Campaign, name string, amount int) { c.Add(name, 0, amount-c.Amount(name, 0)) }

// table is a part that has a value under each name.
func table[T comparable](field func(*camp.Camp) *camp.Table[T], read func(*Camp, string) T, write func(*Camp, camp.Row[T])) part {
	return part{
		load: func(c *Camp) {
			*field(&c.Camp) = camp.UnreadTable(func(name string) T {
				defer c.lock()()
				return read(c, name)
			})
		},
		save: func(c *Camp) {
			for _, row := range field(&c.Camp).Rows() {
				write(c, row)
			}
		},
	}
}

// counts is a table of amounts, whose names in the store have a prefix.
func counts(prefix func(*camp.Settings) string, field func(*camp.Camp) *camp.Table[int]) part {
	read := func(c *Camp, name string) int { return c.campaign.Amount(prefix(&c.loaded)+name, 0) }
	write := func(c *Camp, row camp.Row[int]) { c.campaign.Add(prefix(&c.Settings)+row.Name, 0, row.Now-row.Was) }
	return table(field, read, write)
}

func always(prefix string) func(*camp.Settings) string {
	return func(*camp.Settings) string { return prefix }
}

// A shelf keeps the items of a list.
type shelf[ID comparable, T camp.Item[ID]] struct {
	all    func(*Camp) []T
	find   func(*Camp, ID) (T, bool)
	put    func(*Camp, T)
	remove func(*Camp, ID)
}

// list is a part that may be long.
func list[ID comparable, T camp.Item[ID]](field func(*camp.Camp) *camp.List[ID, T], kept shelf[ID, T]) part {
	return part{
		load: func(c *Camp) { *field(&c.Camp) = camp.UnreadList(source[ID, T]{c, &kept}) },
		save: func(c *Camp) {
			items := field(&c.Camp)
			for _, id := range items.Changed() {
				if item, stays := items.Find(id); stays {
					kept.put(c, item)
				} else {
					kept.remove(c, id)
				}
			}
		},
		readAhead: func(c *camp.Camp) { field(c).All() },
	}
}

// A source is one camp's shelf.
type source[ID comparable, T camp.Item[ID]] struct {
	camp *Camp
	kept *shelf[ID, T]
}

func (s source[ID, T]) All() []T {
	defer s.camp.lock()()
	return s.kept.all(s.camp)
}

func (s source[ID, T]) Find(id ID) (T, bool) {
	defer s.camp.lock()()
	return s.kept.find(s.camp, id)
}

func (c *Camp) lock() (unlock func()) {
	c.reading.Lock()
	return c.reading.Unlock
}
