package configs

import (
	"bytes"
	"io"
	"slices"

	"go.yaml.in/yaml/v4"
)

// With lays a house-rules file over the book. A file with [Mistakes] changes nothing.
func (b *Book) With(file io.Reader) (*Book, error) {
	root, err := read(file)
	if err != nil {
		return nil, err
	}
	book, _, err := b.withMappings(root)
	if err != nil {
		return nil, err
	}
	book.House = book.houseRules()
	return book, nil
}

// withMappings lays each over the book in turn, and returns the keys that they set.
func (b *Book) withMappings(roots ...*yaml.Node) (book *Book, said [][]string, err error) {
	d := newDecoder(b)
	for _, root := range roots {
		d.lay(root)
	}
	book, err = d.book()
	return book, d.said, err
}

// Adopt reads a GM's file over the host's book. The campaign stores kept, which is nil if the file
// says nothing. It holds all that the file says, even where the host agrees, and whatever of the
// host's it rests on. [Book.With] turns it into the same book.
func (b *Book) Adopt(file io.Reader) (book *Book, kept []byte, err error) {
	root, err := read(file)
	if err != nil {
		return nil, nil, err
	}
	return b.adopt(root)
}

func (b *Book) adopt(roots ...*yaml.Node) (*Book, []byte, error) {
	book, said, err := b.withMappings(roots...)
	switch {
	case err != nil:
		return nil, nil, err
	case len(said) == 0:
		return b, nil, nil
	}
	kept := dump(book.keep(append(said, book.restsOn(said)...)))
	if len(kept) > LargestRulesFile {
		return nil, nil, mistake("written out in full, these rules are too long for a file of 256 KiB; use fewer additions")
	}
	book, err = b.With(bytes.NewReader(kept))
	if err != nil {
		return nil, nil, withoutLines(err)
	}
	return book, kept, nil
}

// keep writes the book's cells at these keys. A row that is not printed is written whole, since
// nothing may be beneath it later.
func (b *Book) keep(said [][]string) *yaml.Node {
	var all [][]string
	for _, keys := range said {
		end := 1
		for end < len(keys) && cellAt(Printed().cells(), keys[:end]...).IsValid() {
			end++
		}
		all = append(all, keys[:end])
	}
	return b.write(all)
}

// write makes a mapping of just these cells, in an order that does not depend on the file's.
func (b *Book) write(all [][]string) *yaml.Node {
	w := b.writer(mappingOf())
	for _, keys := range slices.SortedFunc(slices.Values(all), slices.Compare) {
		w.put(keys, true)
	}
	return w.root
}

// restsOn finds the host's rules without which a campaign's would be refused, such as the terrain
// that its animal lives in, or the die that its table covers.
func (b *Book) restsOn(said [][]string) [][]string {
	stands := func(borrowed [][]string) bool {
		_, _, err := Printed().withMappings(b.keep(slices.Concat(said, borrowed)))
		return err == nil
	}
	borrowed := slices.DeleteFunc(b.host.differences(Printed()), func(keys []string) bool { return keys[0] == "animals" })
	if len(borrowed) == 0 || stands(nil) || !stands(borrowed) {
		return nil
	}
	// Give back whole tables, then ever smaller parts. Each trial reads all that was said, so a long file gets few.
	trials := max(4, 4000/(len(said)+len(borrowed)))
	for depth := 1; depth <= 4; depth++ {
		var tried []string
		for _, keys := range slices.Clone(borrowed) {
			if len(keys) < depth || slices.Equal(keys[:depth], tried) || trials == 0 {
				continue
			}
			tried = keys[:depth]
			trials--
			fewer := slices.DeleteFunc(slices.Clone(borrowed), func(keys []string) bool { return isWithin(keys, tried) })
			if stands(fewer) {
				borrowed = fewer
			}
		}
	}
	return borrowed
}

func isWithin(keys, outer []string) bool {
	return len(keys) >= len(outer) && slices.Equal(keys[:len(outer)], outer)
}
