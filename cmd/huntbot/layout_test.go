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

// pure is all that the rules may import: no I/O, clock or outside library.
var pure = strings.Fields("cmp encoding/binary errors fmt maps math math/rand/v2 regexp slices strconv strings unicode")

func layerOf(path string) string {
	layer, _, _ := strings.Cut(path, "/")
	return layer
}

func isAllowed(path, imported string) bool {
	layer := layerOf(path)
	inside, ours := strings.CutPrefix(imported, "huntbot/")
	switch {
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
