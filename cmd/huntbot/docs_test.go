package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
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

func rulesPage() string {
	page := generated + `# The rules

Three separate systems, never blended: the AD&D first edition *Wilderness Survival Guide* and *Oriental Adventures* (TSR's, as is Sage
Advice), and the Blue Mountain percentile rules. They belong to their publishers, who have no connection with huntbot.

A *ruling* is our reading of an unclear passage, and a *house default* is our own where no source has one. A *switch* is the key
that changes it in a [house-rules file](house-rules.md). `
	page += "`/help` has the same text, with the rulings behind a button, and `/campaign rules` hands out every table.\n"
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
	switches := regexp.MustCompile("`((?:wsg|oa|percentile|larder|butchering|forage|fishing|day|hunger|water|pack_animals)\\.[^`]+)`")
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

func referencePage() string {
	page := generated + "# Commands and settings\n\n" +
		"`/track wounded action:close-in` on Discord is `huntbot track wounded --action close-in` in a terminal. " +
		"Leave out any option that you do not need. " +
		"Where a command cannot be undone, Discord asks first, and the terminal needs `--confirm`.\n\n"
	var links []string
	for _, command := range commands.All {
		links = append(links, fmt.Sprintf("[/%s](#%s)", command.Name, strings.ReplaceAll(command.Name, " ", "-")))
	}
	page += strings.Join(append(links, "[Settings](#settings)"), " · ") + "\n"
	for _, command := range commands.All {
		who := map[engine.Access]string{engine.GM: " Only a GM can use it.", engine.Manager: " It needs Manage Server."}[command.Access]
		page += fmt.Sprintf("\n## /%s\n\n%s.%s\n%s", command.Name, command.Summary, who, optionsTable(command))
	}
	page += "\n## Settings\n\nA host sets these in the environment, or in `.env` in the working folder. The environment wins.\n\n"
	page += "| Name | Meaning | Default |\n|---|---|---|\n"
	for _, setting := range configs.AllSettings {
		page += fmt.Sprintf("| `%s` | %s | %s |\n", setting.Name, setting.Meaning, setting.Default)
	}
	return page
}

func optionsTable(command *engine.Command) (table string) {
	for _, declared := range command.Options {
		if o := declared.Declaration(); !o.Unlisted { // the rest are for buttons
			table += fmt.Sprintf("| `%s` | %s | %s |\n", o.Name, o.Help, takes(o))
		}
	}
	if table == "" {
		return ""
	}
	return "\n| Option | Means | Takes |\n|---|---|---|\n" + table
}

func takes(o *engine.Option) string {
	const anyNumber = 999_999
	switch {
	case o.Kind == engine.Number && o.Max >= anyNumber:
		return "a number"
	case o.Kind == engine.Number:
		return fmt.Sprintf("%d to %d", o.Min, o.Max)
	case o.Choices != nil:
		return strings.Join(o.Choices, ", ")
	case o.Among != nil:
		return strings.Join(o.Among(configs.Printed()), ", ")
	}
	return map[engine.Kind]string{
		engine.Words: "text",
		engine.YesNo: "true or false",
		engine.User:  "a user",
		engine.Role:  "a role",
		engine.File:  "a file",
	}[o.Kind]
}
