package text_test

import (
	"testing"

	"turnir/internal/text"
)

func TestPrintableDisarmsEscapes(t *testing.T) {
	const want = "a\uFFFD[2J\tb\n\uFFFDc\uFFFD"
	if got := text.Printable("a\x1b[2J\tb\r\n\u202Ec\u009B"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNearest(t *testing.T) {
	for typed, want := range map[string]string{
		"round":    "rounds",
		"movetime": "move-time",
		"sede":     "seed",
		"mem":      "memory",
		"x":        "",
		"colour":   "",
	} {
		if got, _ := text.Nearest(typed, []string{"rounds", "move-time", "seed", "memory"}); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", typed, got, want)
		}
	}
}
