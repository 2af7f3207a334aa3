package terminal

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type readerFunc func([]byte) (int, error)

func (read readerFunc) Read(into []byte) (int, error) { return read(into) }

func TestAFileAppearsWholeOrNotAtAll(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "north.jsonl.gz")
	ctx, interrupt := context.WithCancel(t.Context())
	halfway := readerFunc(func([]byte) (int, error) {
		if _, err := os.Stat(path); err == nil {
			t.Error("half of the file is under its name")
		}
		interrupt()
		return 0, nil
	})
	err := writeWhole(path, untilDone{ctx, io.MultiReader(strings.NewReader("half"), halfway)})
	left, _ := os.ReadDir(folder)
	if !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Fatalf("an interruption gave %v, and left %v", err, left)
	}

	if err := writeWhole(path, strings.NewReader("whole")); err != nil {
		t.Fatal(err)
	}
	err = writeWhole(path, strings.NewReader("another"))
	content, _ := os.ReadFile(path)
	if err == nil || !strings.Contains(err.Error(), "already exists") || string(content) != "whole" {
		t.Errorf("a second file gave %v, and left %q", err, content)
	}
}
