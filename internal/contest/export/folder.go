package export

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"turnir/internal/contest"
	"turnir/internal/entry"
	"turnir/internal/store"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

// What is in a folder only while it is being written.
const lockFile, draftDir = ".lock", ".unfinished"

// Write exports a contest into a folder that is new, or holds an earlier export. Other
// files there are left alone. Exports to one folder take turns.
func Write(ctx context.Context, s *store.Store, c *contest.Contest, dir string) (Summary, error) {
	summary, err := writeFolder(ctx, s, c, dir)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = textfile.FileError("write", dir, pathErr)
	}
	return summary, err
}

func writeFolder(ctx context.Context, s *store.Store, c *contest.Contest, dir string) (Summary, error) {
	unlock, err := lock(ctx, dir)
	if err != nil {
		return Summary{}, err
	}
	defer unlock()
	draft, err := prepare(dir)
	if err != nil {
		return Summary{}, err
	}
	defer os.RemoveAll(draft)
	summary, err := write(ctx, s, c, func(name string, fill func(io.Writer) error) error {
		file, err := os.Create(filepath.Join(draft, filepath.FromSlash(name)))
		if err != nil {
			return err
		}
		return errors.Join(fill(file), file.Close())
	})
	if err != nil {
		return Summary{}, err
	}
	if err := replace(dir, draft); err != nil {
		return Summary{}, err
	}
	if own := foreignFiles(dir); own != nil {
		summary.Notices = []string{fmt.Sprintf("%s also has %s; no hash covers that, "+
			"so `turnir contest verify` will refuse the folder until it is moved",
			dir, text.Printable(entry.List(own)))}
	}
	return summary, nil
}

// lock waits until no other export is writing to the folder.
func lock(ctx context.Context, dir string) (unlock func(), _ error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, lockFile)
	for {
		held := flock.New(path)
		if _, err := held.TryLockContext(ctx, 50*time.Millisecond); err != nil {
			return nil, err
		}
		// The last holder removes the file, and a lock on one that has been removed keeps nobody out.
		locked, errLocked := held.Stat()
		named, errNamed := os.Stat(path)
		if errLocked == nil && errNamed == nil && os.SameFile(locked, named) {
			return func() {
				stillOpen := os.Remove(path) != nil // on Windows
				_ = held.Close()
				if stillOpen {
					_ = os.Remove(path)
				}
			}, nil
		}
		if err := errors.Join(errLocked, held.Close()); err != nil {
			return nil, err
		}
	}
}

// prepare returns a folder in which to make the files, so that a failure leaves the last export whole.
func prepare(dir string) (draft string, _ error) {
	if _, err := readManifest(dir); err != nil {
		for _, name := range everything {
			if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
				return "", fmt.Errorf("%s is not from an export; choose another folder, so that it is not overwritten",
					filepath.Join(dir, name))
			}
		}
	}
	draft = filepath.Join(dir, draftDir)
	if err := os.RemoveAll(draft); err != nil {
		return "", err
	}
	return draft, os.MkdirAll(filepath.Join(draft, pagesDir), 0o777)
}

func replace(dir, draft string) error {
	for _, name := range everything {
		if name != manifestFile { // it is renamed over, so that the folder is known as ours at every moment
			if err := os.RemoveAll(filepath.Join(dir, name)); err != nil {
				return err
			}
		}
		err := os.Rename(filepath.Join(draft, name), filepath.Join(dir, name))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// isForHosting tells what a web host, git or a file manager keeps in a folder, and no browser shows.
func isForHosting(name string) bool {
	return slices.Contains([]string{
		"CNAME", ".nojekyll", ".git", ".gitattributes", ".gitignore", ".DS_Store", "Thumbs.db", "desktop.ini",
	}, name)
}

// foreignFiles returns what a folder has at its top besides an export and what is for hosting it.
func foreignFiles(dir string) (names []string) {
	children, _ := os.ReadDir(dir) // it has just been written
	for _, child := range children {
		name := child.Name()
		isOurs := slices.Contains(everything, name) || name == lockFile || name == draftDir
		if !isOurs && !isForHosting(name) {
			names = append(names, name)
		}
	}
	return names
}
