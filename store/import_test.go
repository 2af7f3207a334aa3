package store_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"huntbot/store"
)

func TestImportsWithLongLinesAreReadOneAtATime(t *testing.T) {
	db := openEmpty(t)
	into := func(server string) store.Import { return store.Import{Server: server, Clean: strings.TrimSpace} }
	const end = `{"end":2}`
	longStart := header + strings.Repeat(" ", 1<<20)

	file, upload := io.Pipe()
	first := make(chan error)
	go func() {
		_, err := db.Stage(t.Context(), file, into("1"))
		first <- err
	}()
	if _, err := io.WriteString(upload, longStart); err != nil { // it returns once the import is far into the line
		t.Fatal(err)
	}

	if _, err := db.Stage(t.Context(), strings.NewReader(header+end), into("2")); err != nil {
		t.Errorf("an import of short lines: %v", err)
	}
	impatient, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if _, err := db.Stage(impatient, strings.NewReader(longStart+end), into("3")); !errors.As(err, new(*store.Unavailable)) {
		t.Errorf("a second import of long lines did not wait: %v", err)
	}

	_, err := io.WriteString(upload, end)
	if err := errors.Join(err, upload.Close(), <-first); err != nil {
		t.Fatal(err)
	}
	if _, err := db.Stage(t.Context(), strings.NewReader(longStart+end), into("3")); err != nil {
		t.Errorf("after the first had ended: %v", err)
	}
}
