package textfile_test

import (
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"turnir/internal/textfile"
)

func TestLines(t *testing.T) {
	for _, tc := range []struct {
		name, file string
		want       []string
	}{
		{"mixed endings", "a\r\nb\rc\n\r\nd", []string{"a", "b", "c", "", "d"}},
		{"UTF-8 with a mark", "\uFEFFŽiga \n", []string{"Žiga"}},
		{"UTF-16LE", "\xFF\xFE\x7D\x01a\x00\r\x00\n\x00b\x00", []string{"Ža", "b"}},
		{"UTF-16BE with no mark", "\x00a\x00\n\x00b", []string{"a", "b"}},
		{"Slovene in CP1250", "Ko\xE8evje, \x8Aiga, Hri\x9A\xE8ak", []string{"Kočevje, Šiga, Hriščak"}},
		{"Bulgarian in CP1251", "\xC8\xE2\xE0\xED (Sofia)", []string{"Иван (Sofia)"}},
	} {
		var got []string
		// One byte at a time splits every CRLF and every character.
		for line, err := range textfile.Lines("f", iotest.OneByteReader(strings.NewReader(tc.file))) {
			got = append(got, line.Text)
			if err != nil || line.Number != len(got) {
				t.Errorf("%s: got line %d with the error %v, want line %d", tc.name, line.Number, err, len(got))
			}
		}
		if !slices.Equal(got, tc.want) {
			t.Errorf("%s: got %q, want %q", tc.name, got, tc.want)
		}
	}
}

func TestLinesRefusesWhatIsNotText(t *testing.T) {
	for file, want := range map[string]string{
		"ok\nPK\x03\x04\x00\x00\x00":         "f:2: this is not a text file",
		"ok\n" + strings.Repeat("x", 17<<20): "f:2: the line is longer than 64 KiB",
	} {
		var last error
		for _, err := range textfile.Lines("f", strings.NewReader(file)) {
			last = err
		}
		if last == nil || !strings.HasPrefix(last.Error(), want) {
			t.Errorf("got %v, want %s", last, want)
		}
	}
}
