package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"huntbot/commands/reply"
)

// deliver writes a reply's file to --output, or to standard output with the reply on standard error.
func (f *frontEnd) deliver(cmd *cobra.Command, r reply.Reply) error {
	defer r.Discard()
	path := f.output
	if path == "" && (f.json || IsTerminal(cmd.OutOrStdout()) && strings.HasSuffix(r.File.Name, ".gz")) {
		path = r.File.Name
	}
	if path == "" || path == "-" {
		if _, err := io.Copy(cmd.OutOrStdout(), r.File.Reader()); err != nil {
			return err
		}
		return f.print(cmd.ErrOrStderr(), r)
	}
	if err := writeWhole(path, untilDone{cmd.Context(), r.File.Reader()}); err != nil {
		return err
	}
	r.Totals = append(r.Totals, reply.Total{Text: "Written to " + path})
	r.Result = reply.ResultOf(map[string]string{"file": path})
	return f.print(cmd.OutOrStdout(), r)
}

// writeWhole makes a file appear whole or not at all. It replaces nothing but an empty file.
func writeWhole(path string, content io.Reader) error {
	old, err := os.Stat(path)
	switch {
	case err != nil:
	case old.Size() > 0 || old.IsDir():
		return fmt.Errorf("%q already exists; remove it, or name another with --output", path)
	case !old.Mode().IsRegular():
		return stream(path, content)
	default:
		// An empty file may be behind a link, as /dev/stdout's is, and the link must stay.
		path, err = filepath.EvalSymlinks(path)
		if err != nil {
			return err
		}
	}
	partial, err := os.CreateTemp(filepath.Dir(path), ".huntbot-partial-")
	if err != nil {
		return fmt.Errorf("%q cannot be written: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(partial.Name())
	_, err = io.Copy(partial, content)
	err = errors.Join(err, partial.Sync(), partial.Close())
	if err != nil {
		return fmt.Errorf("%q was not written: %w", path, err)
	}
	return os.Rename(partial.Name(), path)
}

// stream writes to a pipe or a device, which cannot be replaced.
func stream(path string, content io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

// untilDone stops reading once the command is interrupted.
type untilDone struct {
	ctx    context.Context
	source io.Reader
}

func (u untilDone) Read(into []byte) (int, error) {
	if err := u.ctx.Err(); err != nil {
		return 0, err
	}
	return u.source.Read(into)
}
