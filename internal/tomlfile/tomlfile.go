// Package tomlfile reads files of settings, and names the line of each mistake.
package tomlfile

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"

	"turnir/internal/text"
	"turnir/internal/textfile"
)

// maxSize has room for a thousand bots. The time to refuse keys grows with the square of their number.
const maxSize = 64 << 10

// A File is a file of settings that has been read.
type File struct {
	name  string
	lines []string
}

// Read reads settings into a struct whose fields have toml tags, or a map of those. An unknown
// key is an error, since a misspelt one would silently change nothing.
func Read(name string, r io.Reader, into any) (File, error) {
	content, err := textfile.ReadAll(name, r, maxSize)
	if err != nil {
		return File{}, err
	}
	source := undoTypography(string(textfile.Clean(content)))
	file := File{name: name, lines: strings.Split(source, "\n")}
	file.dropTitle(keysOf(reflect.TypeOf(into)))
	decoder := toml.NewDecoder(strings.NewReader(strings.Join(file.lines, "\n")))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(into)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		return file, file.unknownKey(&unknown.Errors[0], reflect.TypeOf(into))
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		row, _ := bad.Position()
		line := file.at(row)
		return file, line.Errorf("%s, in %s; %s", causeOf(bad), text.Quote(line.Text), syntaxHint)
	}
	if err != nil {
		return file, fmt.Errorf("%s: %s", name, strings.TrimPrefix(err.Error(), "toml: "))
	}
	return file, nil
}

// undoTypography replaces the no-break spaces and the curly quotes that word processors and mail programs put in.
// Curly quotes within a string are part of its text, so they stay.
func undoTypography(source string) string {
	const (
		comment     = `#.*`
		longString  = `(?s:"""(?:\\.|[^\\])*?"""|'''.*?''')`
		shortString = `"(?:\\.|[^"\\\n])*"|'[^'\n]*'`
		curlyQuoted = `[“„][^"“”\n]*[”“]`
	)
	tokens := regexp.MustCompile(strings.Join([]string{comment, longString, shortString, curlyQuoted}, "|"))
	source = strings.ReplaceAll(source, "\u00A0", " ")
	return tokens.ReplaceAllStringFunc(source, func(token string) string {
		runes := []rune(token)
		if runes[0] != '“' && runes[0] != '„' {
			return token
		}
		return `"` + string(runes[1:len(runes)-1]) + `"`
	})
}

// dropTitle empties a first line of words, unless it may be a setting that lacks its equals sign.
func (f File) dropTitle(keys []string) {
	isSeparator := func(r rune) bool { return r == ':' || unicode.IsSpace(r) }
	for i, line := range f.lines {
		words := strings.FieldsFunc(line, isSeparator)
		if len(words) == 0 {
			continue
		}
		// A title may well begin with a word that is near a key, but then with a capital.
		near, looksLikeKey := text.Nearest(words[0], keys)
		if words[0] != strings.ToLower(words[0]) {
			hasOneValue := len(words) == 2 || strings.Contains(line, words[0]+":")
			looksLikeKey = strings.EqualFold(near, words[0]) && hasOneValue
		}
		if !looksLikeKey && textfile.IsTitle(line) && !strings.ContainsAny(line, "=[") {
			f.lines[i] = ""
		}
		return
	}
}

const syntaxHint = `write key = "text", key = 7 or key = ["a", "b"], and a path with backslashes in single quotes`

func causeOf(bad *toml.DecodeError) string {
	cause := strings.TrimPrefix(bad.Error(), "toml: ")
	if strings.Contains(cause, "struct field") {
		return "the value is of the wrong kind"
	}
	if strings.HasPrefix(cause, "cannot decode TOML") || strings.HasPrefix(cause, "cannot store") {
		return "the value is of the wrong kind, or is not under a [section]"
	}
	return cause
}

// at returns a line by its number, with the text of the nearest one if there is no such line.
func (f File) at(row int) textfile.Line {
	nearest := min(max(row, 1), len(f.lines))
	return textfile.Line{File: f.name, Number: row, Text: text.Trim(f.lines[nearest-1])}
}

func (f File) unknownKey(bad *toml.DecodeError, in reflect.Type) error {
	row, _ := bad.Position()
	keyPath := bad.Key()
	key := keyPath[len(keyPath)-1]
	known := keysOf(in)
	near, found := text.Nearest(key, known)
	switch {
	case near == key:
		return f.at(row).Errorf("the key %s does not belong in this section; "+
			"keys of the whole file come before the first [section]", key)
	case found:
		return f.at(row).Errorf("there is no key %s; did you mean %s?", text.Quote(key), near)
	}
	return f.at(row).Errorf("there is no key %s; the keys are %s", text.Quote(key), strings.Join(known, ", "))
}

// keysOf returns the TOML keys of a struct, and of the structs within it, each once.
func keysOf(t reflect.Type) (keys []string) {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Map {
		t = t.Elem()
	}
	if t.Kind() == reflect.Struct {
		for field := range t.Fields() {
			tag := field.Tag.Get("toml")
			if tag == "" {
				continue
			}
			for _, key := range append([]string{tag}, keysOf(field.Type)...) {
				if !slices.Contains(keys, key) {
					keys = append(keys, key)
				}
			}
		}
	}
	return keys
}
