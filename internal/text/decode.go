package text

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// narrow converts a UTF-16 stream, with or without a byte-order mark, to
// UTF-8. Any other stream passes through for [Decode] to deal with line by line.
func narrow(r io.Reader) io.Reader {
	in := bufio.NewReader(r)
	// It waits for no more than it must, as a person may be typing. A read error comes
	// up again at the first real read.
	_, _ = in.Peek(2)
	head, _ := in.Peek(min(in.Buffered(), 64))
	var zeros [2]int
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
	page := charmap.Windows1250
	if 2*inRuns > high {
		page = charmap.Windows1251
	}
	runes := make([]rune, len(b))
	for i, c := range b {
		runes[i] = page.DecodeByte(c)
	}
	return string(runes)
}

// Clean returns a whole file as UTF-8 with LF endings and no marks at its ends.
// Unlike [Lines] it keeps the spaces, which matter in a program.
func Clean(content []byte) []byte {
	narrowed, _ := io.ReadAll(narrow(bytes.NewReader(content))) // memory cannot fail to be read
	s := Decode(bytes.TrimPrefix(narrowed, []byte("\uFEFF")))
	return []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimRight(s, "\x1A")))
}
