//go:build !unix

package store

import (
	"io/fs"
	"os"
)

// mayWrite sees only a file's read-only mark. SQLite finds any other refusal.
func mayWrite(path string) error {
	file, err := os.Stat(path)
	if err == nil && !file.IsDir() && file.Mode()&0o200 == 0 {
		return fs.ErrPermission
	}
	return err
}
