package configs_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"huntbot/configs"
)

// mostAllocated is what reading any one rules file may allocate in all.
const mostAllocated = 64 << 20

// filled repeats a line, with its number for each @, until the file is as large as it may be.
func filled(head, line, tail string, most int) string {
	text := []byte(head)
	for i := 0; i < most && len(text)+len(line)+len(tail)+40 < configs.LargestRulesFile; i++ {
		text = append(text, strings.ReplaceAll(line, "@", fmt.Sprint(i))...)
	}
	return string(text) + tail
}

type costly struct{ text, refusal string }

func costlyFiles() map[string]costly {
	const all = configs.LargestRulesFile
	long := strings.Repeat("abcdefgh", 7)
	terrains := filled("wsg.encounter_chance.arctic:\n", "  @"+long+"@: {winter: 1, spring: 1, summer: 1, autumn: 1}\n", "", 190)
	misplaced := "  a@: {size: S, terrains: [" + strings.Repeat(long+"@,", 9) + "]}\n"
	return map[string]costly{
		"deep flow":    {filled("", "[", "", 40_000), "depth"},
		"deep block":   {filled("", "- ", "", 40_000), "depth"},
		"deep key":     {filled("? wsg", ".time", "\n: 1", all), "no key"},
		"ligatures":    {filled("animals:\n  ? ", "\ufdfa", "", all), "too long"},
		"long names":   {filled("animals:\n", "  @"+strings.Repeat("\ufdfa", 50)+": {size: S}\n", "", 450), "1 to 64"},
		"long value":   {filled("oa.direction: ", "\ufdfa", "", 23_000), "will not do"},
		"near misses":  {filled(terrains+"animals:\n", misplaced, "", 400), "no terrain"},
		"near names":   {filled("animals:\n", "  @"+long+": {}\n", "", all), "at most 500"},
		"huge list":    {filled("trail.races: [", "a,", "]", all), "at most 75000"},
		"long list":    {filled("trail.races: [", "a,", "]", 74_000), "list of 1 to 20"},
		"bare keys":    {filled("wsg: {", "a,", "}", 74_000), "no key"},
		"comments":     {filled("", "#\n", "", 74_000), ""},
		"documents":    {filled("", "---\n", "", 74_000), ""},
		"anchors":      {filled("oa: [", "&a@ !t@ ,", "]", all), "key: value"},
		"dotted":       {filled("", "animals.a@.size: S\n", "", all), "at most 500"},
		"repeats":      {filled("", "animals.deer: {}\n", "", all), ""},
		"full of game": {filled("animals:\n", "  a@: {size: S, terrains: ["+strings.Repeat("hills, ", 50)+"]}\n", "", 400), ""},
	}
}

func allocatedBy(run func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// withinBounds reads a file, and fails the test if that took too much memory.
func withinBounds(t *testing.T, text string) (book *configs.Book, err error) {
	t.Helper()
	if used := allocatedBy(func() { book, err = configs.Printed().With(strings.NewReader(text)) }); used > mostAllocated {
		t.Errorf("allocated %d MiB", used>>20)
	}
	return book, err
}

func TestCostlyFiles(t *testing.T) {
	for name, file := range costlyFiles() {
		t.Run(name, func(t *testing.T) {
			_, err := withinBounds(t, file.text)
			if (err == nil) != (file.refusal == "") || !strings.Contains(fmt.Sprint(err), file.refusal) {
				t.Errorf("got %.200v, want %q", err, file.refusal)
			}
		})
	}
}

func BenchmarkLoading(b *testing.B) {
	files := costlyFiles()
	files["two numbers"] = costly{text: "sizes:\n  M: {food: 30}\nwsg:\n  minutes: 9\n"}
	files["one weapon"] = costly{text: "weapons:\n  dart: {yards: 9}\n"}
	files["handed out"] = costly{text: string(configs.Printed().File())}
	for name, file := range files {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				configs.Printed().With(strings.NewReader(file.text))
			}
		})
	}
}

func TestRulesTooLongToHandOutWholeStillComeBack(t *testing.T) {
	t.Parallel()
	terrain := strings.Repeat("t", 60)
	animals := func(name string) string {
		land := "wsg.encounter_chance.arctic." + terrain + ": {winter: 1, spring: 1, summer: 1, autumn: 1}\n"
		return filled(land+"animals:\n", "  "+name+"@: {size: S, terrains: ["+strings.Repeat(terrain+", ", 15)+"]}\n", "", 200)
	}
	host := house(t, animals("host"))
	book, _ := adopt(t, host, animals("own"))
	if again, _ := adopt(t, host, string(book.File())); len(again.ChangesFrom(book)) > 0 {
		t.Errorf("%.300v", again.ChangesFrom(book))
	}
}
