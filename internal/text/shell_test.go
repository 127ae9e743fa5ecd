package text_test

import (
	"os/exec"
	"testing"

	"turnir/internal/testkit"
	"turnir/internal/text"
)

func TestAShellReadsAWordBackAsItWas(t *testing.T) {
	testkit.Need(t, "bash")
	words := []string{"plain", "my$bot", "my bot", "it's", `a"b`, "`id`", "a;b&c", "*", "~", "#1", "Žiga", ""}
	for _, word := range words {
		quoted := text.ShellWord(word)
		got, err := exec.Command("bash", "-c", "printf '<%s>' "+quoted).Output()
		if want := "<" + word + ">"; err != nil || string(got) != want {
			t.Errorf("%s: got %s, %v; want %s", quoted, got, err, want)
		}
	}
}
