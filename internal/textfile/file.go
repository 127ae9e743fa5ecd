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

// ReadAll reads a whole file, or refuses it if it has more than maxSize bytes.
func ReadAll(file string, r io.Reader, maxSize int64) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(r, maxSize+1))
	if err != nil {
		return nil, FileError("read", file, err)
	}
	if int64(len(content)) > maxSize {
		return nil, TooLarge(file, maxSize)
	}
	return content, nil
}

// TooLarge refuses a file that has more than maxSize bytes.
func TooLarge(file string, maxSize int64) error {
	return fmt.Errorf("%s is larger than %s; is this the right file?", file, units.Size(maxSize))
}

// Create puts files in a folder, unless that would overwrite one.
func Create(dir string, files map[string][]byte) error {
	names := slices.Sorted(maps.Keys(files))
	for _, name := range names {
		path := filepath.Join(dir, name)
		_, err := os.Lstat(path)
		if err == nil {
			return fmt.Errorf("%s already exists; choose another name, so that nothing is overwritten", path)
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return FileError("write", dir, err)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return FileError("write", dir, err)
	}
	for _, name := range names {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return FileError("write", path, err)
		}
		if err := os.WriteFile(path, files[name], 0o666); err != nil {
			return FileError("write", path, err)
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
