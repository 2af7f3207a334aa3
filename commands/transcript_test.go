package commands_test

import (
	"cmp"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
)

var updateCards = flag.Bool("update", false, "rewrite the cards in testdata/cards")

// Each file of testdata/cards holds whole cards as Discord is given them, where the terminal's transcripts give every die instead.
// A line that starts with # opens a new table. After +, a line is typed; after >, its card is shown too.
func TestCardsReadAsTheyShould(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob("testdata/cards/*.txt")
	if len(paths) == 0 {
		t.Fatal("there are no cards")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			got := []byte(replay(t, string(want)))
			if *updateCards {
				err = os.WriteFile(path, got, 0o600)
			} else if changes := diff.Diff("want", want, "got", got); changes != nil {
				t.Errorf("%s", changes)
			}
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}

// replay plays a transcript's commands, and writes it again with the cards that they give.
func replay(t *testing.T, transcript string) string {
	var at table
	var latest answer
	var written []string
	for line := range strings.SplitSeq(transcript, "\n") {
		switch mark, typed, _ := strings.Cut(line, " "); mark {
		case "#":
			at = quickTable(t)
			written = append(written, "", line)
		case "+":
			latest = at.act(typed, latest).ok()
			written = append(written, line)
		case ">":
			latest = at.act(typed, latest)
			written = append(written, line, latest.drawn())
		}
	}
	return strings.Join(written[1:], "\n") + "\n"
}

// act has the GM, or after "Anabel:" that player, type a command or press a [button] of the latest card.
func (t table) act(typed string, latest answer) answer {
	actor := t.gm
	if rest, byPlayer := strings.CutPrefix(typed, "Anabel: "); byPlayer {
		actor = t.ana
		typed = rest
	}
	if strings.HasPrefix(typed, "[") {
		return actor.press(latest, strings.Trim(typed, "[]"))
	}
	return actor.try(typed)
}

// drawn indents a card under its tone and the icons of its lines.
func (a answer) drawn() string {
	marks := []string{cmp.Or(string(a.Tone), "plain")}
	if a.refused {
		marks = []string{"refused"}
	}
	for _, section := range a.Sections {
		for _, line := range section.Lines {
			marks = append(marks, string(line.Icon))
		}
	}
	drawn := "  (" + strings.Join(strings.Fields(strings.Join(marks, " ")), ", ") + ")"
	for line := range strings.SplitSeq(strings.ReplaceAll(a.text, "]\n[", "] ["), "\n") {
		if line != "" {
			drawn += "\n  " + line
		}
	}
	return drawn
}
