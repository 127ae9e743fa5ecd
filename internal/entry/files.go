package entry

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"turnir/internal/text"
	"turnir/internal/units"
)

// Files are an entry's files by their paths, with slashes.
type Files map[string][]byte

func (f Files) names() []string { return slices.Sorted(maps.Keys(f)) }

// Pack returns the files as a zip, which [Unpack] reads back.
func (f Files) Pack() []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range f.names() {
		file, _ := archive.Create(name) // writing to memory cannot fail
		_, _ = file.Write(f[name])
	}
	_ = archive.Close()
	return packed.Bytes()
}

// Hash returns a digest of the files' names and contents.
func (f Files) Hash() string {
	hash := sha256.New()
	for _, name := range f.names() {
		fmt.Fprintf(hash, "%q %d\n%s", name, len(f[name]), f[name])
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// add checks a file's name and size, and adds it.
func (f Files) add(name string, content []byte, isSource bool) error {
	isForbidden := func(r rune) bool { return r < ' ' || r == '\\' || r == ':' }
	switch {
	case len(content) > MaxSource && isSource:
		return fmt.Errorf("the source %s is larger than %s; keep large tables in a data file",
			text.Quote(name), units.Size(MaxSource))
	case len(name) > maxPath || !filepath.IsLocal(name) || name == "." || strings.ContainsFunc(name, isForbidden):
		return fmt.Errorf("%s cannot be the name of a file; give it a plain name of at most %d bytes",
			text.Quote(name), maxPath)
	case isClutter(path.Base(name), false):
		return fmt.Errorf("%s is hidden, or is not a source; send the source itself, under a plain name",
			text.Quote(name))
	case f[name] != nil:
		return errDuplicate(name)
	case !f.hasRoomFor(name):
		return fmt.Errorf("the path %s has a name that is both a file and a folder; rename one", text.Quote(name))
	}
	f[name] = content
	return nil
}

// hasRoomFor reports whether a path is free: it is no file or folder yet, and none of its folders is a file.
func (f Files) hasRoomFor(name string) bool {
	for other := range f {
		if other == name || isInside(other, name) || isInside(name, other) {
			return false
		}
	}
	return true
}

// isInside reports whether a path is somewhere under a folder.
func isInside(name, folder string) bool {
	if folder == "." {
		return name != "."
	}
	return len(name) > len(folder) && name[len(folder)] == '/' && strings.HasPrefix(name, folder)
}
