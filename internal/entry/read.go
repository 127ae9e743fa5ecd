// Package entry reads what contestants send, a file, a folder or a zip, and works
// out what it is. Every error of its but a [ReadError] is the entry's fault.
package entry

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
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

// Files are an entry's files by their paths, with slashes.
type Files map[string][]byte

// A Submission is what has been sent.
type Submission struct {
	Files Files
	// Ignored are the files and folders that tools have left among them, which were not read.
	Ignored []string
}

// Is reports whether path is a source, a folder, a zip or a .NET program.
func Is(path string) bool {
	info, err := os.Stat(path)
	if err != nil || info.IsDir() || !info.Mode().IsRegular() {
		return err == nil && info.IsDir()
	}
	if language.Of(trueName(path)) != nil || isArchive(path) {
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
	items, err := os.ReadDir(dir)
	if err != nil {
		return nil, textfile.FileError("read", dir, err)
	}
	for _, item := range items {
		name := strings.ToLower(item.Name())
		if !isSystemFile(name) && !strings.HasSuffix(name, "~") && !slices.Contains([]string{settingsFile, "__macosx", "__pycache__"}, name) {
			paths = append(paths, filepath.Join(dir, item.Name()))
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
	return language.Stem(trueName(filepath.Base(path)))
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
	content, err := readPlain(name)
	if err != nil {
		return Submission{}, err
	}
	s, err := Unpack(filepath.Base(name), content)
	settings := filepath.Join(filepath.Dir(name), settingsFile)
	if _, missing := os.Stat(settings); missing != nil || err != nil || s.Files[settingsFile] != nil {
		return s, err
	}
	s.Files[settingsFile], err = readPlain(settings)
	return s, err
}

func readPlain(name string) ([]byte, error) {
	var l listing
	if err := l.addFile(filepath.Dir(name), filepath.Base(name), func() (fs.FileInfo, error) { return os.Stat(name) }); err != nil {
		return nil, err
	}
	return l.items[0].read(MaxSize, false)
}

// Unpack returns the entry that one file is, or holds.
func Unpack(name string, content []byte) (Submission, error) {
	var l listing
	if !isArchive(name) && !bytes.HasPrefix(content, []byte("PK\x03\x04")) {
		open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }
		l.items = []item{{path.Base(strings.ReplaceAll("./"+name, `\`, "/")), int64(len(content)), open}}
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

func (f Files) names() []string { return slices.Sorted(maps.Keys(f)) }

// Pack returns the files as a zip, which [Unpack] reads back.
func (f Files) Pack() []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range f.names() {
		file, _ := archive.Create(name) // memory cannot fail to be written
		_, _ = file.Write(f[name])
	}
	_ = archive.Close()
	return packed.Bytes()
}

// Hash names the files by their content.
func (f Files) Hash() string {
	hash := sha256.New()
	for _, name := range f.names() {
		fmt.Fprintf(hash, "%q %d\n%s", name, len(f[name]), f[name])
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}
