// Package dice gives the rules their dice: rolled, typed in, or enumerated over every outcome.
package dice

// Dice is all the chance that a rule may use. A rule written against it can be played with a
// [Cup] and have its exact odds worked out by an [Enumerator].
type Dice interface {
	// Roll rolls one die whose every face matters.
	Roll(why string, sides int) Die
	// Check rolls one die for a rule that acts only on whether the face is at most target.
	Check(why string, sides, target int) Die
	// Sum rolls the dice of e for a rule that acts only on their total.
	Sum(why string, e Expr) Throw
	// PassTo says whose the next dice are, so that a roll which is played again gives each their own.
	PassTo(who string)
	// Kept is how many dice are being kept, to be narrated.
	Kept() int
}

// A Die is one die that was rolled or typed in.
type Die struct {
	Sides int
	Value int
	For   string
	Typed bool
	// New marks a die that a roll lacked until it was played again.
	New bool
}

// A Throw is dice that were added up. Total includes Plus.
type Throw struct {
	Dice        []Die
	Plus, Total int
}

// A Test is one die against a target.
type Test struct {
	Die
	Target int
	Passed bool
}

// Rolled reports whether the test was made at all.
func (t Test) Rolled() bool { return t.Sides > 0 }

// AtMost rolls a die that passes at or under target.
func AtMost(d Dice, why string, sides, target int) Test {
	die := d.Check(why, sides, target)
	return Test{Die: die, Target: target, Passed: die.Value <= target}
}

// AtLeast rolls a die that passes at or over target.
func AtLeast(d Dice, why string, sides, target int) Test {
	die := d.Check(why, sides, target-1)
	return Test{Die: die, Target: target, Passed: die.Value >= target}
}
