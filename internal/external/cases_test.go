package external

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/textfile"
)

func TestCasesComeInNaturalOrder(t *testing.T) {
	want := strings.Fields("0.txt 01.txt 1.txt 2.txt 10.txt a.txt B.txt map0-9.in map0-10.in map1-0.in")
	files := entry.Files{}
	for _, name := range want {
		files[name] = nil
	}
	if got := naturalOrder(files); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestIgnoredDataOfAGameIsNamed(t *testing.T) {
	dir := t.TempDir()
	files := withDefinition(solo)
	for _, name := range []string{"cases/1.JSONL", "cases/2.txt", "cases/2.bak", "cases/._1.jsonl", "games.jsonl"} {
		files[name] = []byte("1")
	}
	if err := textfile.Create(dir, files); err != nil {
		t.Fatal(err)
	}
	const want = "leave behind: cases/1.JSONL;"
	if _, notices, err := Read(dir); len(notices) != 1 || !strings.Contains(notices[0], want) {
		t.Errorf("as a game: got %q, %v; want one notice with %q", notices, err, want)
	}
	if _, err := readFolder(dir); err == nil || !strings.Contains(err.Error(), "cases/1.JSONL would be ignored") {
		t.Errorf("as cases: got %v, want an error that names cases/1.JSONL", err)
	}
}

// Files are refused, or else make cases in the order of their numbers, which reach a referee line by line
// and come back unchanged from the file that an export has.
func FuzzCases(f *testing.F) {
	f.Add([]byte("1 2\r\n\r\n go \r3"), uint16(2), uint16(8))
	f.Add([]byte("\xff\xfea\x00\n\x00"), uint16(0), uint16(0))
	f.Add([]byte("\x9a\u2028\x1a"), uint16(9), uint16(90))
	f.Add([]byte(`{"name": "a", "text": "b"}`), uint16(99), uint16(0))
	f.Add([]byte("ab\x00\x00"), uint16(1), uint16(1))
	f.Fuzz(func(t *testing.T, content []byte, number, gap uint16) {
		first := fmt.Sprintf("%d.txt", number)
		second := fmt.Sprintf("%d.txt", int(number)+int(gap)+1)
		cases, err := casesOf(entry.Files{first: content, second: []byte("x")})
		if err != nil {
			if !strings.Contains(err.Error(), first) {
				t.Errorf("got %v, want an error that names %s", err, first)
			}
			return
		}
		c := cases[0].(inputCase)
		if c.Name != first || !utf8.ValidString(c.Text) || strings.ContainsAny(c.Text, "\r\x00") {
			t.Fatalf("got %s with %q first, want %s as clean text", c.Name, c.Text, first)
		}
		if got, want := caseAsHeard(c), c.Text; got != want && got != want+"\n" {
			t.Errorf("the referee has heard %q, want %q", got, want)
		}
		checkCasesComeBack(t, cases)
		// The same bytes may also be what somebody offers as an export's file.
		if offered, err := (caseRules{}).ReadInputs("fields.txt", strings.NewReader(string(content))); err == nil {
			checkCasesComeBack(t, offered)
		}
	})
}

// caseAsHeard puts together the lines that a referee gets between the seed and go.
func caseAsHeard(c inputCase) string {
	referee := new(cannedReferee)
	(&exchange{referee: referee}).introduce("g", 1, nil, c)
	var heard strings.Builder
	for _, line := range referee.heard[2 : len(referee.heard)-1] {
		heard.WriteString(line[len("case "):] + "\n")
	}
	return heard.String()
}

func checkCasesComeBack(t *testing.T, cases []game.Input) {
	t.Helper()
	got, err := caseRules{}.ReadInputs("fields.txt", strings.NewReader(game.InputsFile(cases)))
	if err != nil || !slices.Equal(got, cases) {
		t.Errorf("written and read again: got %q, %v; want %q", got, err, cases)
	}
}

func TestAnEmptyCaseIsRefused(t *testing.T) {
	const want = "the case 2.txt is empty"
	_, err := casesOf(entry.Files{"1.txt": []byte("5"), "2.txt": []byte("\uFEFF\r\n")})
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want %q", err, want)
	}
}
