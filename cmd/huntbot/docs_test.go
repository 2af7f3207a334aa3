package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"huntbot/commands"
	"huntbot/commands/engine"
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
		"`/track wounded action:close-in` on Discord is `huntbot track wounded --action close-in` in a terminal. " +
		"Discord says what each option means as you type, and so does `--help`.\n\n" +
		"| Command | Does | Options |\n|---|---|---|\n"
	taking := map[string][]string{}
	for _, command := range commands.All {
		var names []string
		for _, declared := range command.Options {
			o := declared.Declaration()
			if o.Unlisted && o != engine.Confirm.Option {
				continue // it is for buttons
			}
			names = append(names, o.Name)
			taking[takes(o)] = append(taking[takes(o)], nameIn(command, o))
		}
		who := map[engine.Access]string{engine.GM: "GM: ", engine.Manager: "Manage Server: "}[command.Access]
		page += fmt.Sprintf("| `/%s` | %s%s | %s |\n", command.Name, who, command.Summary, strings.Join(names, ", "))
	}
	page += "\n## Values\n\nAny other option takes text, or a user, role or file. `confirm` is for the terminal only.\n\n"
	page += valueLines(taking)
	page += "\n## Settings\n\nFrom the environment, or from `.env` in the working folder. The environment wins.\n\n"
	page += "| Name | Meaning | Default |\n|---|---|---|\n"
	for _, setting := range configs.AllSettings {
		page += fmt.Sprintf("| `%s` | %s | %s |\n", setting.Name, setting.Meaning, setting.Default)
	}
	return page
}

// nameIn says which command an option is of, unless most commands that have one so named agree on its values.
func nameIn(command *engine.Command, o *engine.Option) string {
	agree := 0
	for _, other := range commands.All {
		switch namesake := other.Option(o.Name); {
		case namesake == nil:
		case takes(namesake) == takes(o):
			agree++
		default:
			agree--
		}
	}
	if agree > 0 {
		return "`" + o.Name + "`"
	}
	return "`" + o.Name + "` in /" + command.Name
}

// valueLines has a line for the options that take the same values.
func valueLines(taking map[string][]string) string {
	delete(taking, "")
	var lines []string
	for values, names := range taking {
		slices.Sort(names)
		lines = append(lines, "- "+strings.Join(slices.Compact(names), ", ")+": "+values+"\n")
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}

func takes(o *engine.Option) string {
	switch o.Kind {
	case engine.Number:
		return fmt.Sprintf("%d to %d", o.Min, o.Max)
	case engine.YesNo:
		return "true or false"
	}
	return strings.Join(o.Choices, ", ")
}

func rulesPage() string {
	page := generated + `# The rules

Three separate systems, never blended: the AD&D first edition *Wilderness Survival Guide* and *Oriental Adventures* (TSR's, as is Sage
Advice), and the Blue Mountain percentile rules. They belong to their publishers, who have no connection with huntbot.

A *ruling* is our reading of an unclear passage, and a *house default* is our own where no source has one. A *switch* is the key
that changes it in a [house-rules file](house-rules.md). `
	page += "`/help` has the same text, and `/campaign rules` hands out every table.\n"
	for _, topic := range help.Topics() {
		if strings.Contains(topic.Rulings, "## House defaults") {
			page += "\n## " + topic.Title + "\n" + regexp.MustCompile(`(?m)^#`).ReplaceAllString(topic.HowToPlay+topic.Rulings, "##")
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
		for _, found := range switches.FindAllStringSubmatch(topic.Rulings, -1) {
			key, value, hasValue := strings.Cut(found[1], ":")
			_, err := configs.Printed().With(strings.NewReader(key + ":" + value))
			if err != nil && (hasValue || strings.Contains(err.Error(), "there is no key")) {
				t.Errorf("%s: %v", found[1], err)
			}
		}
	}
}
