package entry

import (
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"turnir/internal/entry/language"
	"turnir/internal/text"
	"turnir/internal/units"
)

// enclosing returns the folders that all the names are in, with a slash after them, or nothing.
func enclosing(names []string) string {
	// A prefix of the first and the last name in sorted order is a prefix of them all.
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
	if len(l.files) == 0 && len(l.ignored) > 0 {
		ignored := slices.Compact(slices.Sorted(slices.Values(l.ignored)))
		return Submission{}, fmt.Errorf("there is no file in it but what tools leave behind, which is ignored: %s",
			text.Printable(asText(List(ignored))))
	}
	if len(l.files) == 0 {
		return Submission{}, errors.New("there is no file in it")
	}
	if err := l.checkLimits(); err != nil {
		return Submission{}, err
	}
	raw, err := l.readAll()
	if err != nil {
		return Submission{}, err
	}
	nameDecoder := chooseDecoder(raw, decoders(l.zipped))
	outer := enclosing(raw.names())
	decodeName := func(name string) string { return nameDecoder.decode(strings.TrimPrefix(name, outer)) }
	s := Submission{Files: Files{}}
	earliest := earliestOrigin(raw.names())
	for _, rawName := range raw.names() {
		written := decodeName(rawName)
		name := withoutTxtSuffix(written)
		lang := language.Of(name)
		// Beside a source in an earlier language it may be data, which keeps its name and can be large.
		mayBeData := lang != nil && lang.Origin > earliest
		if mayBeData {
			name = written
		}
		if err := s.Files.add(name, raw[rawName], lang != nil && !mayBeData); err != nil {
			return Submission{}, err
		}
	}
	for _, name := range l.ignored {
		s.Ignored = append(s.Ignored, decodeName(name))
	}
	slices.Sort(s.Ignored)
	s.Ignored = slices.Compact(s.Ignored)
	return s, nil
}

// earliestOrigin returns the earliest origin among the languages of some files.
func earliestOrigin(names []string) language.Origin {
	earliest := language.Configured
	for _, name := range names {
		if l := language.Of(withoutTxtSuffix(name)); l != nil {
			earliest = min(earliest, l.Origin)
		}
	}
	return earliest
}

// readAll returns the files under the names that they came with.
func (l *listing) readAll() (Files, error) {
	raw := Files{}
	room := int64(MaxSize)
	for _, file := range l.files {
		if raw[file.name] != nil {
			return nil, errDuplicate(file.name)
		}
		content, err := file.read(room, l.zipped)
		if err != nil {
			return nil, err
		}
		raw[file.name] = content
		room -= int64(len(content))
	}
	return raw, nil
}

// read refuses a file of more than room bytes. It counts the bytes that it reads, as a header may lie.
func (f listedFile) read(room int64, zipped bool) ([]byte, error) {
	content, err := f.readAtMost(room + 1)
	switch {
	case err != nil && zipped:
		return nil, fmt.Errorf("cannot unpack %s (%w); pack the files again, with the usual compression",
			text.Quote(f.name), err)
	case err != nil:
		return nil, readError(f.name, err)
	case int64(len(content)) > room:
		return nil, fmt.Errorf("with %s the entry is larger than %s; leave out what it does not need",
			text.Quote(f.name), units.Size(MaxSize))
	}
	return content, nil
}

func (f listedFile) readAtMost(size int64) ([]byte, error) {
	file, err := f.open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, size))
}

func errDuplicate(name string) error {
	return fmt.Errorf("the entry has two files named %s; keep one", text.Quote(name))
}
