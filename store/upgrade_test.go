package store_test

import (
	"encoding/json"
	"testing"

	"huntbot/store"
	"huntbot/store/storetest"
)

func TestAnUpgradedEntryKeepsItsReplyAndCountsItsText(t *testing.T) {
	t.Parallel()
	source := releasedDatabase(t)
	var campaign int64
	var server, reply string
	err := storetest.Raw(t, source).QueryRow("SELECT id, server, reply FROM campaigns JOIN entries ON campaign = id WHERE number = 1").
		Scan(&campaign, &server, &reply)
	if err != nil {
		t.Fatal(err)
	}
	address := storetest.Address(t)
	mustCopy(t, source, address)
	var entry store.Entry
	err = storetest.Open(t, address).View(t.Context(), func(tx *store.Tx) error {
		entry, _ = tx.OpenByID(server, campaign, "").Entry(1)
		return nil
	})
	if err != nil || string(entry.Reply) != reply {
		t.Fatalf("the reply is %s, and %v", entry.Reply, err)
	}
	effects, _ := json.Marshal(entry.Effects)
	size := storetest.Count(t, storetest.Raw(t, address), "SELECT size FROM entries WHERE number = 1")
	if size != len(entry.Summary)+len(reply)+len(effects) {
		t.Errorf("it counts as %d bytes", size)
	}
}
