package textfile_test

import (
	"bytes"
	"strings"
	"testing"
	"unicode/utf8"

	"turnir/internal/testkit"
	"turnir/internal/text"
	"turnir/internal/textfile"
	"turnir/internal/units"
)

// Whatever comes, the parsers behind get single lines of UTF-8, and a quantity is in its range.
func FuzzText(f *testing.F) {
	for _, saved := range testkit.AsSaved("1.5 GiB\n10 min\n") {
		f.Add([]byte(saved))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if clean := textfile.Clean(file); !utf8.Valid(clean) || bytes.ContainsRune(clean, '\r') {
			t.Errorf("it is cleaned to %q", clean)
		}
		for line, err := range textfile.Lines("f", bytes.NewReader(file)) {
			if err == nil && (!utf8.ValidString(line.Text) || strings.ContainsAny(line.Text, "\x00\r\n") || text.Trim(line.Text) != line.Text) {
				t.Errorf("it has the line %q", line.Text)
			}
			if short := text.Shorten(line.Text, 5); utf8.RuneCountInString(short) > 5 || !strings.HasPrefix(line.Text, strings.TrimSuffix(short, "…")) {
				t.Errorf("%q is shortened to %q", line.Text, short)
			}
			if size, err := units.ParseSize(line.Text); err == nil && size < 1<<20 {
				t.Errorf("%q is %d bytes", line.Text, size)
			}
			if d, err := units.ParseTime(line.Text); err == nil && d.Milliseconds() != int64(max(int32(d.Milliseconds()), 1)) {
				t.Errorf("%q is %v", line.Text, d)
			}
		}
	})
}
