package checkpoint

import (
	"os"
	"path/filepath"
	"testing"

	"turnir/internal/testkit"
)

func TestAFailedSaveLeavesOnlyTheOldCheckpoint(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "run")
	if err := Save(path, 7); err != nil {
		t.Fatal(err)
	}
	if err := Save(path, func() {}); err == nil {
		t.Error("saving a function: got no error, want one")
	}
	if got := testkit.Must(Load(path, func() *int { return new(int) })); *got != 7 {
		t.Errorf("got the state %d, want 7", *got)
	}
	if files := testkit.Must(os.ReadDir(dir)); len(files) != 1 {
		t.Errorf("got the files %v, want only the checkpoint", files)
	}
}
