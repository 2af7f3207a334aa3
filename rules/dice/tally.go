package dice

import (
	"encoding/binary"
	"errors"
	"maps"
	"slices"
)

// A Tally counts, for each kind of die, how often each face came up: Tally[20][0] is the natural 1s.
type Tally map[int][]int

// Kinds lists the kinds of die counted, smallest first.
func (t Tally) Kinds() []int { return slices.Sorted(maps.Keys(t)) }

// Pack writes each kind's sides and then its counts, as varints.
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
			counts[face] = int(count)
			packed = packed[width:]
		}
		tally[len(counts)] = counts
	}
	return tally, nil
}

// CountInto adds the rolled dice to a sound packed tally, leaving out those that were typed. It is
// on the path of every roll, so it does not unpack.
func CountInto(packed []byte, dice []Die) []byte {
	for _, die := range dice {
		if die.Typed {
			continue
		}
		at := 0
		for at < len(packed) && int(packed[at]) != die.Sides {
			at = skipVarints(packed, at+1, int(packed[at]))
		}
		if at == len(packed) {
			packed = append(packed, byte(die.Sides))
			packed = append(packed, make([]byte, die.Sides)...)
		}
		at = skipVarints(packed, at+1, die.Value-1)
		count, width := binary.Uvarint(packed[at:])
		oneMore := binary.AppendUvarint(make([]byte, 0, binary.MaxVarintLen64), count+1)
		packed = slices.Replace(packed, at, at+width, oneMore...)
	}
	return packed
}

func skipVarints(packed []byte, at, count int) int {
	for ; count > 0; at++ {
		if packed[at] < 0x80 {
			count--
		}
	}
	return at
}
