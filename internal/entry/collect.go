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

	"turnir/internal/entry/language"
	"turnir/internal/text"
	"turnir/internal/units"
)

// A listing is the files that have come, before any is read. So what is ignored counts
// against no limit, and a refusal can say where the bulk is.
type listing struct {
	items   []item
	ignored []string // with a slash after a folder
	zipped  bool
}

type item struct {
	name string // as it came, perhaps not in UTF-8
	size int64  // by its own word
	open func() (io.ReadCloser, error)
}

// maxListed ends the walk of a folder that is far too large.
const maxListed = 50 * MaxFiles

// addFolder does without package fs, which cannot open a name in a legacy code page.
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
		switch {
		case len(l.items) > maxListed:
			return nil
		case isIgnored(name, child.IsDir(), exists) && child.IsDir():
			l.ignored = append(l.ignored, name+"/")
		case isIgnored(name, false, exists) && !child.IsDir():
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
		return notPlain(name)
	}
	l.items = append(l.items, item{name, info.Size(), func() (io.ReadCloser, error) { return os.Open(filepath.Join(root, name)) }})
	return nil
}

func notPlain(name string) error {
	return fmt.Errorf("%s is a link or a device; put the file itself there, or remove it", text.Quote(name))
}

func (l *listing) addZip(archive *zip.Reader) error {
	l.zipped = true
	nameOf := func(file *zip.File) string { return strings.ReplaceAll(file.Name, `\`, "/") }
	names := map[string]bool{}
	for _, file := range archive.File {
		names[path.Clean(nameOf(file))] = true
	}
	for _, file := range archive.File {
		name := nameOf(file)
		parts := strings.Split(name, "/")
		if slices.Contains(parts, "..") || parts[0] == "" || len(parts) > 1 && strings.Contains(parts[0], ":") {
			return fmt.Errorf("the zip has the name %s, which leads out of its folder; pack the files from inside their folder", text.Quote(name))
		}
		ignored := ignoredPart(name, func(name string) bool { return names[name] })
		switch {
		case strings.HasSuffix(name, "/"):
		case ignored != "":
			l.ignored = append(l.ignored, ignored)
		case !file.Mode().IsRegular():
			return notPlain(name)
		case file.Flags&1 != 0:
			return errors.New("the zip has a password; pack the files again without one")
		default:
			l.items = append(l.items, item{path.Clean(name), int64(min(file.UncompressedSize64, 1<<40)), file.Open})
		}
	}
	return nil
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

// checkBulk refuses too many files, or too large ones.
func (l *listing) checkBulk() error {
	if len(l.items) > MaxFiles {
		folder, files := l.largest(func(item) int64 { return 1 })
		return fmt.Errorf("the entry has more than %d files, with %d in %s; leave out what it does not need", MaxFiles, files, folder)
	}
	var total int64
	for _, it := range l.items {
		total += it.size
	}
	if total > MaxSize {
		folder, size := l.largest(func(it item) int64 { return it.size })
		return fmt.Errorf("the entry is larger than %s, with %s in %s; leave out what it does not need", units.Size(MaxSize), units.Size(size), folder)
	}
	return nil
}

// largest describes the heaviest of the entry's folders, or the files beside them.
func (l *listing) largest(weigh func(item) int64) (where string, weight int64) {
	var names []string
	for _, it := range l.items {
		names = append(names, it.name)
	}
	outer := enclosing(names)
	weights := map[string]int64{}
	for _, it := range l.items {
		first, _, inFolder := strings.Cut(strings.TrimPrefix(it.name, outer), "/")
		switch {
		case inFolder:
			weights["the folder "+text.Quote(asText(first))] += weigh(it)
		case weigh(it) > MaxSize/4:
			weights["the file "+text.Quote(asText(first))] += weigh(it)
		default:
			weights["its top folder"] += weigh(it)
		}
	}
	where = slices.MaxFunc(slices.Sorted(maps.Keys(weights)), func(a, b string) int { return cmp.Compare(weights[a], weights[b]) })
	return where, weights[where]
}

// enclosing returns the folders that all the names are in, with a slash after them, or nothing.
func enclosing(names []string) string {
	first, last := slices.Min(names), slices.Max(names)
	for outer := path.Dir(first); outer != "."; outer = path.Dir(outer) {
		if strings.HasPrefix(last, outer+"/") {
			return outer + "/"
		}
	}
	return ""
}

// collect reads the files, and takes off the folders that enclose everything.
func (l *listing) collect() (Submission, error) {
	if len(l.items) == 0 && len(l.ignored) > 0 {
		ignored := slices.Compact(slices.Sorted(slices.Values(l.ignored)))
		return Submission{}, fmt.Errorf("there is no file in it but what tools leave behind, which is ignored: %s", text.Printable(asText(List(ignored))))
	}
	if len(l.items) == 0 {
		return Submission{}, errors.New("there is no file in it")
	}
	if err := l.checkBulk(); err != nil {
		return Submission{}, err
	}
	raw, room := Files{}, int64(MaxSize)
	for _, it := range l.items {
		if raw[it.name] != nil {
			return Submission{}, twice(it.name)
		}
		content, err := it.read(room, l.zipped)
		if err != nil {
			return Submission{}, err
		}
		raw[it.name], room = content, room-int64(len(content))
	}
	names := chooseDecoder(raw, decoders(l.zipped))
	outer := enclosing(slices.Collect(maps.Keys(raw)))
	s := Submission{Files: Files{}}
	for _, name := range slices.Sorted(maps.Keys(raw)) {
		if err := s.Files.add(trueName(names.decode(strings.TrimPrefix(name, outer))), raw[name]); err != nil {
			return Submission{}, err
		}
	}
	for _, name := range l.ignored {
		s.Ignored = append(s.Ignored, names.decode(strings.TrimPrefix(name, outer)))
	}
	slices.Sort(s.Ignored)
	s.Ignored = slices.Compact(s.Ignored)
	return s, nil
}

// read counts the bytes that really come, whatever a header says of them.
func (it item) read(room int64, zipped bool) ([]byte, error) {
	var content []byte
	file, err := it.open()
	if err == nil {
		defer file.Close()
		content, err = io.ReadAll(io.LimitReader(file, room+1))
	}
	switch {
	case err != nil && zipped:
		return nil, fmt.Errorf("cannot unpack %s (%w); pack the files again, with the usual compression", text.Quote(it.name), err)
	case err != nil:
		return nil, readError(it.name, err)
	case int64(len(content)) > room:
		return nil, fmt.Errorf("with %s the entry is larger than %s; leave out what it does not need", text.Quote(it.name), units.Size(MaxSize))
	}
	return content, nil
}

func twice(name string) error {
	return fmt.Errorf("the entry has two files named %s; keep one", text.Quote(name))
}

func (f Files) add(name string, content []byte) error {
	isOdd := func(r rune) bool { return r < ' ' || r == '\\' || r == ':' }
	switch {
	case len(content) > MaxSource && language.Of(name) != nil:
		return fmt.Errorf("the source %s is larger than %s; keep large tables in a data file", text.Quote(name), units.Size(MaxSource))
	case len(name) > maxPath || !filepath.IsLocal(name) || name == "." || strings.ContainsFunc(name, isOdd):
		return fmt.Errorf("%s cannot be the name of a file; give it a plain name of at most %d bytes", text.Quote(name), maxPath)
	case isClutter(path.Base(name), false):
		return fmt.Errorf("%s is hidden, or is not a source; send the source itself, under a plain name", text.Quote(name))
	case f[name] != nil:
		return twice(name)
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
