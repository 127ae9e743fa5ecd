package mines_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"turnir/internal/games/mines"
	"turnir/internal/testkit"
)

func readFields(t *testing.T, file string) []*mines.Field {
	t.Helper()
	fields, err := mines.Contest.ReadFields("f", strings.NewReader(file))
	if err != nil {
		t.Fatalf("%q: got %v, want no error", file, err)
	}
	return fields
}

func TestFieldsAsPeopleSaveThem(t *testing.T) {
	const want = "[5 3 2\n..*..\n.*...\n.....\n 3 2 1\n.*.\n...\n]"
	files := testkit.AsSaved("5 3 2\n..*..\n.*...\n.....\n\n.*.\n...\n")
	files["no header at all"] = "Two fields\n..*..\n.*...\n.....\n\n\nThe second:\n.*.\n...\n"
	files["no gap"] = "5 3 2\n..*..\n.*...\n.....\n3 2 1\n.*.\n...\n"
	files["double spaced"] = "5 3 2\n\n..*..\n\n.*...\n\n.....\n\n3 2 1\n\n.*.\n\n...\n"
	files["spreadsheet"] = "5;3;2;;\n.;.;*;.;.\n.;*;.;.;.\n.;.;.;.;.\n;;;;\n.;*;.;;\n.;.;.;;\n"
	files["word processor"] = "5 3 2\n..*..\n.*…\n…..\n\n. * .\n…\n"
	for name, file := range files {
		if got := fmt.Sprint(readFields(t, file)); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestPositionsAsPeopleSaveThem(t *testing.T) {
	const clean = "3 3 2\n111\n.F.\n.b.\n"
	files := testkit.AsSaved(clean)
	files["a row like a header"] = "3 3 2\n1 1 1\n. F .\n. b .\n"
	files["printed"] = "Game 1\n3 3 2\ny\\x  0 1 2\n  0  1 1 1\n  1  . F .\n  2  . b .\nMove 5 of 7.\n0,0 1,0\n"
	for name, file := range files {
		if got, err := mines.Contest.ReadPosition("f", strings.NewReader(file)); err != nil || got.String() != clean {
			t.Errorf("%s: got %v, %v; want %s", name, got, err, clean)
		}
	}
}

func TestBadFieldsNameTheLineAndTheCause(t *testing.T) {
	for file, want := range map[string]string{
		"":                             "f: there is no field",
		"...\n..\n":                    `f:2: the row ".." has 2 cells, but the first row has 3`,
		"3 2 0\n...\n":                 "f:1: the header says 2 rows, but there are 1",
		"3 1 0\n...\n...\n":            "f:1: the header says 1 row, but there are 2",
		"3 1 0\n.*.\n":                 "f:1: the header says 0 mines, but the rows hold 1",
		"...\n\n...\n..*\n":            "f:4: the corner (2, 1) holds a mine",
		".x.\n...\n":                   "f:1: 'x' is not a cell",
		"..xyz..\n.......\n":           "f:1: 'x' is not a cell",
		"....\n#..#\n":                 "f:2: '#' is not a cell",
		"5 3\n.....\n":                 "f:1: '5' is not a cell",
		"50 50 1\n":                    "f:1: a 50x50 field is too large",
		"4294967296 4294967296 1\n.\n": "f:1: a 4294967296x4294967296 field is too large",
		"0 0 0\n":                      "f:1: a 0x0 field has no cells",
	} {
		_, err := mines.Contest.ReadFields("f", strings.NewReader(file))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}

func TestBadPositionsNameTheLineAndTheCause(t *testing.T) {
	for file, want := range map[string]string{
		"1..\n":                    "f:1: the header is missing",
		"3 1 1\n.9.\n":             "f:2: '9' is not a square",
		"3 1 1\n.č.\n":             "f:2: 'č' is not a square",
		"3 1 1\nF..\n":             "f:2: (0, 0) is a corner",
		"4 2 2\n....\n3...\n":      "f:3: (0, 1) shows 3, which needs a mine in a corner",
		"4 2 2\n....\n4...\n":      "f:3: (0, 1) shows 4, but its neighbours hold from 0 to 2 mines",
		"3 1 1\n...\n\n3 1 1\n...": "f:4: the position has ended",
	} {
		_, err := mines.Contest.ReadPosition("f", strings.NewReader(file))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}

// A file is refused by name, or else gives fields that keep to the rules and can be written again.
func FuzzFields(f *testing.F) {
	for _, saved := range testkit.AsSaved("5 3 2\n..*..\n.*...\n.....\n\n.;*;.\n…\n") {
		f.Add(saved)
	}
	f.Fuzz(func(t *testing.T, file string) {
		fields, err := mines.Contest.ReadFields("f", strings.NewReader(file))
		if err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Errorf("got %v, want an error that names the file", err)
		}
		for _, field := range fields {
			if field.Check() != nil || !reflect.DeepEqual(readFields(t, field.String())[0], field) {
				t.Errorf("got the field %v, want a legal one that reads back the same", field)
			}
		}
	})
}
