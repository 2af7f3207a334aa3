package imported

import (
	"slices"
	"strings"
	"testing"

	"huntbot/rules/sheet"
)

func TestFormerNamesAreHeldToWhatRenamingLeaves(t *testing.T) {
	hunter := sheet.Sheet{Name: "Cleo", Formerly: slices.Repeat([]string{"Brenna"}, sheet.MostFormerNames)}
	if err := checkHunter("#1", hunter); err != nil {
		t.Fatal(err)
	}
	for _, former := range [][]string{append(hunter.Formerly, "Bree"), {""}, {strings.Repeat("a", 500)}} {
		hunter.Formerly = former
		err := checkHunter("#1", hunter)
		if err == nil || !strings.Contains(err.Error(), "former names") {
			t.Errorf("%q: got %v", former, err)
		}
	}
}
