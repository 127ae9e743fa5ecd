package entry

import (
	"archive/zip"
	"cmp"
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

	"turnir/internal/text"
	"turnir/internal/units"
)

// A listing names an entry's files before any is read. So what is ignored counts
// against no limit, and a refusal can say which folder is too large.
type listing struct {
	files   []listedFile
	ignored []string // with a slash after a folder
	zipped  bool
}

type listedFile struct {
	name string // as it came, perhaps not in UTF-8
	size int64  // as its header claims
	open func() (io.ReadCloser, error)
}

// maxListed ends the walk of a folder that is far too large.
const maxListed = 50 * MaxFiles

// addFolder does not use package fs, which cannot open a name in a legacy code page.
func (l *listing) addFolder(root, folder string) error {
	children, err := os.ReadDir(filepath.Join(root, folder))
	if err != nil {
		return readError(folder, err)
	}
	exists := func(name string) bool {
		_, err := os.Lstat(filepath.Join(root, name))
		return err == nil
	}
	for _, child := range children {
		name := path.Join(folder, child.Name())
		if len(l.files) > maxListed {
			return nil
		}
		ignored := isIgnored(name, child.IsDir(), exists)
		switch {
		case ignored && child.IsDir():
			l.ignored = append(l.ignored, name+"/")
		case ignored:
			l.ignored = append(l.ignored, name)
		case child.IsDir():
			err = l.addFolder(root, name)
		default:
			err = l.addFile(root, name, child.Info)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addFile follows no link, which could lead to a file of the organiser's.
func (l *listing) addFile(root, name string, stat func() (fs.FileInfo, error)) error {
	info, err := stat()
	if err != nil {
		return readError(name, err)
	}
	if !info.Mode().IsRegular() {
		return errNotRegular(name)
	}
	open := func() (io.ReadCloser, error) { return os.Open(filepath.Join(root, name)) }
	l.files = append(l.files, listedFile{name: name, size: info.Size(), open: open})
	return nil
}

func errNotRegular(name string) error {
	return fmt.Errorf("%s is a link or a device; put the file itself there, or remove it", text.Quote(name))
}

func (l *listing) addZip(archive *zip.Reader) error {
	l.zipped = true
	nameOf := func(file *zip.File) string { return strings.ReplaceAll(file.Name, `\`, "/") }
	names := map[string]bool{}
	for _, file := range archive.File {
		names[path.Clean(nameOf(file))] = true
	}
	exists := func(name string) bool { return names[name] }
	for _, file := range archive.File {
		name := nameOf(file)
		if leavesFolder(name) {
			return fmt.Errorf("the zip has the name %s, which leads out of its folder; "+
				"pack the files from inside their folder", text.Quote(name))
		}
		if strings.HasSuffix(name, "/") {
			continue // a folder
		}
		ignored := ignoredPart(name, exists)
		switch {
		case ignored != "":
			l.ignored = append(l.ignored, ignored)
		case !file.Mode().IsRegular():
			return errNotRegular(name)
		case file.Flags&zipEncryptedFlag != 0:
			return errors.New("the zip has a password; pack the files again without one")
		default:
			size := int64(min(file.UncompressedSize64, 1<<40)) // capped so that a sum cannot overflow
			l.files = append(l.files, listedFile{name: path.Clean(name), size: size, open: file.Open})
		}
	}
	return nil
}

const zipEncryptedFlag = 1

// leavesFolder reports whether a path in a zip goes up, is absolute, or begins with a drive.
func leavesFolder(name string) bool {
	parts := strings.Split(name, "/")
	hasDrive := len(parts) > 1 && strings.Contains(parts[0], ":")
	return slices.Contains(parts, "..") || parts[0] == "" || hasDrive
}

// ignoredPart returns the outermost folder of a path that is ignored, or the path if its file is, or nothing.
func ignoredPart(name string, exists func(string) bool) string {
	for end := range min(len(name), maxPath) {
		if name[end] == '/' && isIgnored(name[:end], true, exists) {
			return name[:end+1]
		}
	}
	if isIgnored(name, false, exists) {
		return name
	}
	return ""
}

// checkLimits refuses too many files, or too large ones.
func (l *listing) checkLimits() error {
	if len(l.files) > MaxFiles {
		folder, files := l.largest(func(listedFile) int64 { return 1 })
		return fmt.Errorf("the entry has more than %d files, with %d in %s; leave out what it does not need",
			MaxFiles, files, folder)
	}
	var total int64
	for _, file := range l.files {
		total += file.size
	}
	if total > MaxSize {
		folder, size := l.largest(func(file listedFile) int64 { return file.size })
		return fmt.Errorf("the entry is larger than %s, with %s in %s; leave out what it does not need",
			units.Size(MaxSize), units.Size(size), folder)
	}
	return nil
}

// largest describes the part of the entry that weighs most: a folder, a large file, or the other top-level files.
func (l *listing) largest(weigh func(listedFile) int64) (where string, weight int64) {
	var names []string
	for _, file := range l.files {
		names = append(names, file.name)
	}
	outer := enclosing(names)
	weights := map[string]int64{}
	for _, file := range l.files {
		first, _, inFolder := strings.Cut(strings.TrimPrefix(file.name, outer), "/")
		switch {
		case inFolder:
			weights["the folder "+text.Quote(asText(first))] += weigh(file)
		case weigh(file) > MaxSize/4:
			weights["the file "+text.Quote(asText(first))] += weigh(file)
		default:
			weights["its top folder"] += weigh(file)
		}
	}
	byWeight := func(a, b string) int { return cmp.Compare(weights[a], weights[b]) }
	where = slices.MaxFunc(slices.Sorted(maps.Keys(weights)), byWeight)
	return where, weights[where]
}
