package store_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"huntbot/store"
	"huntbot/store/storetest"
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

// entryLine is the first entry of an export.
func entryLine(fields string) string {
	return `{"entry":{"number":1,"state":"applied",` + fields + `}}`
}

func listOf(item string, count int) string {
	return "[" + strings.Join(slices.Repeat([]string{item}, count), ",") + "]"
}

func TestAnImportIsHeldToEachLimit(t *testing.T) {
	t.Parallel()
	db := storetest.Quick(t)
	long := strings.Repeat("a", 2401)
	record := func(data string) string { return `{"record":{"kind":"note","key":"k","data":` + data + `}}` }
	effects := func(lists string) string { return entryLine(`"effects":{` + lists + `}`) }
	const rewrite = `{"kind":"note","key":"k","before":{},"after":{"Title":"a","Body":"b","Until":1}}`
	for _, c := range []struct{ line, reason string }{
		{`{"person":{"number":100000001}}`, "a person's number is"},
		{`{"person":{"number":1,"user_id":"` + long[:513] + `"}}`, "a user id is too long"},
		{`{"person":{"number":1,"hunter":"` + long + `"}}`, "a hunter's name is too long"},
		{`{"count":{"name":"` + long + `","amount":1}}`, "a count's name is too long"},
		{record(`{"unknown":"` + strings.Repeat(long, 4) + `"}`), "note is too large"},
		{record(`{"Title":"` + strings.Repeat("&", 1400) + `"}`), "note is too large"}, // once each takes six bytes
		{record(`{"Until":-1}`), "a day is -1"},
		{entryLine(`"person":-1`), "a person's number is -1"},
		{entryLine(`"day":-1`), "a day is -1"},
		{entryLine(`"made":-1`), "a time is -1"},
		{entryLine(`"command":"` + long[:513] + `"`), "a command is too long"},
		{entryLine(`"pressed":"` + long[:513] + `"`), "a button is too long"},
		{entryLine(`"reply":` + listOf(listOf("0", 14_000), 29)), "too many things"},
		{effects(`"patches":` + listOf(rewrite, 2667)), "changes to what was there"},
		{effects(`"patches":[{"kind":"note","key":"` + long[:2400] + `","before":{}}]`), "a field's name is too long"},
		{effects(`"taken_back":{"patches":-1}`), "takes back what it cannot"},
		{effects(`"taken_back":{"counts":-1}`), "takes back what it cannot"},
	} {
		_, err := stage(db, fileOf(c.line), store.Import{})
		if !errors.As(err, new(*store.Damaged)) || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("%.60s: got %v, want %q", c.line, err, c.reason)
		}
	}
}

func TestOnlyARecordPassesForAFileInAnImport(t *testing.T) {
	t.Parallel()
	db := imported(t, fileOf(entryLine(`"reply":{"data":"\na","before":"\nb"}`)))
	if got := look(t, db, firstReply); got != `{"data":"a","before":"b"}` {
		t.Errorf("the reply is %s", got)
	}
}

func TestAnImportKeepsWhenEntriesWereReleased(t *testing.T) {
	t.Parallel()
	db := storetest.Quick(t)
	hold(t, db, func(c *store.Campaign) { c.Add("apples", 0, 1) })
	warm(t, db)
	mustRelease(t, db, 1)
	latest := look(t, imported(t, exported(t, db)), func(c *store.Campaign) []store.Entry { return c.Latest(store.Every, 2) })
	if !slices.Equal(numbers(latest), []int{5, 1}) {
		t.Errorf("the latest are %v", numbers(latest))
	}
}

func TestAReleasedChangeOfGMsIsExportedAsFinal(t *testing.T) {
	t.Parallel()
	db := storetest.Quick(t)
	hold(t, db, func(c *store.Campaign) { store.GMs.Put(c, "7", store.GM{Role: "7"}) })
	mustRelease(t, db, 1)
	if entry := look(t, imported(t, exported(t, db)), firstEntry); entry.State != store.Final {
		t.Errorf("it is %s", entry.State)
	}
}

func TestAnOldExportsMentionsAreRewrittenOnlyInButtons(t *testing.T) {
	t.Parallel()
	const reply = `{"outcome":"<@11>","buttons":[{"options":{"hunters":"%s,%s,%s"}}]}`
	file := fileOf(`{"person":{"number":4,"user_id":"11"}}`, entryLine(`"reply":`+fmt.Sprintf(reply, "<@11>", "<@!11>", "<@12>")))
	db := imported(t, strings.Replace(file, `"version":3`, `"version":2`, 1))
	if got := look(t, db, firstReply); got != fmt.Sprintf(reply, `\u00024\u0002`, `\u00024\u0002`, `\u00020\u0002`) {
		t.Errorf("the reply is %s", got)
	}
}
