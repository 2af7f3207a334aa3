// Package larder is the /larder commands: the party's food, carcasses and hides.
package larder

import (
	"huntbot/commands/engine"
)

const mostFood = 100_000

// Commands are the /larder commands.
var Commands = []*engine.Command{showCommand, preserveCommand, eatCommand, adjustCommand}
