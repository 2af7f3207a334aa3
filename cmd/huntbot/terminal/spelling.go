package terminal

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"huntbot/commands"
	"huntbot/commands/engine"
	"huntbot/commands/reply"
	"huntbot/configs/words"
)

var (
	optionWithValue = regexp.MustCompile(`(^| )([a-z][a-z0-9-]*):(\S+)`)
	shellSafe       = regexp.MustCompile(`^[\pL\pN_.,+/-]+$`)
)

// asTyped rewrites something to type on Discord as it is typed here.
func asTyped(code string) string {
	if isOption(code) {
		return "--" + code
	}
	code = optionWithValue.ReplaceAllStringFunc(printable(code), func(option string) string {
		return strings.NewReplacer(" true", "", " false", "=false").Replace(optionWithValue.ReplaceAllString(option, "$1--$2 $3"))
	})
	if command, is := strings.CutPrefix(code, "/"); is {
		return "'huntbot " + command + "'"
	}
	return code
}

func plain(text string) string { return reply.Draw(text, printable, asTyped) }

func isOption(name string) bool {
	return slices.ContainsFunc(commands.All, func(c *engine.Command) bool { return c.Option(name) != nil })
}

func isYesNo(command, name string) bool {
	return slices.ContainsFunc(commands.All, func(c *engine.Command) bool {
		return c.Name == command && c.Option(name) != nil && c.Option(name).Kind == engine.YesNo
	})
}

// commandLine is what to type in place of pressing a button.
func (f *frontEnd) commandLine(button reply.Button) string {
	options := map[string]string{"server": f.server, "channel": f.channel}
	maps.Copy(options, button.Options)
	line := "huntbot " + printable(button.Command)
	for _, name := range slices.Sorted(maps.Keys(options)) {
		value := printable(options[name])
		flag := " --" + printable(name)
		switch {
		case value == "":
		case isYesNo(button.Command, name) && value == "yes":
			line += flag
		case isYesNo(button.Command, name):
			line += flag + "=false"
		case shellSafe.MatchString(value):
			line += flag + " " + value
		default:
			line += flag + " '" + strings.ReplaceAll(value, "'", `'\''`) + "'"
		}
	}
	return line
}

// JoinAnswers reads "--away no" as "--away=no", where the flag parser would take it for a yes.
func JoinAnswers(args []string) (joined []string) {
	for _, arg := range args {
		_, isAnswer := words.Match(arg, []string{"yes", "no"})
		if last := len(joined) - 1; isAnswer && last >= 0 && isBareFlag(joined[last]) {
			joined[last] += "=" + arg
			continue
		}
		joined = append(joined, arg)
	}
	return joined
}

func isBareFlag(arg string) bool { return strings.HasPrefix(arg, "--") && !strings.Contains(arg, "=") }
