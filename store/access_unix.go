//go:build unix

package store

import "syscall"

// mayWrite asks without opening the file, as closing it would drop this process's SQLite locks.
func mayWrite(path string) error {
	const writeAccess = 2
	return syscall.Access(path, writeAccess)
}
