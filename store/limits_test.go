package store_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"huntbot/store"
	"huntbot/store/storetest"
)

var longTexts = store.Define[[]string]("long texts")

func TestSaveRefusesWhatAnImportWould(t *testing.T) {
	db := openEmpty(t)
	long := strings.Repeat("&", 1400) // each takes six bytes as JSON
	for reason, change := range map[string]func(*store.Campaign, *store.Entry){
		"long texts is too large": func(c *store.Campaign, _ *store.Entry) { longTexts.Put(c, "a", []string{long}) },
		"key is too long":         func(c *store.Campaign, _ *store.Entry) { longTexts.Put(c, long+long, nil) },
		"count's name is too":     func(c *store.Campaign, _ *store.Entry) { c.Add(long+long, 0, 1) },
		"a day is":                func(c *store.Campaign, _ *store.Entry) { c.Add("a", 1<<30+1, 1) },
		"person's name is too":    func(c *store.Campaign, _ *store.Entry) { c.Meet("7", long) },
		"an amount is": func(c *store.Campaign, e *store.Entry) {
			c.Add("a", 0, 1<<40+1)
			e.State = store.Waiting
		},
		"too many things": func(_ *store.Campaign, e *store.Entry) {
			e.Reply = []byte(listOf(strconv.Quote(strings.Repeat("a", 60)), 15_001))
		},
		"changes to what was there": func(c *store.Campaign, _ *store.Entry) {
			for i := range 2001 { // four each, in an entry that is not large
				notes.Put(c, strconv.Itoa(i), note{})
				notes.Put(c, strconv.Itoa(i), note{Title: "a", Body: "b", Until: 1})
			}
		},
		"too much text": func(_ *store.Campaign, e *store.Entry) {
			e.Reply = []byte(strconv.Quote(strings.Repeat("a", 8<<20)))
		},
	} {
		err := db.Update(t.Context(), here.Server, func(tx *store.Tx) error {
			c := tx.Open(here, "")
			entry := store.Entry{Number: c.Next(), State: store.Applied, Reply: []byte("{}")}
			change(c, &entry)
			return c.Save(entry)
		})
		if !errors.As(err, new(*store.OverLimit)) || !strings.Contains(err.Error(), reason) || look(t, db, used) != 0 {
			t.Errorf("%s: got %v", reason, err)
		}
	}
}

func TestAPromptIsNotHeldToAnExportsLimits(t *testing.T) {
	t.Parallel()
	if err := saveIn(t.Context(), storetest.Quick(t), here.Server, store.Entry{Number: -1, Command: strings.Repeat("a", 513)}); err != nil {
		t.Error(err)
	}
}

func TestALongSummaryIsCutBetweenCharactersAndLosesItsMarks(t *testing.T) {
	t.Parallel()
	const longest = 16 << 10
	summary := "a\x021\x02" + strings.Repeat("é", longest)
	saved := storetest.Quick(t)
	if err := saveIn(t.Context(), saved, here.Server, store.Entry{Summary: summary}); err != nil {
		t.Fatal(err)
	}
	file := fileOf(entryLine(`"summary":"` + strings.ReplaceAll(summary, "\x02", `\u0002`) + `"`))
	for how, db := range map[string]*store.Store{"saved": saved, "imported": imported(t, file)} {
		if got := look(t, db, firstEntry).Summary; got != "a"+strings.Repeat("é", longest/2-1) {
			t.Errorf("%s, it has %d bytes: %.9q", how, len(got), got)
		}
	}
}
