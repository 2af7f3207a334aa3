package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// ErrNoCampaigns is a source that would make an empty backup.
var ErrNoCampaigns = errors.New("it holds no campaigns")

// Copied says what a copy holds. Its names have no passwords.
type Copied struct {
	From, To           string
	Campaigns, Entries int
	// Repaired counts the texts with a NUL or a broken character, which PostgreSQL cannot hold.
	Repaired int
}

// Copy copies one snapshot of a database to a new SQLite file or an empty PostgreSQL database, whole
// or not at all. Neither is brought up to date: the source may be in use by an older release, and
// the copy must serve to go back to that release.
func Copy(ctx context.Context, from, to string) (Copied, error) {
	source, err := connect(ctx, from, modeCopyFrom)
	if err != nil {
		return Copied{}, fmt.Errorf("cannot copy from %w", err)
	}
	defer source.db.Close()
	snapshot, err := takeSnapshot(ctx, source)
	if err != nil {
		return Copied{}, fmt.Errorf("cannot copy from %w", source.explain(err))
	}
	defer snapshot.tx.Rollback()
	if isURL(to) {
		err = snapshot.copyToDatabase(ctx, to)
	} else {
		err = snapshot.copyToFile(ctx, to)
	}
	if err != nil {
		return Copied{}, fmt.Errorf("nothing was copied: %w", err)
	}
	return snapshot.copied, nil
}

func (s *snapshot) copyToDatabase(ctx context.Context, address string) error {
	target, err := connect(ctx, address, modeCopyTo)
	if err != nil {
		return err
	}
	defer target.db.Close()
	s.copied.To = target.name
	err = s.fill(ctx, target)
	if err != nil {
		return target.explain(err)
	}
	return nil
}

func (s *snapshot) copyToFile(ctx context.Context, path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	err = checkVacant(path)
	if err != nil {
		return err
	}
	folder := filepath.Dir(path)
	err = os.MkdirAll(folder, 0o700)
	if err != nil {
		return err
	}
	partial, err := os.CreateTemp(folder, ".huntbot-partial-")
	if err != nil {
		return fmt.Errorf("cannot write in the folder %s: %w", folder, errors.Unwrap(err))
	}
	partial.Close()
	defer os.Remove(partial.Name())
	err = s.copyToDatabase(ctx, partial.Name()) // its commit syncs the file
	if err != nil {
		return err
	}
	s.copied.To = path
	return moveIntoPlace(partial.Name(), path)
}

// checkVacant also looks for side files, which SQLite would replay into the copy.
func checkVacant(path string) error {
	for _, ending := range append([]string{""}, sideFiles...) {
		_, err := os.Lstat(path + ending)
		if err == nil {
			return fmt.Errorf("%s already exists; move it away, or name a new file", path+ending)
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// moveIntoPlace checks again, as a copy can take minutes and a rename would replace a file.
func moveIntoPlace(partial, path string) error {
	err := checkVacant(path)
	if err != nil {
		return err
	}
	err = os.Rename(partial, path)
	if err != nil {
		return err
	}
	folder, err := os.Open(filepath.Dir(path))
	if err == nil {
		_ = folder.Sync() // not every system can sync a folder
		folder.Close()
	}
	return nil
}
