package view_test

import (
	"os"
	"path/filepath"
	"testing"

	"turnir/internal/cli/view"
	"turnir/internal/testkit"
)

func TestANoticeCannotSteerTheTerminal(t *testing.T) {
	file := testkit.Must(os.Create(filepath.Join(t.TempDir(), "stderr")))
	defer file.Close()
	view.NewStatus(file).Notice("\x1b[2J has changed")
	if got, want := string(testkit.Must(os.ReadFile(file.Name()))), "turnir: \uFFFD[2J has changed\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
