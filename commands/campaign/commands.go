// Package campaign is the /campaign commands.
package campaign

import "huntbot/commands/engine"

// Commands are the /campaign commands.
var Commands = []*engine.Command{
	showCommand, setCommand, ruleCommand, rulesCommand, gmCommand, useCommand, exportCommand, importCommand, deleteCommand,
}
