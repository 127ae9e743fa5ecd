package contest_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"turnir/internal/testkit"
)

// BenchmarkContest plays trivial games through the store, and then times the table.
func BenchmarkContest(b *testing.B) {
	const bots = 40
	const file = "game = 'mines'\nbots = [%s]\n[[fields]]\nsize = '5x5'\nmines = 5\ngames = %d"
	for _, database := range []string{"SQLite", "PostgreSQL"} {
		for _, fields := range []int{250, 2500} {
			b.Run(fmt.Sprintf("%s/%dx%d", database, bots, fields), func(b *testing.B) {
				address := filepath.Join(b.TempDir(), "db")
				if database == "PostgreSQL" {
					address, _ = testkit.Postgres(b)
				}
				s := openStore(b, address)
				began := time.Now()
				c := testkit.Must(open(b, s, fmt.Sprintf(file, strings.Repeat("'random',", bots), fields)))
				finish(b, s, c)
				b.ReportMetric(float64(bots*fields)/time.Since(began).Seconds(), "games/s")
				began = time.Now()
				if table := tableOf(b, s, c); !table.Complete {
					b.Fatalf("got %d of %d games", table.Played, table.Scheduled)
				}
				b.ReportMetric(time.Since(began).Seconds(), "s/table")
			})
		}
	}
}
