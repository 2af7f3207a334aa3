package dice

// Likely is an outcome and its chance.
type Likely[T comparable] struct {
	Value T
	P     float64
}

// A Spread is the chance of each distinct outcome. The zero value is empty.
type Spread[T comparable] struct {
	All   []Likely[T]
	index map[T]int
}

// searchable is the size up to which a search costs less than a map.
const searchable = 96

// Add gives value a further p of chance.
func (s *Spread[T]) Add(value T, p float64) {
	at, known := s.find(value)
	if known {
		s.All[at].P += p
		return
	}
	if s.All == nil {
		s.All = make([]Likely[T], 0, 8)
	}
	s.All = append(s.All, Likely[T]{value, p})
	if len(s.All) > searchable {
		s.indexTheRest()
	}
}

func (s *Spread[T]) find(value T) (at int, known bool) {
	if len(s.index) > 0 {
		at, known = s.index[value]
		return at, known
	}
	for at := range s.All {
		if s.All[at].Value == value {
			return at, true
		}
	}
	return 0, false
}

func (s *Spread[T]) indexTheRest() {
	if s.index == nil {
		s.index = make(map[T]int, 2*searchable)
	}
	for at := len(s.index); at < len(s.All); at++ {
		s.index[s.All[at].Value] = at
	}
}

// empty keeps the spread's memory for new outcomes.
func (s *Spread[T]) empty() {
	s.All = s.All[:0]
	clear(s.index)
}

// Each goes through the outcomes and their chances.
func (s Spread[T]) Each(yield func(T, float64) bool) {
	for _, outcome := range s.All {
		if !yield(outcome.Value, outcome.P) {
			return
		}
	}
}

// Chance is the chance of the outcomes that match.
func (s Spread[T]) Chance(matches func(T) bool) float64 {
	total := 0.0
	for _, outcome := range s.All {
		if matches(outcome.Value) {
			total += outcome.P
		}
	}
	return total
}
