package dice_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"huntbot/rules/dice"
)

func TestFacesAsTyped(t *testing.T) {
	if got, err := dice.ParseFaces(" 08,00  7, 010\t100"); err != nil || !slices.Equal(got, []int{8, 100, 7, 10, 100}) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, text := range []string{"-1", "2.5", "d6", "99999999999"} {
		if faces, err := dice.ParseFaces(text); err == nil {
			t.Errorf("%q read as %v", text, faces)
		}
	}
}

func TestEnumerationMatchesCountingByHand(t *testing.T) {
	spread := dice.Outcomes(dice.NewEnumerator(1000), func(d dice.Dice) bool {
		return d.Sum("", dice.Expr{Count: 2, Sides: 6, Plus: 1}).Total == 8 && dice.AtLeast(d, "", 20, 16).Passed
	})
	if got := spread.Chance(func(both bool) bool { return both }); math.Abs(got-1.0/24) > 1e-15 {
		t.Errorf("7 on 2d6, then 16 on a d20: %v, want 1/24", got)
	}
}

type forever struct{ rolls int }

func (forever) Done() bool { return false }

func TestAnEndlessRuleExhaustsTheBudget(t *testing.T) {
	every := dice.NewEnumerator(1000)
	roll := func(d dice.Dice, f forever) forever { return forever{f.rolls + d.Roll("", 2).Value} }
	new(dice.Settler[forever]).Settle(every, forever{}, roll)
	if !every.Exhausted() {
		t.Error("it settled")
	}
}

func FuzzParseExpr(f *testing.F) {
	for _, seed := range []string{"2d6", "D8 + 1", "3", "d%", "1d6-1", "99999999999d6"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		e, err := dice.ParseExpr(text)
		if err != nil {
			return
		}
		if again, err := dice.ParseExpr(e.String()); err != nil || again != e || e.Min() < 0 || e.Max() > 2100 {
			t.Fatalf("%q read as %v, then as %v, %v", text, e, again, err)
		}
	})
}

func FuzzParseFaces(f *testing.F) {
	f.Add("08, 00 7")
	f.Fuzz(func(t *testing.T, text string) {
		faces, err := dice.ParseFaces(text)
		if again, _ := dice.ParseFaces(strings.Trim(fmt.Sprint(faces), "[]")); err == nil && !slices.Equal(faces, again) {
			t.Fatalf("%q read as %v, then as %v", text, faces, again)
		}
	})
}

func FuzzUnpackTally(f *testing.F) {
	f.Add(dice.Tally{2: {300, 1}, 4: {0, 1, 2, 3}}.Pack())
	f.Fuzz(func(t *testing.T, packed []byte) {
		tally, err := dice.UnpackTally(packed)
		if again, _ := dice.UnpackTally(tally.Pack()); err == nil && !reflect.DeepEqual(tally, again) {
			t.Fatalf("%v came back as %v", tally, again)
		}
	})
}

func TestATallyCountsRolledFacesOnly(t *testing.T) {
	cup := dice.NewCup(rand.New(rand.NewPCG(1, 2)), []int{1})
	want := dice.Tally{2: make([]int, 2), 100: make([]int, 100), 6: make([]int, 6)}
	cup.Roll("typed", 20)
	for range 1000 {
		for _, sides := range []int{100, 2, 6} {
			want[sides][cup.Roll("", sides).Value-1]++
		}
	}
	if got, err := dice.UnpackTally(dice.CountInto(nil, cup.Rolled)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}
