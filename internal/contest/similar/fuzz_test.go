package similar

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"turnir/internal/entry/language"
	"turnir/internal/games/testgame"
	"turnir/internal/text"
)

// Any source has its tokens in order, each at its own place, and a comparison shows all of its text.
// Against itself, no token is marked as found nowhere else, once there are enough of them.
func FuzzTokens(f *testing.F) {
	for i, d := range dialects {
		f.Add(uint8(i), strings.Join(d.disguised(d.functions(i, 1)), ""))
		f.Add(uint8(i), "A1 = \"b\\\"\" + 'c'\r\n\t/* d */ { e } (* f *) --[[ g ]] # h\n`i` r#\"j\"# \"\"\"ž 😀")
	}
	given := newGivenCode(testgame.Game{})
	f.Fuzz(func(t *testing.T, dialect uint8, source string) {
		l, err := language.Named(dialects[int(dialect)%len(dialects)].id)
		if err != nil {
			t.Fatal(err)
		}
		content := []byte(source)
		tokens := tokenize(l, content, maxTokens)
		checkTokens(t, content, tokens)

		e := Entry{Language: l, Sources: []Source{{"bot", content}}}
		var shown strings.Builder
		for _, passage := range compare([2]Entry{e, e}, given).Sides[0].Files[0].Passages {
			shown.WriteString(passage.Text)
		}
		want := text.Printable(strings.ReplaceAll(source, "\t", "    "))
		if utf8.ValidString(source) && shown.String() != want {
			t.Errorf("got the text %q, want %q", shown.String(), want)
		}
		p, _ := newProfile(e, given)
		if origins := originsOf(p, p); len(tokens) >= gramSize && slices.Contains(origins, Unshared) {
			t.Errorf("got the origins %q against itself, want each token shared or given", origins)
		}
	})
}

func checkTokens(t *testing.T, content []byte, tokens []token) {
	end := 0
	for i, next := range tokens {
		if next.start < end || next.end <= next.start || next.end > len(content) {
			t.Fatalf("got a token from %d to %d, want one within %d to %d", next.start, next.end, end, len(content))
		}
		end = next.end
		written := content[next.start:next.end]
		if next.text != hashOf(written) && next.text != hashOf(bytes.ToLower(written)) {
			t.Errorf("got another text for the token at %d, want %q", next.start, written)
		}
		wantBack := 0
		for j, earlier := range slices.Backward(tokens[:i]) {
			if next.isName && earlier.isName && earlier.text == next.text {
				wantBack = i - j
				break
			}
		}
		if next.back != wantBack {
			t.Errorf("%q at %d: got its last use %d tokens back, want %d", written, next.start, next.back, wantBack)
		}
	}
}
