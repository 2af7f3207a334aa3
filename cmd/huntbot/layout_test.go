package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

// mayImport lists the layers that each layer may use.
var mayImport = map[string][]string{
	"rules":    {},
	"configs":  {"rules"},
	"store":    {"rules"},
	"commands": {"rules", "configs", "store"},
	"bot":      {"commands"},
	"cmd":      {"rules", "configs", "store", "commands", "bot"},
	"docs":     {"configs", "store", "commands", "bot"},
}

// floors lists what each package that the commands share may import of ours, besides the rules.
// Every other package in commands/ is a family of commands, which may import any of these, and no other family.
var floors = map[string][]string{
	"reply":  {},
	"prose":  {"configs/words"},
	"saved":  {"store"},
	"engine": {"commands/reply", "commands/prose", "commands/saved", "configs", "configs/words", "store"},
	"tell":   {"commands/reply", "commands/prose", "configs/words"},
	"ask":    {"commands/reply", "commands/prose", "commands/saved", "commands/engine", "configs", "configs/words"},
}

func keepsToItsFloor(path, imported string) bool {
	folder, _, isInside := strings.Cut(strings.TrimPrefix(path, "commands/"), "/")
	allowed, isShared := floors[folder]
	switch {
	case !isInside: // it gathers them all
		return layerOf(imported) == "commands" || slices.Contains(mayImport["commands"], layerOf(imported))
	case layerOf(imported) == "rules":
		return folder != "reply"
	case isShared:
		return slices.Contains(allowed, imported)
	case layerOf(imported) != "commands":
		return slices.Contains(mayImport["commands"], layerOf(imported))
	}
	other := layerOf(strings.TrimPrefix(imported, "commands/"))
	_, otherIsShared := floors[other]
	return otherIsShared || other == folder
}

// pure is all that the rules may import: no I/O, clock or outside library.
var pure = strings.Fields("cmp encoding/binary errors fmt iter maps math math/rand/v2 regexp slices strconv strings unicode")

func layerOf(path string) string {
	layer, _, _ := strings.Cut(path, "/")
	return layer
}

func isAllowed(path, imported string) bool {
	layer := layerOf(path)
	inside, ours := strings.CutPrefix(imported, "huntbot/")
	switch {
	case ours && layer == "commands":
		return keepsToItsFloor(path, inside)
	case ours:
		return layerOf(inside) == layer || slices.Contains(mayImport[layer], layerOf(inside))
	case layer == "rules":
		return slices.Contains(pure, imported)
	case strings.Contains(imported, "discordgo"):
		return layer == "bot" || strings.HasPrefix(path, "cmd/huntbench/bare/")
	}
	return true
}

func TestImportsRunOneWay(t *testing.T) {
	checked := 0
	err := fs.WalkDir(os.DirFS("../.."), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() == "node_modules" || entry.IsDir() && len(path) > 1 && path[0] == '.' {
			return fs.SkipDir
		}
		if !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		checked++
		if mayImport[layerOf(path)] == nil {
			t.Errorf("%s is outside the layout", path)
		}
		for _, spec := range file.Imports {
			if imported := strings.Trim(spec.Path.Value, `"`); !isAllowed(path, imported) {
				t.Errorf("%s imports %s", path, imported)
			}
		}
		return nil
	})
	if err != nil || checked < 50 {
		t.Errorf("checked %d files: %v", checked, err)
	}
}

func TestTheLayoutRefusesWhatItShould(t *testing.T) {
	for path, imported := range map[string]string{
		"commands/travel/day.go":  "huntbot/commands/larder",
		"commands/ask/scene.go":   "huntbot/store",
		"commands/tell/day.go":    "huntbot/commands/saved",
		"commands/reply/line.go":  "huntbot/rules/dice",
		"commands/engine/call.go": "huntbot/commands/tell",
		"commands/roster/set.go":  "huntbot/bot/render",
		"rules/camp/day.go":       "time",
		"bot/handle.go":           "huntbot/store",
	} {
		if isAllowed(path, imported) {
			t.Errorf("%s may import %s", path, imported)
		}
	}
}
