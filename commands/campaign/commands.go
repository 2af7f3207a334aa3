// Package campaign is the /campaign commands.
package campaign

import "huntbot/commands/call"

// Commands are the /campaign commands.
var Commands = []*call.Command{
	showCommand, setCommand, ruleCommand, rulesCommand, gmCommand, useCommand, exportCommand, importCommand, deleteCommand,
}
