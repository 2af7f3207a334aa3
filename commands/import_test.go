package commands_test

import (
	"bytes"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"unicode"

	encodings "golang.org/x/text/encoding/unicode"

	"huntbot/commands/campaign/imported"
	"huntbot/store/storetest"
)

// exportOf puts lines between a header and an end.
func exportOf(lines ...string) string {
	return fmt.Sprintf("{\"format\":\"huntbot-campaign\",\"version\":3}\n%s\n{\"end\":%d}\n", strings.Join(lines, "\n"), len(lines)+2)
}

func entryLine(reply, effects string) string {
	return `{"entry":{"number":1,"state":"applied","reply":` + reply + `,"effects":` + effects + `}}`
}

func patchLine(patches ...string) string {
	return entryLine("{}", `{"patches":[`+strings.Join(patches, ",")+`]}`)
}

func listOf(item string, count int) string {
	return "[" + strings.Repeat(item+",", count-1) + item + "]"
}

// numbered fills a format with each number from 1.
func numbered(format string, count int) (lines []string) {
	for i := range count {
		lines = append(lines, fmt.Sprintf(format, i+1))
	}
	return lines
}

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestACraftedImportIsRefusedCheaply(t *testing.T) {
	table := newTable(t)
	nested := strings.Repeat(`{"a":`, 1500) + "1" + strings.Repeat("}", 1500)
	long := strings.Repeat("x", 20_000)
	for _, c := range []struct {
		reason string
		lines  []string
	}{
		{"nested too deeply", []string{patchLine(`{"kind":"settings","before":{},"after":` + nested + `}`)}},
		{"too many things", []string{entryLine(`{"buttons":`+listOf("{}", 2_700_000)+`}`, "{}")}},
		{"too many things", []string{entryLine(`{"sections":`+listOf(`{"lines":`+listOf("{}", 1000)+`}`, 1000)+`}`, "{}")}},
		{"too many things", []string{entryLine(`{"sections":`+listOf(`{"lines":`+listOf("{}", 1000)+`}`, 41)+`}`, "{}")}},
		{"over 100 buttons", []string{entryLine(`{"buttons":`+listOf("{}", 101)+`}`, "{}")}},
		{"cannot be rolled", []string{entryLine(`{"sections":[{"lines":[{"sides":6,"faces":[7]}]}]}`, "{}")}},
		{"out of place", []string{`{"` + long + `":` + listOf(`"\n"`, 10_000) + `}`}},
		{"over 1 MiB", []string{entryLine(`{"outcome":"`+strings.Repeat(long, 53)+`"}`, "{}")}},
		{"too much text", []string{entryLine(`{"notes":`+listOf(`"`+strings.Repeat("&", 20_000)+`"`, 100)+`}`, "{}")}},
		{"more after its object", []string{`{"person":{"number":1}} {}`}},
		{"too many people", []string{entryLine(`{"outcome":"`+strings.Join(numbered(`\u0002%d\u0002`, 600), "")+`"}`, "{}")}},
		{"number is too large", []string{entryLine("{}", `{"counts":[{"name":"fresh","amount":9223372036854775807}]}`)}},
		{"number is too large", []string{`{"count":{"name":"fresh","amount":1e999}}`}},
		{"a day is -1", []string{entryLine("{}", `{"counts":[{"name":"fresh","day":-1,"amount":1}]}`)}},
		{"too many changes", []string{entryLine("{}", `{"counts":`+listOf("{}", 6001)+`}`)}},
		{"changes nothing", []string{patchLine(`{"kind":"hunter","key":"a"}`)}},
		{"no kind of record", []string{patchLine(`{"kind":"gm","key":"1/","after":{"person":1}}`)}},
		{"more hunters", []string{patchLine(numbered(`{"kind":"hunter","key":"h%[1]d","before":{"name":"h%[1]d"}}`, 201)...)}},
		{"its animals are not", []string{`{"record":{"kind":"animals","key":"","data":[{"kind":"mule","count":-1}]}}`}},
		{"no journey gives", []string{`{"record":{"kind":"wants","key":"","data":[{"since":1,"hunger":-1}]}}`}},
		{"its animals are not", []string{`{"record":{"kind":"animals","key":"","data":` + listOf(`{"kind":"mule","count":1}`, 13) + `}}`}},
		{"no journey gives", []string{`{"record":{"kind":"wants","key":"","data":[{"since":1,"thirst":-1}]}}`}},
		{"no journey gives", []string{`{"record":{"kind":"wants","key":"","data":` + listOf(`{"since":1}`, 201) + `}}`}},
		{"not one that can be set", []string{`{"record":{"kind":"settings","key":"","data":{"waterskins":-1}}}`}},
		{"not one that can be set", []string{`{"record":{"kind":"settings","key":"","data":{"animals_short":-1}}}`}},
		{"not one that can be set", []string{`{"record":{"kind":"settings","key":"","data":{"gallons":-1}}}`}},
		{"not one that can be set", []string{`{"record":{"kind":"settings","key":"","data":{"water":"wine"}}}`}},
		{"over 200 hunters", numbered(`{"record":{"kind":"hunter","key":"h%[1]d","data":{"name":"h%[1]d"}}}`, 201)},
		{"name is not allowed", []string{`{"record":{"kind":"hunter","key":"a","data":{"name":""}}}`}},
		{"no kill gives", []string{`{"record":{"kind":"carcass","key":"a","data":{"count":1,"food":1,"last_day":1}}}`}},
		{"scene", []string{patchLine(`{"kind":"settings","before":{},"after":{"days_passed":-5}}`)}},
		{"hunter is too large", []string{`{"record":{"kind":"hunter","key":"a","data":{"name":"a","sheet":{"x":"` + long + `"}}}}`}},
		{"800 different days", numbered(`{"count":{"name":"fresh","day":%d,"amount":1}}`, 801)},
		{"name is too long", []string{`{"person":{"number":1,"name":"` + long + `"}}`}},
		{"no kill gives", []string{`{"record":{"kind":"pelt","key":"000000001.001","data":{"count":1,"food":1001,"last_day":1}}}`}},
		{"scene", []string{`{"record":{"kind":"settings","key":"","data":{"erased":{"people":-1}}}}`}},
		{"out of place", []string{`{"person":{"number":1},"count":{"name":"fresh","amount":1}}`}},
	} {
		gm := table.gm.with(pack(exportOf(c.lines...)))
		allocated := allocatedBy(func() { gm.try("campaign import file:x").refusedWith(c.reason) })
		if allocated > 32<<20 {
			t.Errorf("%s: %d MiB were allocated", c.reason, allocated>>20)
		}
	}
	if left := storetest.Count(t, storetest.Raw(t, table.address), "SELECT COUNT(*) FROM campaigns"); left > 0 {
		t.Errorf("%d campaigns are left", left)
	}
}

func TestImportedTextIsCleanedAndUnknownFieldsAreDropped(t *testing.T) {
	lines := func(text, marked, extra string) string {
		hunter := `{"name":"` + text + `","owner":1,"since":1` + extra + `}`
		return exportOf(
			`{"person":{"number":1,"user_id":"`+text+`","name":"`+text+`"}}`,
			`{"record":{"kind":"hunter","key":"a-bc","data":`+hunter+`}}`,
			`{"count":{"name":"`+marked+`","amount":1}}`,
			`{"entry":{"number":1,"pressed":"`+text+`","person":1,"command":"`+text+`",`+
				`"state":"applied","made":0,"day":3,"summary":"`+marked+`",`+
				`"reply":{"outcome":"`+marked+`","result":{"`+text+`":"`+text+`"}`+extra+`},`+
				`"effects":{"patches":[{"kind":"hunter","key":"a-bc","after":`+hunter+`}]}}}`)
	}
	gm := newTable(t).gm
	gm.Host = true
	for marked, cleaned := range map[string]string{
		`\u00021\u0002 x  \u0005/hunt\u0005`: `\u00021\u0002 x  \u0005/hunt\u0005`,
		`  # \u00021\u0002`:                  `# \u00021\u0002`,
		`\u0002x\u0002 y`:                    "x y",
		`\u0005/hunt\u0005 y\u0005`:          "/hunt y",
		`\u0005/hunt\u0005\n\u202ey`:         "/hunt y",
	} {
		dirty := lines(` a\r\nb\u0000\u001b\u202e\u0002\u0005c`, marked, `,"junk":[1]`)
		gm.with([]byte(dirty)).say("campaign import file:x confirm:true")
		got := unpack(t, gm.export())
		want := lines("a bc", cleaned, "")
		if got != want {
			t.Errorf("got:\n%s\nwant:\n%s", got, want)
		}
	}
}

func TestAnExportImportsAfterABrowserOrAnEditorHasHadIt(t *testing.T) {
	table := newTable(t)
	playSome(table)
	table.gm.say("campaign set season:winter")
	table.gm.say("undo") // which writes the settings in another order
	file := table.gm.export()
	text := unpack(t, file)
	wide, _ := encodings.UTF16(encodings.LittleEndian, encodings.UseBOM).NewEncoder().String(text)
	for name, changed := range map[string]string{
		"unpacked":      text,
		"blank lines":   text + "\n \r\n\n",
		"no last break": strings.TrimSpace(text),
		"from Windows":  "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"),
		"as UTF-16":     wide,
	} {
		for _, sent := range [][]byte{[]byte(changed), pack(changed)} {
			table.outsider.Host = true
			table.outsider.with(sent).say("campaign import file:x confirm:true")
			if !bytes.Equal(table.outsider.export(), file) {
				t.Errorf("%s: the export differs", name)
			}
		}
	}
}

func TestTheLargestExpeditionsRoundTrip(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	for i := range 20 {
		table.gm.say(fmt.Sprintf("hunter set name:%c%s wis:18 rank:30", 'a'+i, strings.Repeat([]string{"\ufdfa", "<"}[i%2], 63)))
	}
	table.gm.say("campaign set hunts-per-day:99 terrain:plains")
	for _, how := range []string{"split:alone", "split:alone system:oa", "split:together system:percentile"} {
		table.gm.say("forage-hunt hunters:all attempts:24 modifier:100 " + how)
	}
	file := table.gm.export()
	table.outsider.with(file).say("campaign import file:x")
	if !bytes.Equal(table.outsider.export(), file) {
		t.Error("the export differs")
	}
}

// Memory stays in proportion to the file, and no control character is saved outside the house rules.
func FuzzImportStaysSmallAndClean(f *testing.F) {
	table := newTable(f)
	playSome(table)
	f.Add(unpack(f, table.gm.export()))
	f.Add(exportOf(entryLine(`{"sections":`+listOf(`{"lines":[{},{}]}`, 50)+`}`, `{"counts":[{},{}]}`)))
	f.Add(exportOf(`{"person":{"number":1,"name":"a\u0000\n"}}`, patchLine(`{"kind":"settings","before":{},"after":{"scene":{"a":"b"}}}`)))
	address := storetest.Address(f)
	db := storetest.Open(f, address)
	raw := storetest.Raw(f, address)
	f.Fuzz(func(t *testing.T, text string) {
		how := imported.Into("1")
		how.MostUnpacked = int64(len(text)) + 1
		allocated := allocatedBy(func() { _, _ = db.Stage(t.Context(), strings.NewReader(text), how) })
		if allocated > uint64(4<<20+300*len(text)) {
			t.Errorf("%d bytes were allocated for %d", allocated, len(text))
		}
		var saved string
		err := raw.QueryRow(`SELECT COALESCE(string_agg(text, ''), '') FROM (SELECT name || hunter AS text FROM people
			UNION ALL SELECT command || summary FROM entries
			UNION ALL SELECT name FROM counts UNION ALL SELECT key FROM records) AS texts`).Scan(&saved)
		if err != nil || strings.ContainsFunc(saved, func(r rune) bool { return unicode.IsControl(r) && r != 2 && r != 5 }) {
			t.Errorf("saved %q, %v", saved, err)
		}
	})
}
