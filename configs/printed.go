package configs

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

//go:embed tables/*.yaml
var embedded embed.FS

var printedText = sync.OnceValue(func() string {
	var text strings.Builder
	names, _ := fs.Glob(embedded, "tables/*.yaml")
	for _, name := range names {
		table, _ := embedded.ReadFile(name)
		text.Write(table)
		text.WriteByte('\n')
	}
	return text.String()
})

var printedBook = sync.OnceValue(func() *Book {
	root, err := parse(printedText())
	if err != nil {
		panic(fmt.Sprintf("the embedded tables are not YAML: %v", err))
	}
	d := newDecoder(&Book{})
	d.decode(root, d.tables.cells(), place{isNew: true})
	book, err := d.check()
	if err != nil {
		panic(fmt.Sprintf("the embedded tables are wrong: %v", err))
	}
	book.host = nil
	return book
})

// Printed returns the rules with no house rules.
func Printed() *Book { return printedBook() }
