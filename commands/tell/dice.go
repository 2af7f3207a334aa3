package tell

import (
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/dice"
)

// Rolled explains dice that each count by themselves.
func Rolled(icon reply.Icon, text string, rolled ...dice.Die) reply.Line {
	line := reply.Line{Icon: icon, Text: text}
	for _, die := range rolled {
		line = line.And(rollOf(die))
	}
	return line
}

// Tested explains a die that had to show its target or less.
func Tested(test dice.Test, text string) reply.Line {
	return Rolled(reply.Verdict(test.Passed), text, test.Die).Needing(prose.OrLess(test.Target))
}

// Thrown explains dice that were added up.
func Thrown(icon reply.Icon, text string, throw dice.Throw) reply.Line {
	return reply.Line{Icon: icon, Text: text, Roll: sumOf(throw)}
}

// series explains a run of the same test, such as a volley, and marks the dice that failed.
func series(icon reply.Icon, text string, tests ...dice.Test) reply.Line {
	rolled := make([]dice.Die, len(tests))
	marks := ""
	for i, test := range tests {
		rolled[i] = test.Die
		marks += prose.If(test.Passed, reply.Passed, reply.Failed)
	}
	line := reply.Line{Icon: icon, Text: text, Roll: rollOf(rolled...)}
	line.Marks = marks
	return line
}

func sumOf(throw dice.Throw) reply.Roll {
	if len(throw.Dice) == 0 {
		return reply.Roll{}
	}
	roll := rollOf(throw.Dice...)
	roll.Plus = throw.Plus
	return roll
}

func rollOf(rolled ...dice.Die) (roll reply.Roll) {
	for _, die := range rolled {
		roll.Sides = die.Sides
		roll.For = die.For
		roll.Faces = append(roll.Faces, die.Value)
		if die.Typed {
			roll.Typed++
		}
		if die.New {
			roll.New++
		}
	}
	return roll
}
