package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"turnir/internal/testkit"
)

func TestAManualPageKeepsTheHelpAsItIsWritten(t *testing.T) {
	folder := t.TempDir()
	if err := write(folder); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"man/turnir-replay.1": `\fBturnir replay FILE [flags]\fP`,
		"man/turnir-match.1":  "\n.EX\n",
		"turnir.bash":         "complete -o default -F __start_turnir turnir",
		"turnir.fish":         "complete -c turnir",
		"turnir.zsh":          "#compdef turnir",
	} {
		if got := string(testkit.Must(os.ReadFile(filepath.Join(folder, name)))); !strings.Contains(got, want) {
			t.Errorf("%s is\n%s\nwant it to have %q", name, got, want)
		}
	}
	for _, page := range testkit.Must(filepath.Glob(filepath.Join(folder, "man", "*"))) {
		if strings.Contains(string(testkit.Must(os.ReadFile(page))), `\[la]`) {
			t.Errorf("%s has a link, which no help has", filepath.Base(page))
		}
	}
}
