package commands_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"huntbot/commands"
	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/store/storetest"
)

// keysUnder lists the dotted path of each value in a table. A list is one value, unless it has rows.
func keysUnder(path string, node *yaml.Node) (keys []string) {
	hasRows := node.Kind == yaml.SequenceNode && len(node.Content) > 0 && node.Content[0].Kind == yaml.MappingNode
	switch {
	case node.Kind == yaml.MappingNode:
		for pair := range slices.Chunk(node.Content, 2) {
			keys = append(keys, keysUnder(strings.TrimPrefix(path+"."+pair[0].Value, "."), pair[1])...)
		}
	case hasRows:
		for i, row := range node.Content {
			keys = append(keys, keysUnder(fmt.Sprint(path, ".", i+1), row)...)
		}
	default:
		keys = []string{path}
	}
	return keys
}

var (
	// The long tables are tried only at the rows that the probes play by.
	longTables = regexp.MustCompile(`^(weapons|animals|\w+\.(encounter_chance|chance|pints|inedible|keeps_percent|game_table))\.`)
	rowsInPlay = regexp.MustCompile(`\.(short-bow|deer|temperate\.forest\.summer|temperate\.summer|game_table\.15)(\.|$)`)
)

// changedRules gives another value for each rule that can be changed alone.
func changedRules(t *testing.T) map[string]string {
	book := configs.Printed()
	var file yaml.Node
	if err := yaml.Unmarshal(book.File(), &file); err != nil {
		t.Fatal(err)
	}
	changed := map[string]string{"larder.keeps_days_in.temperate": "7"}
	for _, key := range keysUnder("", file.Content[0]) {
		if longTables.MatchString(key) && !rowsInPlay.MatchString(key) {
			continue
		}
		_, now, _ := book.ValueOf(key)
		others := []string{"2d4", "250-260", "30-40", "[elf]", "[desert]", "[9]", "elf"}
		if number, err := strconv.Atoi(now); err == nil {
			others = []string{strconv.Itoa(number*2 + 3), strconv.Itoa(number / 2), strconv.Itoa(number + 1)}
		}
		for _, value := range slices.Concat(others, book.SuggestValues(key, "")) {
			if other, _, err := book.Set(nil, key, value); err == nil && len(other.House) > 0 {
				changed[key] = value
				break
			}
		}
	}
	return changed
}

// setUp marks a line that only prepares for the next probe.
const setUp = "set up: "

// Only the first probes read what an earlier command left, so that a difference is each command's own.
// A secret day leaves nothing.
var probes = []string{
	"party animals:mule waterskins:9", "day secret:true hours:0 halt:true water:scarce", "larder show", setUp + "undo", setUp + "undo",
	"larder show", "larder eat days:9", setUp + "larder eat days:30 mouths:0",
	"day secret:true halt:true fishing:fair", "plan days:1 hours:1",
	setUp + "campaign set system:percentile", "day secret:true", setUp + "undo",
	"track stalked outcome:bagged", "larder adjust fresh:1",
	"hunt attempts:6 modifier:30 proficiency:2 game:deer", "forage-hunt attempts:6 modifier:40 proficiency:1 time:day",
	"hunt system:oa attempts:3", "hunt system:oa game:jackalope", "hunt system:percentile attempts:12", "grounds",
	"hunt system:percentile modifier:100 rank:9 attempts:4", "track wounded size:L hits:3 skilled:true", "track wounded size:M animal:deer",
	"butcher animal:deer", "skin animal:jackalope modifier:20", "butcher animal:deer system:percentile", "track trail",
	"forage attempts:6", "fish attempts:6",
	"odds proficiency:1", "odds system:oa", "odds rank:0", "hunter set name:Rae proficiency:1", "hunter set dex:16 rank:2",
}

// outcomeOf is all that a reply says, but for its notes and the larder's running total.
func outcomeOf(a answer) string {
	totals := slices.DeleteFunc(slices.Clone(a.Totals), func(total reply.Total) bool { return total.Kind == reply.LarderTotal })
	return fmt.Sprint(a.Headline(), a.Scene, a.Sections, totals, a.Next, a.Dice())
}

func TestAResultThatAHouseRuleChangesSaysSo(t *testing.T) {
	t.Parallel()
	dice := rand.NewPCG(0, 0)
	tables := tableOn(t, commands.New(storetest.Quick(t), configs.Printed(), dice), "")
	play := func(key, value string) (answers []answer) {
		gm := tables.elsewhere(key + value).gm
		gm.say("larder adjust fresh:9")
		gm.say("hunt climate:arctic terrain:hills " + oneDeer)
		gm.say("campaign rule key:larder.animals_wait_days value:99")
		gm.say("hunt system:oa game:deer dice:1")
		gm.say("campaign rules reset:true")
		rule := gm.typing("campaign rule")
		rule.Options = map[string]string{"key": key, "value": value}
		gm.run(rule).ok()
		for i, line := range probes {
			dice.Seed(uint64(i), 7)
			answers = append(answers, gm.try(strings.TrimPrefix(line, setUp)))
		}
		return answers
	}
	printed := play("larder.keeps_days", "2")
	for _, answer := range printed {
		answer.ok()
	}
	changed := changedRules(t)
	mattered := 0
	for _, key := range slices.Sorted(maps.Keys(changed)) {
		differs := false
		for i, got := range play(key, changed[key]) {
			if got.refused || got.Entry != printed[i].Entry {
				break // later entries have other numbers, and so other wordings
			}
			onlyRenames := strings.HasPrefix(key, "animals.") && !strings.Contains(probes[i], ":deer")
			if strings.HasPrefix(probes[i], setUp) || onlyRenames || outcomeOf(got) == outcomeOf(printed[i]) {
				continue
			}
			differs = true
			if !strings.Contains(strings.ToLower(got.text), "house rule") {
				t.Errorf("%s: %s changes /%s, which does not say so", key, changed[key], probes[i])
			}
		}
		if differs {
			mattered++
		}
	}
	t.Logf("%d of %d rules changed a result", mattered, len(changed))
	if mattered < 80 {
		t.Error("too few rules were put to the test")
	}
}
