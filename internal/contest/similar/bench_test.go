package similar_test

import (
	"fmt"
	"go/build"
	"os"
	"path/filepath"
	"testing"

	"turnir/internal/contest/intake"
	"turnir/internal/contest/settings"
	"turnir/internal/contest/similar"
	"turnir/internal/game"
	"turnir/internal/games/testgame"
	"turnir/internal/store"
	"turnir/internal/testkit"
	"turnir/internal/textfile"
)

// BenchmarkThousandEntrants takes its entries from Go's own sources of 4 to 40 KiB.
func BenchmarkThousandEntrants(b *testing.B) {
	dir := b.TempDir()
	files := map[string][]byte{"cup.toml": []byte("game = 'guess'\nentries = 'entries'\nnumbers = 1")}
	for _, pattern := range []string{"src/*/*.go", "src/*/*/*.go"} {
		for _, path := range testkit.Must(filepath.Glob(filepath.Join(build.Default.GOROOT, pattern))) {
			content := testkit.Must(os.ReadFile(path))
			if len(files) <= 1000 && 4<<10 <= len(content) && len(content) <= 40<<10 {
				files[fmt.Sprintf("entries/%d-%s", len(files), filepath.Base(path))] = content
			}
		}
	}
	if err := textfile.Create(dir, files); err != nil {
		b.Fatal(err)
	}
	s := testkit.Must(store.Open(b.Context(), filepath.Join(dir, "db")))
	defer s.Close()
	plan := testkit.Must(settings.ReadFile(filepath.Join(dir, "cup.toml"), game.List{testgame.Game{}}))
	c := testkit.Must(intake.Open(b.Context(), s, plan, func(string) {}))
	var report *similar.Report
	for b.Loop() {
		report = testkit.Must(similar.Find(b.Context(), s.View, c))
	}
	pairs := report.Pairs
	b.Logf("%d entries; the first pairs are %v, the 100th %v and the last %v",
		report.Compared, pairs[:3], pairs[99], pairs[len(pairs)-1])
}
