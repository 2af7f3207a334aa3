package dice

import (
	"encoding/binary"
	"errors"
	"maps"
	"slices"
)

// A Tally counts, for each kind of die, how often each face came up: Tally[20][0] is the natural 1s.
type Tally map[int][]int

// Add counts one face.
func (t Tally) Add(sides, face int) {
	if t[sides] == nil {
		t[sides] = make([]int, sides)
	}
	t[sides][face-1]++
}

// Kinds lists the kinds of die counted, smallest first.
func (t Tally) Kinds() []int { return slices.Sorted(maps.Keys(t)) }

// Pack writes each kind's sides and then its counts, as varints. It is saved with every roll.
func (t Tally) Pack() []byte {
	packed := make([]byte, 0, 256)
	for _, sides := range t.Kinds() {
		packed = binary.AppendUvarint(packed, uint64(sides))
		for _, count := range t[sides] {
			packed = binary.AppendUvarint(packed, uint64(count))
		}
	}
	return packed
}

// UnpackTally reverses [Tally.Pack].
func UnpackTally(packed []byte) (Tally, error) {
	damaged := errors.New("the tally of dice is damaged")
	tally := Tally{}
	for len(packed) > 0 {
		sides, width := binary.Uvarint(packed)
		if width <= 0 || sides < 1 || sides > MaxSides {
			return nil, damaged
		}
		packed = packed[width:]
		counts := make([]int, sides)
		for face := range counts {
			count, width := binary.Uvarint(packed)
			if width <= 0 {
				return nil, damaged
			}
			counts[face], packed = int(count), packed[width:]
		}
		tally[len(counts)] = counts
	}
	return tally, nil
}
