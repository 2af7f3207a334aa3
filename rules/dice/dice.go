// Package dice gives the rules their dice: rolled, typed in, or enumerated over every outcome.
package dice

// Dice is all the chance that a rule may use. A rule written against it can be played with a
// [Cup] and have its exact odds worked out by an [Enumerator].
type Dice interface {
	// Sum rolls the dice of e and returns their total.
	Sum(why string, e Expr) int
	// Check rolls one die for a rule that acts only on whether the face is at most target.
	Check(why string, sides, target int) int
}

// Roll rolls one die whose every face matters.
func Roll(d Dice, why string, sides int) int {
	return d.Sum(why, Expr{Count: 1, Sides: sides})
}

// A Test is one die against a target.
type Test struct {
	Face, Target int
	Passed       bool
}

// AtMost rolls a die that passes at or under target.
func AtMost(d Dice, why string, sides, target int) Test {
	face := d.Check(why, sides, target)
	return Test{Face: face, Target: target, Passed: face <= target}
}

// AtLeast rolls a die that passes at or over target.
func AtLeast(d Dice, why string, sides, target int) Test {
	face := d.Check(why, sides, target-1)
	return Test{Face: face, Target: target, Passed: face >= target}
}
