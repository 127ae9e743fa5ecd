package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// openReadOnly opens a SQLite file that cannot be written, such as a backup on a read-only disk. Even
// to read it, SQLite makes files beside it, and an old one needs an upgrade, so it opens a copy.
func openReadOnly(ctx context.Context, path string) (_ *Store, err error) {
	dir, err := os.MkdirTemp("", "turnir-read-only-")
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			_ = os.RemoveAll(dir)
		}
	}()
	copied := filepath.Join(dir, "copy.db")
	if err := copyDatabase(path, copied); err != nil {
		return nil, err
	}
	s, err := connect(ctx, copied, path)
	if err != nil {
		return nil, err
	}
	// A change to the copy would be lost, so from now on it is refused as the file would refuse it.
	err = s.writer.Close()
	s.writer = s.readers
	s.copyDir = dir
	return s, err
}

// copyDatabase copies a SQLite file, with its write-ahead log if it has one.
func copyDatabase(from, to string) error {
	err := copyFile(from, to)
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("you have no permission to read the database %s; run this as the user who owns it", from)
	}
	if err != nil {
		return fmt.Errorf("cannot read the database: %w", err)
	}
	err = copyFile(from+"-wal", to+"-wal")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot read the database: %w", err)
	}
	return nil
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}
