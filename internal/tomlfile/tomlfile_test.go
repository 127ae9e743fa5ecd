package tomlfile_test

import (
	"strings"
	"testing"

	"turnir/internal/tomlfile"
)

type settings struct {
	Title  any `toml:"title"`
	Games  int `toml:"games"`
	Fields []struct {
		Games int `toml:"games"`
	} `toml:"fields"`
}

func TestCurlyQuotesAreStraightenedOnlyAroundAValue(t *testing.T) {
	for source, want := range map[string]string{
		`title = “Ana's and Bor's cup”`:         "Ana's and Bor's cup",
		`title = [„a“, "b", “c”]`:               "a b c",
		"title = [ # Ana's,\n“a”] # Bor's":      "a",
		`title = "Cup, “Spring”"`:               "Cup, “Spring”",
		`title = "A \" cup, “Spring”"`:          `A " cup, “Spring”`,
		`title = 'Pokal, „Pomlad“'`:             "Pokal, „Pomlad“",
		"title = '''\nShe said,\n“Play”'''":     "She said,\n“Play”",
		`title = """` + "\n" + `Now, “Play”"""`: "Now, “Play”",
	} {
		var got settings
		_, err := tomlfile.Read("f", strings.NewReader(source), &got)
		if title := tomlfile.Text(got.Title); title != want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", source, title, err, want)
		}
	}
}

// The wrong kinds are known by the words of go-toml's errors, which an upgrade could change.
func TestAMistakeIsExplainedOnItsLine(t *testing.T) {
	for source, want := range map[string]string{
		"\nfoo = 1":     `f:2: there is no key "foo"; the keys are title, games, fields` + "\n",
		"\ngames = 'x'": "f:2: the value is of the wrong kind, in",
		"\n[games]":     "f:2: the value is of the wrong kind, or is not under a [section]",
	} {
		_, err := tomlfile.Read("f", strings.NewReader(source), new(settings))
		if err == nil || !strings.HasPrefix(err.Error()+"\n", want) {
			t.Errorf("%q: got %v, want %s", source, err, want)
		}
	}
}
