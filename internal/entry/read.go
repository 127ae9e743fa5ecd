// Package entry reads what contestants send, a file, a folder or a zip, and works
// out what it is. Every error except a [ReadError] is the entry's fault.
package entry

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"turnir/internal/entry/language"
	"turnir/internal/textfile"
)

// The limits on an entry.
const (
	MaxSize   = 32 << 20 // of its files together, and of a zip
	MaxSource = 8 << 20  // of one source
	MaxFiles  = 1000
	maxPath   = 200
)

// A Submission is what has been sent.
type Submission struct {
	Files Files
	// Ignored are the files and folders that tools have left among them, which were not read.
	Ignored []string
}

// Is reports whether path is a source, a folder, a zip or a .NET program.
func Is(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	if !info.Mode().IsRegular() {
		return info.IsDir()
	}
	if language.Of(withoutTxtSuffix(path)) != nil || isArchive(path) {
		return true
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return isAssembly(file)
}

// InFolder returns the paths of the entries in a folder of them.
func InFolder(dir string) (paths []string, _ error) {
	children, err := os.ReadDir(dir)
	if err != nil {
		return nil, textfile.FileError("read", dir, err)
	}
	notEntries := []string{settingsFile, "__macosx", "__pycache__"}
	for _, child := range children {
		name := strings.ToLower(child.Name())
		isBackup := strings.HasSuffix(name, "~")
		if !isSystemFile(name) && !isBackup && !slices.Contains(notEntries, name) {
			paths = append(paths, filepath.Join(dir, child.Name()))
		}
	}
	return paths, nil
}

// Label returns the name of a folder, or the stem of a file.
func Label(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		absolute, _ := filepath.Abs(path)
		return filepath.Base(absolute)
	}
	return language.Stem(withoutTxtSuffix(filepath.Base(path)))
}

func isArchive(name string) bool {
	return slices.Contains([]string{".zip", ".rar", ".7z", ".gz", ".tgz", ".tar"}, strings.ToLower(path.Ext(name)))
}

// A ReadError is the machine's failure to read an entry, and no fault of the entry's.
type ReadError struct{ error }

func (e ReadError) Unwrap() error { return e.error }

func readError(name string, err error) error { return ReadError{textfile.FileError("read", name, err)} }

// Read reads the entry at a path. A single file brings the settings beside it.
func Read(name string) (Submission, error) {
	info, err := os.Stat(name)
	if err != nil {
		return Submission{}, readError(name, err)
	}
	if info.IsDir() {
		var folder listing
		if err := folder.addFolder(name, "."); err != nil {
			return Submission{}, err
		}
		return folder.collect()
	}
	content, err := readRegularFile(name)
	if err != nil {
		return Submission{}, err
	}
	s, err := Unpack(filepath.Base(name), content)
	if err != nil || s.Files[settingsFile] != nil {
		return s, err
	}
	settings := filepath.Join(filepath.Dir(name), settingsFile)
	if _, err := os.Stat(settings); err != nil {
		return s, nil // there are none
	}
	s.Files[settingsFile], err = readRegularFile(settings)
	return s, err
}

func readRegularFile(name string) ([]byte, error) {
	var l listing
	stat := func() (fs.FileInfo, error) { return os.Stat(name) }
	if err := l.addFile(filepath.Dir(name), filepath.Base(name), stat); err != nil {
		return nil, err
	}
	return l.files[0].read(MaxSize, false)
}

// Unpack returns the entry that one file is, or holds.
func Unpack(name string, content []byte) (Submission, error) {
	var l listing
	if !isArchive(name) && !bytes.HasPrefix(content, []byte("PK\x03\x04")) {
		open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }
		base := path.Base(strings.ReplaceAll("./"+name, `\`, "/"))
		l.files = []listedFile{{name: base, size: int64(len(content)), open: open}}
		return l.collect()
	}
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return Submission{}, fmt.Errorf("%s is not a zip, or is damaged; pack the files again, as a zip", name)
	}
	if err := l.addZip(archive); err != nil {
		return Submission{}, err
	}
	return l.collect()
}
