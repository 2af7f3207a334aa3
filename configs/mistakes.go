package configs

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"huntbot/configs/words"
)

// maxMistakes bounds the work done for a file that is not a rules file at all.
const maxMistakes = 200

// maxGuesses bounds the searches of a long list for what a misspelt name meant.
const maxGuesses = 10

// A Mistake is one thing wrong with a rules file. Line is 0 for the file as a whole.
type Mistake struct {
	Line    int
	Problem string
}

func (m Mistake) String() string {
	if m.Line == 0 {
		return m.Problem
	}
	return fmt.Sprintf("line %d: %s", m.Line, m.Problem)
}

// Mistakes is why a rules file was refused.
type Mistakes []Mistake

func (all Mistakes) Error() string {
	var lines []string
	for _, mistake := range all {
		lines = append(lines, mistake.String())
	}
	return strings.Join(lines, "\n")
}

func mistake(format string, about ...any) error {
	return Mistakes{{Problem: fmt.Sprintf(format, about...)}}
}

func withoutLines(err error) error {
	mistakes, _ := errors.AsType[Mistakes](err)
	for i := range mistakes {
		mistakes[i].Line = 0
	}
	return err
}

func (d *decoder) hasEnoughMistakes() bool { return len(d.mistakes) >= maxMistakes }

func (d *decoder) report(at place, problem string) {
	if d.hasEnoughMistakes() {
		return
	}
	if len(at.keys) > 0 {
		problem = dotted(at.keys) + ": " + problem
	}
	d.mistakes = append(d.mistakes, Mistake{at.line, problem})
	d.mistakePaths = append(d.mistakePaths, dotted(at.keys))
}

// guess finds the name that a wrong one is most like. It gives up after maxGuesses in one file.
func (d *decoder) guess(typed string, names []string) (nearest string, distance int) {
	d.guesses++
	if d.guesses > maxGuesses {
		return "", 0
	}
	return words.Nearest(typed, names)
}

// hasMistakeWithin reports whether a cell within path could not be read. A flaw there may only be the result of that.
func (d *decoder) hasMistakeWithin(path string) bool {
	path += "."
	return slices.ContainsFunc(d.mistakePaths, func(wrong string) bool { return strings.HasPrefix(wrong, path) })
}

func (d *decoder) inFile(path string) bool {
	_, inFile := d.lines[path]
	return inFile
}

// lineOf finds path in the file, or else the nearest thing that holds it.
func (d *decoder) lineOf(path string) int {
	for !d.inFile(path) && path != "" {
		path = path[:max(strings.LastIndex(path, "."), 0)]
	}
	return d.lines[path]
}
