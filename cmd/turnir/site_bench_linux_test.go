package main

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"turnir/internal/contest"
	"turnir/internal/games"
	"turnir/internal/store"
)

// BenchmarkSite has 200 viewers follow a contest that has 100,000 games stored and is
// playing more, while each also opens a page every 4 s. Playing the stored games
// takes minutes, so TURNIR_BENCH_DB may name a database from an earlier run.
func BenchmarkSite(b *testing.B) {
	const stored = 100_000
	d := &desk{TB: b, dir: b.TempDir(), env: os.Environ()}
	database := d.path("turnir.db")
	if kept := os.Getenv("TURNIR_BENCH_DB"); kept != "" {
		database = kept
	}
	d.env = append(d.env, "TURNIR_DB="+database)
	bots := strings.Repeat("'random',", 40)
	const fields = "[[fields]]\nsize = '5x5'\nmines = 5\ngames = 4000"
	d.write("big.toml", fmt.Sprintf("game = 'mines'\nbots = [%s]\n%s", bots, fields))
	d.playUntil(database, stored)

	d.measureViewers(b, []string{"/contests/big", "/contests/big/results"}, func(rng *rand.Rand) [][2]string {
		return [][2]string{
			{"home", "/"},
			{"standings", "/contests/big"},
			{"results", fmt.Sprint("/contests/big/results?page=", 1+rng.IntN(100))},
			{"games", fmt.Sprintf("/contests/big/games?entrant=random-%d&page=%d",
				2+rng.IntN(39), 1+rng.IntN(50))},
			{"game", fmt.Sprint("/contests/big/games/", 1+rng.IntN(stored-1000))},
		}
	})
}

// BenchmarkLadderPages is the same while the server plays a ladder of 64 entrants as fast as it can.
func BenchmarkLadderPages(b *testing.B) {
	d := &desk{TB: b, dir: b.TempDir(), env: os.Environ()}
	d.write("big.toml", fmt.Sprintf("game = 'exo'\nladder = true\nbots = [%s]", strings.Repeat("'greedy',", 64)))
	d.turnir("contest", "run", "big.toml")
	d.turnir("contest", "ladder", "big", "--games=500")
	d.measureViewers(b, []string{"/contests/big/ladder"}, func(rng *rand.Rand) [][2]string {
		return [][2]string{
			{"home", "/"},
			{"standings", "/contests/big"},
			{"ladder", "/contests/big/ladder"},
			{"progress", fmt.Sprint("/contests/big/progress?entrant=greedy-", 2+rng.IntN(63))},
			{"game", fmt.Sprint("/contests/big/ladder/", 1+rng.IntN(400))},
		}
	})
}

// measureViewers has each follow one of the live pages, and open one of the choices, given by name and path.
func (d *desk) measureViewers(b *testing.B, live []string, choices func(*rand.Rand) [][2]string) {
	const viewers, pause, length = 200, 4 * time.Second, 40 * time.Second
	server, service := d.serve()
	d.guest(service).get("/")
	var events atomic.Int64
	var mu sync.Mutex
	times := map[string][]time.Duration{}
	var all sync.WaitGroup
	for i := range viewers {
		g, rng := d.guest(service), rand.New(rand.NewPCG(1, uint64(i)))
		g.client.Transport = new(http.Transport)
		stream := g.events(live[i%len(live)])
		go func() {
			for stream.Scan() {
				if strings.HasPrefix(stream.Text(), "id:") {
					events.Add(1)
				}
			}
		}()
		all.Go(func() {
			for began := time.Now(); time.Since(began) < length; {
				time.Sleep(time.Duration(rng.Int64N(int64(2 * pause))))
				pages := choices(rng)
				page, asked := pages[rng.IntN(len(pages))], time.Now()
				if a := g.get(page[1]); a.status != http.StatusOK {
					b.Error(page[1], a.status)
				}
				mu.Lock()
				took := time.Since(asked)
				times[page[0]] = append(times[page[0]], took)
				times["all"] = append(times["all"], took)
				mu.Unlock()
			}
		})
	}
	all.Wait()
	for name, taken := range times {
		slices.Sort(taken)
		b.ReportMetric(taken[len(taken)*95/100].Seconds()*1000, "ms-p95-"+name)
	}
	b.ReportMetric(times["all"][len(times["all"])/2].Seconds()*1000, "ms-median")
	b.ReportMetric(float64(len(times["all"])), "pages")
	b.ReportMetric(float64(events.Load())/viewers, "updates/viewer")
	b.ReportMetric(float64(d.peakKilobytes(server))/1024, "MiB")
}

// playUntil runs big.toml until so many games are stored, and leaves the rest in the queue.
func (d *desk) playUntil(database string, wanted int) {
	run := d.start("contest", "run", "big.toml")
	s, err := store.Open(d.Context(), database)
	d.check(err)
	defer s.Close()
	for played := 0; played < wanted; time.Sleep(3 * time.Second) {
		if c, err := contest.Find(d.Context(), s.View, games.All(), "big"); err == nil {
			played, err = s.Results(d.Context(), c.ID)
			d.check(err)
		}
	}
	d.check(run.cmd.Process.Signal(os.Interrupt))
	run.wait()
}
