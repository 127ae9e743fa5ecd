package textfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"turnir/internal/units"
)

// ReadFile reads a user's file, or stdin for "-", with a format's reader.
func ReadFile[T any](path string, read func(name string, r io.Reader) (T, error)) (none T, err error) {
	if path == "-" {
		return read("stdin", os.Stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return none, FileError("read", path, err)
	}
	defer file.Close()
	return read(path, file)
}

// ReadAll reads a whole file, which may have so many bytes.
func ReadAll(file string, r io.Reader, most int64) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(r, most+1))
	if err != nil {
		return nil, FileError("read", file, err)
	} else if int64(len(content)) > most {
		return nil, TooLarge(file, most)
	}
	return content, nil
}

// TooLarge refuses a file that has more than so many bytes.
func TooLarge(file string, most int64) error {
	return fmt.Errorf("%s is larger than %s; is this the right file?", file, units.Size(most))
}

// Create puts files in a folder, unless that would overwrite one.
func Create(dir string, files map[string][]byte) error {
	names := slices.Sorted(maps.Keys(files))
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			return fmt.Errorf("%s already exists; choose another name, so that nothing is overwritten", filepath.Join(dir, name))
		} else if !errors.Is(err, fs.ErrNotExist) {
			return FileError("write", dir, err)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return FileError("write", dir, err)
	}
	for _, name := range names {
		if err := os.WriteFile(filepath.Join(dir, name), files[name], 0o666); err != nil {
			return FileError("write", filepath.Join(dir, name), err)
		}
	}
	return nil
}

// FileError words a failure to read or write a file, naming the file once.
func FileError(verb, file string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, file, err)
}
