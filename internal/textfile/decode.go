package textfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"turnir/internal/text"
)

// fromUTF16 converts a UTF-16 stream, with or without a byte-order mark, to
// UTF-8. Any other stream passes through for [Decode] to deal with line by line.
func fromUTF16(r io.Reader) io.Reader {
	in := bufio.NewReader(r)
	// It waits for no more than it must, as a person may be typing. A read error comes
	// up again at the first real read.
	_, _ = in.Peek(2)
	head, _ := in.Peek(min(in.Buffered(), 64))
	// In UTF-16 the high byte of an ASCII character is zero, and its place gives the byte order.
	var zeros [2]int // at even and at odd offsets
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	var order unicode.Endianness
	switch {
	case bytes.HasPrefix(head, []byte{0xFF, 0xFE}), zeros[0] == 0 && zeros[1] > 0:
		order = unicode.LittleEndian
	case bytes.HasPrefix(head, []byte{0xFE, 0xFF}), zeros[1] == 0 && zeros[0] > 0:
		order = unicode.BigEndian
	default:
		return in
	}
	return transform.NewReader(in, unicode.UTF16(order, unicode.UseBOM).NewDecoder())
}

// Decode returns b as valid UTF-8. Bytes that are not UTF-8 already are read in
// the Windows code page of one of the contests' countries: 1251 if they form
// whole words, as Cyrillic does, and 1250 if they are accents among Latin letters.
func Decode(b []byte) string {
	if utf8.Valid(b) {
		return string(b)
	}
	page := guessCodePage(b)
	runes := make([]rune, len(b))
	for i, c := range b {
		runes[i] = page.DecodeByte(c)
	}
	return string(runes)
}

// guessCodePage takes text for Cyrillic if most of its bytes outside ASCII are letters that follow another such.
func guessCodePage(b []byte) *charmap.Charmap {
	var high, inRuns int
	for i, c := range b {
		if c < utf8.RuneSelf {
			continue
		}
		high++
		if c >= 0xC0 && i > 0 && b[i-1] >= 0xC0 {
			inRuns++
		}
	}
	if 2*inRuns > high {
		return charmap.Windows1251
	}
	return charmap.Windows1250
}

// Guessed names the code page in which [Clean] reads a file, or nothing if it need not guess.
func Guessed(content []byte) string {
	if converted := allFromUTF16(content); !utf8.Valid(converted) {
		name, _ := htmlindex.Name(guessCodePage(converted)) // both pages have one
		return name
	}
	return ""
}

// FromEncoding returns a file as UTF-8, given the name of its encoding. A byte-order mark overrules that.
func FromEncoding(content []byte, name string) ([]byte, error) {
	encoding, err := htmlindex.Get(name)
	if err != nil {
		return nil, fmt.Errorf("there is no encoding %s; "+
			"write one such as utf-8, windows-1250, windows-1252 or iso-8859-2", text.Quote(name))
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(encoding.NewDecoder()), content)
	if err != nil || bytes.ContainsRune(decoded, utf8.RuneError) {
		return nil, fmt.Errorf("it is not in the encoding %s; name another", name)
	}
	return decoded, nil
}

func allFromUTF16(content []byte) []byte {
	converted, _ := io.ReadAll(fromUTF16(bytes.NewReader(content))) // reading from memory cannot fail
	return bytes.TrimPrefix(converted, []byte("\uFEFF"))
}

// Clean returns a whole file as UTF-8 with LF endings and no marks at its ends.
// Unlike [Lines] it keeps the spaces, which matter in a program.
func Clean(content []byte) []byte {
	s := Decode(allFromUTF16(content))
	s = strings.TrimRight(s, "\x1A") // the Ctrl-Z with which DOS editors end a file
	s = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(s)
	return []byte(s)
}
