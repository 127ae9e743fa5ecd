package textfile_test

import (
	"bytes"
	"math"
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
			t.Errorf("Clean gives %q, want valid UTF-8 with no CR", clean)
		}
		for line, err := range textfile.Lines("f", bytes.NewReader(file)) {
			if err == nil {
				checkLine(t, line.Text)
			}
			checkShorten(t, line.Text)
			checkQuantities(t, line.Text)
		}
	})
}

func checkLine(t *testing.T, line string) {
	if !utf8.ValidString(line) || strings.ContainsAny(line, "\x00\r\n") || text.Trim(line) != line {
		t.Errorf("got the line %q, want one trimmed line of valid UTF-8", line)
	}
}

func checkShorten(t *testing.T, line string) {
	short := text.Shorten(line, 5)
	if utf8.RuneCountInString(short) > 5 || !strings.HasPrefix(line, strings.TrimSuffix(short, "…")) {
		t.Errorf("Shorten(%q, 5) = %q, want its start in at most 5 characters", line, short)
	}
}

func checkQuantities(t *testing.T, line string) {
	if size, err := units.ParseSize(line); err == nil && size < 1<<20 {
		t.Errorf("ParseSize(%q) = %d, want at least 1 MiB", line, size)
	}
	d, err := units.ParseTime(line)
	if err == nil && (d.Milliseconds() < 1 || d.Milliseconds() > math.MaxInt32) {
		t.Errorf("ParseTime(%q) = %v, want a positive number of milliseconds that fits in 32 bits", line, d)
	}
}
