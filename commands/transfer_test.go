package commands_test

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"huntbot/store"
	"huntbot/store/storetest"
)

var newFormat = flag.String("new-format", "", "write a fixture of today's formats under this name, such as v2")

// playSome leaves something of every kind in a campaign.
func playSome(table table) {
	table.gm.say("campaign gm user:12")
	table.gm.say("campaign set terrain:hills grounds:good hunts-per-day:9")
	table.gm.with([]byte("sizes: {M: {food: 30}}")).say("campaign rules file:x")
	table.ana.say("hunter set name:Brenna wis:15")
	table.ana.press(table.gm.say("hunt hunter:Brenna game:deer "+killAndWound), "Skin").ok()
	table.gm.say("hunt system:oa game:elk dice:1")
	table.gm.say("larder adjust fresh:10 preserved:4")
	table.gm.say("larder eat mouths:3")
	table.gm.say("grounds dice:50")
	table.gm.say("undo")
	table.gm.say("hunt game:hare secret:true dice:1,2,1,9")
}

// checkSome finds it all again, and plays on.
func checkSome(table table) {
	table.gm.say("campaign show").says("day 2", "hills", "the grounds are good", "medium, food: 30", "At most 9")
	table.ana.say("hunter show").says("Brenna", "Wisdom 15")
	table.ana.say("larder show").says("7 fresh", "4 preserved", "A deer", "Hides").hides("hare")
	table.ana.say("log dice").says("d20, 1 roll")
	table.gm.try("undo entry:8").refusedWith("#9")
	hunt := table.ana.say("log show entry:5").says("Brenna kills a deer", "d100 18*").hides("[Skin]")
	table.ana.press(hunt, "Close in").ok()
	table.ana.press(hunt, "Butcher").says("for 30 person-days")
	table.gm.say("track stalked outcome:bagged").says("elk")
	table.gm.say("log reveal").says("kills a hare")
}

func TestAnExportRoundTripsIntoAnotherServer(t *testing.T) {
	table := newTable(t)
	playSome(table)
	file := table.gm.export()
	table.gm.Server = "2"
	table.ana.Server = "2"
	table.bo.Server = "2"
	table.gm.with(file).say("campaign import file:x").says("12 log entries")
	if !bytes.Equal(table.gm.export(), file) {
		t.Errorf("exported:\n%s\nthen:\n%s", unpack(t, file), unpack(t, table.gm.export()))
	}
	table.bo.try("larder eat").refusedWith("Only a GM")
	checkSome(table)
}

func TestAnImportKeepsTheGMsAndErasesWhatItReplaces(t *testing.T) {
	table := newTable(t)
	table.outsider.say("larder adjust preserved:5")
	playSome(table)
	old := table.gm.say("hunt")
	asked := table.bo.with(table.outsider.export()).say("campaign import file:x").private(true)
	table.ana.say("larder show").says("4 preserved")
	table.bo.press(asked, "Replace").ok()
	table.bo.say("larder eat mouths:1").says("= 4, for 4 days")
	table.gm.press(old, "Hunt again").refusedWith("deleted or replaced")

	for _, s := range []seat{table.gm, table.outsider} {
		s.press(s.say("campaign delete"), "Delete").ok()
	}
	raw := storetest.Raw(t, table.address)
	for _, name := range []string{"campaigns", "bindings", "people", "entries", "records", "counts", "touches"} {
		if left := storetest.Count(t, raw, "SELECT COUNT(*) FROM "+name); left > 0 {
			t.Errorf("%d rows are left in %s", left, name)
		}
	}
}

func pack(text string) []byte {
	var file bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&file, gzip.BestSpeed)
	packer.Write([]byte(text))
	packer.Close()
	return file.Bytes()
}

func TestABadFileChangesNothing(t *testing.T) {
	table := newTable(t)
	playSome(table)
	file := table.gm.export()
	text := unpack(t, file)
	flipped := bytes.Clone(file)
	flipped[len(flipped)-6] ^= 1
	lines := strings.SplitAfter(text, "\n")
	edit := func(old, new string) []byte { return pack(strings.Replace(text, old, new, 1)) }
	for _, c := range []struct {
		file   []byte
		reason string
	}{
		{nil, "not a campaign file"},
		{file[:len(file)/2], "damaged"},
		{flipped, "checksum"},
		{edit(lines[6], ""), "damaged"},
		{edit(lines[6], lines[5]), "repeats"},
		{edit(`"version":3`, `"version":4`), "newer huntbot"},
		{edit(`"wis":"15"`, `"wis":"9000"`), "wis"},
		{edit(`"needed":2`, `"needed":0`), "wounded animal"},
		{edit(`"grounds":"good"`, `"grounds":"x"`), "scene"},
		{edit(`food: 30`, `fod: 30`), "house rules"},
		{make([]byte, 10<<20+1), "10 MiB"},
		{pack(lines[0] + strings.Repeat(" ", 9<<20)), "too much text"},
	} {
		table.gm.with(c.file).try("campaign import file:x").refusedWith(c.reason)
	}
	if !bytes.Equal(table.gm.export(), file) || storetest.Count(t, storetest.Raw(t, table.address), "SELECT COUNT(*) FROM campaigns") != 1 {
		t.Error("something changed")
	}
}

func TestOnlyTheHostCanImportOverAHundredMiB(t *testing.T) {
	const people = 101
	var file bytes.Buffer
	file.Write(pack(`{"format":"huntbot-campaign","version":1}` + "\n"))
	padding := pack(strings.Repeat(" ", 1<<20) + "\n") // gzip files can be joined end to end
	for i := range people {
		file.Write(append(pack(fmt.Sprintf(`{"person":{"number":%d}}`, i+1)), padding...))
	}
	file.Write(pack(fmt.Sprintf(`{"end":%d}`, people+2)))
	gm := newTable(t).gm.with(file.Bytes())
	gm.try("campaign import file:x").refusedWith("100 MiB unpacked")
	gm.Host = true
	gm.say("campaign import file:x")
}

// Whatever is accepted must leave a campaign in which commands answer or refuse, and never fail.
func FuzzImport(f *testing.F) {
	table := newTable(f)
	playSome(table)
	f.Add(unpack(f, table.gm.export()))
	f.Fuzz(func(t *testing.T, text string) {
		gm := table.outsider.with(pack(text))
		gm.t = t
		gm.Host = true
		if !gm.try("campaign import file:x confirm:true").refused {
			for _, line := range []string{
				"larder show", "hunter show", "track wounded", "butcher", "log reveal", "log dice", "log show entry:5",
				"undo entry:9", "hunt", "larder eat",
			} {
				gm.try(line)
			}
		}
	})
}

// These fixtures are never rewritten: every later release must open them.
func TestEveryEarlierFormatOpens(t *testing.T) {
	if *newFormat != "" {
		writeFixture(t, *newFormat, playSome)
		writeFixture(t, *newFormat+"-journey", playJourney)
	}
	databases, _ := filepath.Glob("testdata/formats/v?.db")
	if len(databases) == 0 {
		t.Fatal("no fixtures")
	}
	for _, path := range databases {
		database, _ := os.ReadFile(path)
		scratch := filepath.Join(t.TempDir(), "huntbot.db")
		if err := os.WriteFile(scratch, database, 0o600); err != nil {
			t.Fatal(err)
		}
		checkSome(tableAt(t, scratch))

		export, _ := os.ReadFile(strings.TrimSuffix(path, ".db") + ".jsonl.gz")
		table := newTable(t)
		table.gm.with(export).say("campaign import file:x")
		checkSome(table)
	}
}

func writeFixture(t *testing.T, name string, play func(table)) {
	table := newTable(t)
	play(table)
	name = filepath.Join("testdata", "formats", name)
	_, err := store.Copy(t.Context(), table.address, name+".db")
	if err == nil {
		err = os.WriteFile(name+".jsonl.gz", table.gm.export(), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}
