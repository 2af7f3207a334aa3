package store_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"huntbot/store"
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
