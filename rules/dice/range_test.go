package dice_test

import (
	"fmt"
	"testing"

	"huntbot/rules/dice"
)

func TestARangeIsTheDiceThatOldBooksMean(t *testing.T) {
	for printed, want := range map[string]string{
		"2-8": "2d4", "1-6": "1d6", "3-18": "3d6", "3-12": "3d4", "2 to 20": "2d10", "10-40": "10d4", "1-7": "1d7",
		"2-7": "1d6+1", "2-4": "1d3+1", "3-9": "2d4+1", "4-14": "2d6+2", "0-5": "1d6-1", "3-3": "3",
	} {
		if got, err := dice.ParseExpr(printed); err != nil || got.String() != want {
			t.Errorf("%s is %v, not %s: %v", printed, got, want, err)
		}
	}
	for _, printed := range []string{"8-2", "1-1000", "500-501"} {
		if got, err := dice.ParseExpr(printed); err == nil {
			t.Errorf("%s is read as %v", printed, got)
		}
	}
}

func FuzzARangeKeepsItsEnds(f *testing.F) {
	f.Add(2, 8)
	f.Fuzz(func(t *testing.T, low, high int) {
		e, err := dice.ParseExpr(fmt.Sprintf("%d-%d", low, high))
		if err == nil && (e.Min() != low || e.Max() != high) {
			t.Fatalf("%d-%d is read as %v", low, high, e)
		}
	})
}
