package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"huntbot/commands"
	"huntbot/commands/call"
	"huntbot/commands/help"
	"huntbot/configs"
)

const generated = "<!-- Generated: go test ./cmd/huntbot -run GeneratedDocs -update -->\n\n"

func TestGeneratedDocsAreCurrent(t *testing.T) {
	for path, want := range map[string]string{"../../docs/reference.md": referencePage(), "../../docs/rules.md": rulesPage()} {
		if *update {
			if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("%s is out of date; run this test with -update", path)
		}
	}
	example, _ := os.ReadFile("../../.env.example")
	for _, setting := range configs.AllSettings {
		if !strings.Contains(string(example), setting.Name+"=") {
			t.Errorf(".env.example lacks %s", setting.Name)
		}
	}
}

func referencePage() string {
	page := generated + "# Commands and settings\n\n" +
		"`/track wounded action:close-in` on Discord is `huntbot track wounded --action close-in` in a terminal.\n\n" +
		"| Command | Does | Options |\n|---|---|---|\n"
	meanings := map[string][]meaning{}
	for _, command := range commands.All {
		var names []string
		for _, declared := range command.Options {
			o := declared.Declaration()
			if o.Unlisted && o != call.Confirm.Option {
				continue // it is for buttons
			}
			names = append(names, o.Name)
			meanings[o.Name] = withMeaning(meanings[o.Name], o, command.Name)
		}
		who := map[call.Access]string{call.GM: "GM: ", call.Manager: "Manage Server: "}[command.Access]
		page += fmt.Sprintf("| `/%s` | %s%s | %s |\n", command.Name, who, command.Summary, strings.Join(names, ", "))
	}
	page += "\n## Options\n\n| Option | Takes | Meaning |\n|---|---|---|\n"
	for _, name := range slices.Sorted(maps.Keys(meanings)) {
		page += optionRows(name, meanings[name])
	}
	page += "\n## Settings\n\nFrom the environment, or from `.env` in the working folder. The environment wins.\n\n"
	page += "| Name | Meaning | Default |\n|---|---|---|\n"
	for _, setting := range configs.AllSettings {
		page += fmt.Sprintf("| `%s` | %s | %s |\n", setting.Name, setting.Meaning, setting.Default)
	}
	return page
}

// A meaning is what an option's name stands for in some commands.
type meaning struct {
	takes, help string
	commands    []string
}

func withMeaning(known []meaning, o *call.Option, command string) []meaning {
	at := slices.IndexFunc(known, func(m meaning) bool { return m.takes == takes(o) && m.help == o.Help })
	if at < 0 {
		return append(known, meaning{takes: takes(o), help: o.Help, commands: []string{command}})
	}
	known[at].commands = append(known[at].commands, command)
	return known
}

// optionRows gives the usual meaning first, and names the commands of any other.
func optionRows(name string, meanings []meaning) (rows string) {
	slices.SortStableFunc(meanings, func(a, b meaning) int { return len(b.commands) - len(a.commands) })
	for i, m := range meanings {
		where := ""
		if i > 0 || len(meanings) > 1 && len(m.commands) == len(meanings[1].commands) {
			where = " in /" + strings.Join(m.commands, ", /")
		}
		rows += fmt.Sprintf("| `%s`%s | %s | %s |\n", name, where, m.takes, m.help)
	}
	return rows
}

func takes(o *call.Option) string {
	kinds := map[call.Kind]string{
		call.Number: fmt.Sprintf("%d to %d", o.Min, o.Max),
		call.YesNo:  "true or false",
		call.User:   "a user",
		call.Role:   "a role",
		call.File:   "a file",
	}
	if o.Unlisted {
		return cmp.Or(kinds[o.Kind], "text") + " (terminal only)"
	}
	return cmp.Or(kinds[o.Kind], strings.Join(o.Choices, ", "), "text")
}

func rulesPage() string {
	page := generated + `# The rules

huntbot runs three separate systems, and never blends them: hunting from the AD&D first edition *Wilderness Survival Guide* and
*Oriental Adventures* (both TSR), and the Blue Mountain percentile rules. Trail tracking is from TSR's Sage Advice column. The
rules belong to their publishers, who have no connection with huntbot.

A *ruling* is our reading of an unclear passage, and a *house default* is our own where no source has one. A *switch* is the key
that changes it in a [house-rules file](house-rules.md). `
	page += "`/help` has the same text, and `/campaign rules` hands out every table.\n"
	for _, topic := range help.Topics() {
		if strings.Contains(topic.Text, "## House defaults") {
			page += "\n" + regexp.MustCompile(`(?m)^#`).ReplaceAllString(topic.Text, "##")
		}
	}
	return page
}

var consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")

// Each page's console blocks are one session. Every line shown under a command must be in its output.
func TestDocExamples(t *testing.T) {
	t.Parallel()
	pages, _ := filepath.Glob("../../docs/*.md")
	params := scriptParams(t)
	params.Dir = t.TempDir()
	for _, path := range append(pages, "../../README.md") {
		page, _ := os.ReadFile(path)
		if script := scriptOf(string(page)); script != "" {
			must(t, os.WriteFile(filepath.Join(params.Dir, filepath.Base(path)+".txtar"), []byte(script), 0o644))
		}
	}
	testscript.Run(t, params)
}

func scriptOf(page string) (script string) {
	for _, block := range consoleBlock.FindAllStringSubmatch(page, -1) {
		for line := range strings.Lines(block[1]) {
			command, isCommand := strings.CutPrefix(line, "$ ")
			shown := strings.TrimSpace(line)
			switch {
			case isCommand:
				script += "exec " + strings.ReplaceAll(command, "docs/examples", "$EXAMPLES")
			case shown != "":
				script += "stdout '^" + strings.ReplaceAll(regexp.QuoteMeta(shown), "'", "''") + "$'\n"
			}
		}
	}
	return script
}

func TestEverySwitchInTheHelpExists(t *testing.T) {
	switches := regexp.MustCompile("`((?:wsg|oa|percentile|larder|butchering|forage|fishing|day|hunger)\\.[^`]+)`")
	for _, topic := range help.Topics() {
		for _, found := range switches.FindAllStringSubmatch(topic.Text, -1) {
			key, value, hasValue := strings.Cut(found[1], ":")
			_, err := configs.Printed().With(strings.NewReader(key + ":" + value))
			if err != nil && (hasValue || strings.Contains(err.Error(), "there is no key")) {
				t.Errorf("%s: %v", found[1], err)
			}
		}
	}
}
