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

func TestImportsRunOneWay(t *testing.T) {
	mayImport := map[string][]string{
		"rules": {}, "configs": {"rules"}, "store": {"rules"}, "commands": {"rules", "configs", "store"}, "bot": {"commands"},
		"cmd": {"rules", "configs", "store", "commands", "bot"}, "docs": {"configs", "store", "commands", "bot"},
	}
	// The rules have no I/O, clock or outside library.
	pure := []string{"cmp", "encoding/binary", "errors", "fmt", "maps", "math", "math/rand/v2", "regexp", "slices", "strconv", "strings", "unicode"}
	root, checked := os.DirFS("../.."), 0
	err := fs.WalkDir(root, ".", func(path string, entry fs.DirEntry, err error) error {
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
		layer, _, _ := strings.Cut(path, "/")
		if checked++; mayImport[layer] == nil {
			t.Errorf("%s is outside the layout", path)
		}
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			inside, ours := strings.CutPrefix(imported, "huntbot/")
			other, _, _ := strings.Cut(inside, "/")
			if ours && other != layer && !slices.Contains(mayImport[layer], other) || !ours && layer == "rules" && !slices.Contains(pure, imported) ||
				strings.Contains(imported, "discordgo") && layer != "bot" && !strings.HasPrefix(path, "cmd/huntbench/bare/") {
				t.Errorf("%s imports %s", path, imported)
			}
		}
		return nil
	})
	if err != nil || checked < 50 {
		t.Errorf("checked %d files: %v", checked, err)
	}
}
