// Package textfile reads files as people really save them. Every file that users give us
// comes through [Lines] or [Clean], so no parser knows about encodings or line endings.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode"

	"turnir/internal/text"
	"turnir/internal/units"
)

// The most bytes in a line. A row of a board has up to some thousands, and a whole
// recorded game a few megabytes.
const (
	maxLine     = 64 << 10
	maxLongLine = 16 << 20
)

// A Line is one line of a file in UTF-8, with no space around it.
type Line struct {
	File   string
	Number int
	Text   string
}

// Errorf returns an error that begins with the line's file and number.
func (l Line) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", l.File, l.Number, fmt.Errorf(format, args...))
}

// Lines yields every line of r, empty ones too, and ends after the first error.
// It accepts UTF-8, UTF-16 and legacy code pages, and LF, CRLF or CR.
func Lines(file string, r io.Reader) iter.Seq2[Line, error] { return lines(file, r, maxLine) }

// LongLines is like [Lines], for a file of records.
func LongLines(file string, r io.Reader) iter.Seq2[Line, error] { return lines(file, r, maxLongLine) }

func lines(file string, r io.Reader, maxLength int) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		scanner := bufio.NewScanner(fromUTF16(r))
		scanner.Buffer(nil, maxLength)
		scanner.Split(lineSplitter())
		line := Line{File: file, Number: 1}
		for ; scanner.Scan(); line.Number++ {
			line.Text = text.Trim(Decode(scanner.Bytes()))
			if strings.ContainsRune(line.Text, 0) {
				yield(line, line.Errorf("this is not a text file; save it as plain text"))
				return
			}
			if !yield(line, nil) {
				return
			}
		}
		err := scanner.Err()
		if errors.Is(err, bufio.ErrTooLong) {
			limit := units.Size(int64(maxLength))
			yield(line, line.Errorf("the line is longer than %s; is this the right file?", limit))
		} else if err != nil {
			yield(line, FileError("read", file, err))
		}
	}
}

// lineSplitter remembers how far it has searched, as a pipe hands over a long line in many pieces.
func lineSplitter() bufio.SplitFunc {
	end := 0
	return func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		for end < len(data) && data[end] != '\r' && data[end] != '\n' {
			end++
		}
		rest := data[end:]
		mayGoOn := len(rest) == 0 || string(rest) == "\r" // a CR may be the start of a CRLF
		switch {
		case len(data) == 0, mayGoOn && !atEOF:
			return 0, nil, nil
		case bytes.HasPrefix(rest, []byte("\r\n")):
			advance = end + 2
		default:
			advance = min(end+1, len(data))
		}
		line = data[:end]
		end = 0
		return advance, line, nil
	}
}

// Cells splits a line at spaces, and at the separators and quotes that a
// spreadsheet leaves in it.
func Cells(s string) []string {
	return strings.FieldsFunc(s, func(r rune) bool {
		return unicode.IsSpace(r) || r == ',' || r == ';' || r == '"'
	})
}

// IsComment reports whether s is a remark for people, such as "# round two".
// A row drawn with the wrong symbol, such as "#..#", is not.
func IsComment(s string) bool {
	rest, marked := strings.CutPrefix(s, "#")
	if !marked {
		rest, marked = strings.CutPrefix(s, "//")
	}
	return marked && (rest == "" || strings.ContainsFunc(rest, unicode.IsLetter))
}

// IsTitle reports whether s reads as words: whether it has three letters in a
// row that are not all the same. Formats skip such lines above their data.
func IsTitle(s string) bool {
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) }
	for word := range strings.FieldsFuncSeq(strings.ToLower(s), isSeparator) {
		letters := []rune(word)
		allSame := strings.Trim(word, string(letters[0])) == ""
		if len(letters) >= 3 && !allSame {
			return true
		}
	}
	return false
}
