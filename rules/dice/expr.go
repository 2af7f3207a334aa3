package dice

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The largest dice that a table may ask for.
const (
	MaxCount = 20
	MaxSides = 100
	MaxPlus  = 100
)

// An Expr is dice as a book prints them: 2d6, 1d6+1, or a plain number.
type Expr struct {
	Count, Sides, Plus int
}

var exprForm = regexp.MustCompile(`^(?:(\d{0,9}) ?d ?(\d{1,9}|%) ?(?:([+-]) ?(\d{1,9}))?|(\d{1,9}))$`)

var rangeForm = regexp.MustCompile(`^(\d{1,4}) ?(?:-|to) ?(\d{1,4})$`)

// ParseExpr reads dice such as "2d6", "D8 + 1" or "3", or a range such as "2-8", which is how old books print 2d4.
func ParseExpr(text string) (Expr, error) {
	text = strings.ToLower(strings.Join(strings.Fields(text), " "))
	if ends := rangeForm.FindStringSubmatch(text); ends != nil {
		low, _ := strconv.Atoi(ends[1])
		high, _ := strconv.Atoi(ends[2])
		if low > high {
			return Expr{}, fmt.Errorf("put the lower number first, or write dice like 2d6")
		}
		text = spanning(low, high).String()
	}
	parts := exprForm.FindStringSubmatch(text)
	if parts == nil {
		return Expr{}, fmt.Errorf("write dice like 2d6 or 1d6+1, or a plain number")
	}
	number := func(digits string, absent int) int {
		if n, err := strconv.Atoi(digits); err == nil {
			return n
		}
		return absent
	}
	e := Expr{Plus: number(parts[5], 0)}
	if parts[5] == "" {
		e = Expr{Count: number(parts[1], 1), Sides: number(parts[2], 100), Plus: number(parts[3]+parts[4], 0)}
		if e.Count < 1 || e.Count > MaxCount || e.Sides < 2 || e.Sides > MaxSides {
			return Expr{}, fmt.Errorf("use 1 to %d dice of 2 to %d sides", MaxCount, MaxSides)
		}
	}
	if e.Plus > MaxPlus || e.Min() < 0 {
		return Expr{}, fmt.Errorf("add at most %d, and keep the lowest total at 0 or more", MaxPlus)
	}
	return e, nil
}

// spanning finds the dice for a range: real dice with nothing added, or else the fewest with something added, or else one odd die.
func spanning(low, high int) Expr {
	if low == high {
		return Expr{Plus: low}
	}
	for _, count := range []int{low, 1, 2, 3, 4} {
		if count < 1 || count > low || (high-low)%count != 0 {
			continue
		}
		if sides := (high-low)/count + 1; slices.Contains([]int{4, 6, 8, 10, 12, 20, 100}, sides) {
			return Expr{Count: count, Sides: sides, Plus: low - count}
		}
	}
	return Expr{Count: 1, Sides: high - low + 1, Plus: low - 1}
}

// Min is the lowest total.
func (e Expr) Min() int { return e.Count + e.Plus }

// Max is the highest total.
func (e Expr) Max() int { return e.Count*e.Sides + e.Plus }

// Mean is the average total.
func (e Expr) Mean() float64 { return float64(e.Min()+e.Max()) / 2 }

func (e Expr) String() string {
	switch {
	case e.Count == 0:
		return strconv.Itoa(e.Plus)
	case e.Plus == 0:
		return fmt.Sprintf("%dd%d", e.Count, e.Sides)
	}
	return fmt.Sprintf("%dd%d%+d", e.Count, e.Sides, e.Plus)
}

// MarshalText writes the dice as a book prints them.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads the dice with [ParseExpr].
func (e *Expr) UnmarshalText(text []byte) (err error) {
	*e, err = ParseExpr(string(text))
	return err
}
