package configs

import (
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// With lays a house-rules file over the book. A file with [Mistakes] changes nothing.
func (b *Book) With(file io.Reader) (*Book, error) {
	d, err := b.open(file)
	if err != nil {
		return nil, err
	}
	return d.book()
}

// open reads a file over the book, without yet checking its tables against each other.
func (b *Book) open(file io.Reader) (*decoder, error) {
	root, err := read(file)
	if err != nil {
		return nil, err
	}
	d := newDecoder(b)
	d.apply(root)
	return d, nil
}

// Restore lays a file that a campaign has kept over the host's book.
func (b *Book) Restore(kept string) (*Book, error) {
	d, err := b.reopen(kept)
	if err != nil {
		return nil, err
	}
	return d.book()
}

// reopen reads a kept file without checking its tables against each other, so that one that no
// longer fits the host's can be put right.
func (b *Book) reopen(kept string) (*decoder, error) {
	d := newDecoder(b)
	if kept == "" {
		return d, nil
	}
	root, err := read(strings.NewReader(kept))
	if err != nil {
		return nil, err
	}
	d.applyKept(root)
	return d, nil
}

// Adopt reads a GM's file over the host's book. The campaign stores kept, which is nil if the file
// says nothing. It holds all that the file says, even where the host agrees, and whatever of the
// host's it depends on. [Book.Restore] turns it into the same book.
func (b *Book) Adopt(file io.Reader) (book *Book, kept []byte, err error) {
	d, err := b.open(file)
	if err != nil {
		return nil, nil, err
	}
	return d.adopt()
}

func (d *decoder) adopt() (*Book, []byte, error) {
	book, err := d.book()
	switch {
	case err != nil:
		return nil, nil, err
	case len(d.keysSet) == 0:
		return d.host, nil, nil
	}
	kept := dump(book.keep(slices.Concat(d.keysSet, book.dependencies(d.keysSet))))
	if len(kept) > LargestRulesFile || countItems(string(kept)) > maxItems {
		return nil, nil, mistake("written out in full, these rules are too long for a file of 256 KiB; use fewer additions")
	}
	return book, kept, nil
}

// keep writes the book's cells at these keys. A row that is not in the printed rules is written
// whole, since the host may later drop it.
func (b *Book) keep(keysSet [][]string) *yaml.Node {
	var all [][]string
	for _, keys := range keysSet {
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
