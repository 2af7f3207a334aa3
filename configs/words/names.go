package words

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// A name holds the forms in which a hunter's name is compared.
type name struct {
	exact string
	// same ignores case and gaps; bare ignores accents and quotes too.
	same string
	bare string
	// first is the first word, bare.
	first   string
	numbers []string
}

var (
	caseless = cases.Fold()
	// strokes are the accents that Unicode does not take apart.
	strokes = strings.NewReplacer("ø", "o", "đ", "d", "ł", "l", "ı", "i")
	quotes  = strings.NewReplacer("‘", "'", "ʼ", "'")
)

// spelling is a name without case, with one space between its words.
func spelling(typed string) string {
	typed = norm.NFKD.String(unexpanded(Clean(typed)))
	return cmp.Or(joinWords(quotes.Replace(caseless.String(typed)), ' ', unpunctuated), typed)
}

func gapless(spelt string) string { return strings.ReplaceAll(spelt, " ", "") }

func nameOf(typed string) name {
	spelt := spelling(typed)
	bare := strokes.Replace(joinWords(Unquote(spelt), ' ', unaccented))
	first, _, _ := strings.Cut(bare, " ")
	return name{exact: typed, same: gapless(spelt), bare: gapless(bare), first: first, numbers: numbersIn(bare)}
}

// numbersIn finds the figures in a name, and a Roman numeral at its end.
func numbersIn(bare string) []string {
	numbers := strings.FieldsFunc(bare, func(r rune) bool { return !unicode.IsDigit(r) })
	if rest := strings.TrimRight(bare, "ivx"); strings.HasSuffix(rest, " ") {
		numbers = append(numbers, bare[len(rest):])
	}
	return numbers
}

// SameName reports whether two names are one hunter's. It ignores case, spacing, hyphens and the
// curl of an apostrophe, but not accents.
func SameName(a, b string) bool { return NameKey(a) == NameKey(b) }

// NameKey is the form that [SameName] compares.
func NameKey(typed string) string { return gapless(spelling(typed)) }

// Names finds saved hunters by what people type. It is never changed, so it can be shared.
type Names struct{ saved []name }

// NewNames prepares the saved names, once for any number of searches.
func NewNames(saved []string) *Names {
	names := &Names{saved: make([]name, len(saved))}
	for i, one := range saved {
		names.saved[i] = nameOf(one)
	}
	return names
}

// Found says who a typed name is, by index into the saved names. With none of its fields, it is a guest.
type Found struct {
	// At is the hunter, or -1.
	At int
	// Several are the hunters that the name fits equally well.
	Several []int
	// Near is the hunter that the name looks like a slip for, or -1.
	Near int
}

// fits are the ways in which a typed name can mean a saved one, best first.
var fits = []func(typed, saved *name) bool{
	func(typed, saved *name) bool { return typed.exact == saved.exact },
	func(typed, saved *name) bool { return typed.same == saved.same },
	func(typed, saved *name) bool { return typed.bare != "" && typed.bare == saved.bare },
	func(typed, saved *name) bool { return typed.bare != "" && typed.bare == saved.first },
	(*name).starts,
}

// starts reports a prefix that does not stop part-way through a number.
func (n *name) starts(saved *name) bool {
	if n.bare == "" || !strings.HasPrefix(saved.bare, n.bare) {
		return false
	}
	return slices.Equal(n.numbers, saved.numbers[:min(len(n.numbers), len(saved.numbers))]) || len(saved.numbers) == 0
}

// Find looks for the exact name, then [SameName], then the same but for accents, then a first word, then a prefix.
func (n *Names) Find(typed string) Found {
	want := nameOf(typed)
	for _, fit := range fits {
		switch all := n.fitting(&want, fit); {
		case len(all) == 1:
			return Found{At: all[0], Near: -1}
		case len(all) > 1:
			return Found{At: -1, Several: all, Near: -1}
		}
	}
	return Found{At: -1, Near: slices.IndexFunc(n.saved, want.slipsFor)}
}

func (n *name) slipsFor(saved name) bool {
	if len(n.numbers) == 0 && len(saved.numbers) == 0 && saved.first != saved.bare && isSlip(n.bare, saved.first) {
		return true
	}
	return slices.Equal(n.numbers, saved.numbers) && isSlip(n.bare, saved.bare)
}

func (n *Names) fitting(typed *name, fit func(typed, saved *name) bool) (all []int) {
	for i := range n.saved {
		if fit(typed, &n.saved[i]) {
			all = append(all, i)
		}
	}
	return all
}
