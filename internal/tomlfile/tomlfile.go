// Package tomlfile reads files of settings, and names the line of each mistake.
package tomlfile

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"strings"
	"unicode"

	"turnir/internal/text"
	"turnir/internal/textfile"

	"github.com/pelletier/go-toml/v2"
)

// maxSize has room for a thousand bots. The time to refuse keys grows with the square of their number.
const maxSize = 64 << 10

// A File is a file of settings that has been read.
type File struct {
	name  string
	lines []string
}

// Read reads settings into a struct whose fields have toml tags. An unknown
// key is an error, since a misspelt one would silently change nothing.
func Read(name string, r io.Reader, into any) (File, error) {
	content, err := textfile.ReadAll(name, r, maxSize)
	if err != nil {
		return File{}, err
	}
	// Word processors and mail programs curl quotes and harden spaces.
	source := strings.ReplaceAll(string(textfile.Clean(content)), "\u00A0", " ")
	source = regexp.MustCompile(`([=\[,]\s*)[“„]([^"“”\n]*)[”“]`).ReplaceAllString(source, `$1"$2"`)
	file := File{name, strings.Split(source, "\n")}
	file.dropTitle(keysOf(reflect.TypeOf(into)))
	err = toml.NewDecoder(strings.NewReader(strings.Join(file.lines, "\n"))).DisallowUnknownFields().Decode(into)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		return file, file.unknownKey(&unknown.Errors[0], reflect.TypeOf(into))
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		row, _ := bad.Position()
		return file, file.at(row).Errorf("%s, in %s; %s", causeOf(bad), text.Quote(file.at(row).Text), syntaxHint)
	}
	if err != nil {
		return file, fmt.Errorf("%s: %s", name, strings.TrimPrefix(err.Error(), "toml: "))
	}
	return file, nil
}

// dropTitle empties a first line of words, unless it may be a setting that lacks its sign.
func (f File) dropTitle(keys []string) {
	for i, line := range f.lines {
		if words := strings.FieldsFunc(line, func(r rune) bool { return r == ':' || unicode.IsSpace(r) }); len(words) > 0 {
			if _, isKey := text.Nearest(words[0], keys); !isKey && textfile.IsTitle(line) && !strings.ContainsAny(line, "=[") {
				f.lines[i] = ""
			}
			return
		}
	}
}

const syntaxHint = `write key = "text", key = 7 or key = ["a", "b"], and a path with backslashes in single quotes`

func causeOf(bad *toml.DecodeError) string {
	cause := strings.TrimPrefix(bad.Error(), "toml: ")
	if strings.Contains(cause, "struct field") {
		return "the value is of the wrong kind"
	}
	return cause
}

func (f File) at(row int) textfile.Line {
	return textfile.Line{File: f.name, Number: row, Text: text.Trim(f.lines[min(max(row, 1), len(f.lines))-1])}
}

func (f File) unknownKey(bad *toml.DecodeError, in reflect.Type) error {
	row, _ := bad.Position()
	key, known := bad.Key()[len(bad.Key())-1], keysOf(in)
	switch near, found := text.Nearest(key, known); {
	case near == key:
		return f.at(row).Errorf("the key %s does not belong in this section; keys of the whole file come before the first [section]", key)
	case found:
		return f.at(row).Errorf("there is no key %s; did you mean %s?", text.Quote(key), near)
	}
	return f.at(row).Errorf("there is no key %s; the keys are %s", text.Quote(key), strings.Join(known, ", "))
}

func keysOf(t reflect.Type) (keys []string) {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() == reflect.Struct {
		for field := range t.Fields() {
			if key := field.Tag.Get("toml"); key != "" {
				keys = append(append(keys, key), keysOf(field.Type)...)
			}
		}
	}
	return keys
}

// Errorf returns an error that begins with the line on which a key is set.
func (f File) Errorf(key, format string, args ...any) error {
	return f.ErrorIn("", 0, key, format, args...)
}

// ErrorIn is like [File.Errorf], for a key in the nth [[table]], counted from 1.
// If the key is not there, it gives the line where that table begins.
func (f File) ErrorIn(table string, n int, key, format string, args ...any) error {
	sets := regexp.MustCompile(`(?i)^["']?` + regexp.QuoteMeta(key) + `["']?\s*=`)
	found, seen := 1, 0
	for row := 1; row <= len(f.lines); row++ {
		switch line := f.at(row).Text; {
		case strings.HasPrefix(strings.ReplaceAll(line, " ", ""), "[["+table+"]]"):
			if seen++; seen == n {
				found = row
			}
		case seen == n && sets.MatchString(line):
			return f.at(row).Errorf(format, args...)
		}
	}
	return f.at(found).Errorf(format, args...)
}
