package words_test

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"huntbot/configs"
	"huntbot/configs/words"
)

func TestOnlyQuotesRoundTheWholeAreTakenOff(t *testing.T) {
	for typed, want := range map[string]string{
		`"Ana"`: "Ana", "”Ana”": "Ana", "'O'Neil'": "O'Neil", `"'Tis"`: "'Tis", `""`: "", `"`: `"`,
		`"Ana" and "Bo"`: `"Ana" and "Bo"`, `Ana "Red"`: `Ana "Red"`, `"Ana'`: `"Ana'`, "Jones'": "Jones'",
	} {
		if got := words.Unquote(typed); got != want {
			t.Errorf("%s is %s, not %s", typed, got, want)
		}
	}
}

func TestAQuoteThatIsStillOpenIsTakenOff(t *testing.T) {
	for _, typed := range []string{`"Ana`, `"Ana"`, "Ana"} {
		if got := words.UnquoteSoFar(typed); got != "Ana" {
			t.Errorf("%s is %s", typed, got)
		}
	}
}

func TestWhatIsTypedIsSuggestedBeforeItsSynonyms(t *testing.T) {
	choices := []string{"melee", "spear"}
	for typed, want := range map[string][]string{"s": {"spear", "melee"}, "": choices} {
		if got := words.Suggest(typed, choices); !slices.Equal(got, want) {
			t.Errorf("%q suggests %q", typed, got)
		}
	}
}

func TestNothingTypedMatchesNoChoice(t *testing.T) {
	if choice, known := words.Match("", []string{"S", "M", "L"}); known {
		t.Errorf("it is %s", choice)
	}
}

func TestSpacesPartOnlySavedNames(t *testing.T) {
	names := words.NewNames([]string{"Ana", "Ana Bo", "Bo Cy Lee", "Dee", "Mary Ann"})
	for list, want := range map[string][]string{
		"Ana Bo Dee":       {"Ana Bo", "Dee"},
		"Ana Bo Cy Lee":    {"Ana", "Bo Cy Lee"},
		"dee mary ana":     {"dee", "mary", "ana"},
		"Dee Mary Ann":     {"Dee", "Mary Ann"},
		"Dee Smith":        {"Dee Smith"},
		"Dee M":            {"Dee M"},
		"Young Dee":        {"Young Dee"},
		"Ana Dee and Zed ": {"Ana", "Dee", "Zed"},
	} {
		if got := names.Split(list); !reflect.DeepEqual(got, [][]string{want}) {
			t.Errorf("%q: got %q, want %q", list, got, want)
		}
	}
}

func BenchmarkTheLongestListOfSpacedNames(b *testing.B) {
	all := []string{"a"}
	for i := range 199 {
		all = append(all, "a a a a a a a "+strconv.Itoa(i))
	}
	names := words.NewNames(all)
	list := strings.Repeat("a ", 660)
	for b.Loop() {
		names.Split(list)
	}
}

func FuzzSplitInventsNoName(f *testing.F) {
	f.Add(`Rae Hal, "Ann Lee" and <@1>; Salt and Pepper`)
	names := words.NewNames(saved)
	f.Fuzz(func(t *testing.T, list string) {
		for _, name := range slices.Concat(names.Split(list)...) {
			if name == "" || !strings.Contains(words.Clean(list), name) {
				t.Fatalf("%q gave %q", list, name)
			}
		}
	})
}

func FuzzUnquoteLosesOnlyItsEnds(f *testing.F) {
	f.Add("“O’Neil”")
	f.Fuzz(func(t *testing.T, text string) {
		text = words.Clean(text)
		for _, inner := range []string{words.Unquote(text), words.UnquoteSoFar(text)} {
			if !strings.Contains(text, inner) || len([]rune(text))-len([]rune(inner)) > 4 {
				t.Fatalf("%q gave %q", text, inner)
			}
		}
	})
}

func FuzzNumber(f *testing.F) {
	f.Add("ー１，０００%")
	f.Fuzz(func(t *testing.T, text string) {
		number, _ := words.Number(text)
		if again, isNumber := words.Number(strconv.Itoa(number)); !isNumber || again != number {
			t.Fatalf("%q read as %d, then as %d", text, number, again)
		}
		if plain, err := strconv.Atoi(text); err == nil && plain != number {
			t.Fatalf("%q read as %d", text, number)
		}
	})
}

func FuzzWhatIsChosenIsSuggested(f *testing.F) {
	f.Add("Crossbow, heavy")
	weapons := configs.Printed().WeaponNames
	f.Fuzz(func(t *testing.T, typed string) {
		typed = words.Cut(words.Clean(typed), words.LongestName)
		if choice, _ := words.Choose(typed, weapons); choice != "" && !slices.Contains(words.Suggest(typed, weapons), choice) {
			t.Fatalf("%q is %s, which is not suggested", typed, choice)
		}
	})
}
