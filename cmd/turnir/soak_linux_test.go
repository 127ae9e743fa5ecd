package main

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"turnir/internal/games/exo/ehogame"
	"turnir/internal/store"
	"turnir/internal/testkit"
)

// The length is not left to -benchtime, which guesses a count from the first contest and can take twice as long.
var soakTime = flag.Duration("soak", time.Minute, "the length of BenchmarkSoak's long run")

// BenchmarkSoak runs one contest after another on a server, among uploads, ladders, faulty referees, SOAP
// players and workers that are killed. Every game must count once, with the verdict that its bots were
// written to get, and at the end the server and a worker may hold no more than after a short run.
//
//	go test ./cmd/turnir -v -run - -bench Soak/PostgreSQL -benchtime 1x -soak 30m -timeout 1h
func BenchmarkSoak(b *testing.B) {
	for name, database := range map[string]func(*testing.B) string{
		"SQLite":     func(b *testing.B) string { return filepath.Join(b.TempDir(), "soak.db") },
		"PostgreSQL": func(b *testing.B) string { url, _ := testkit.Postgres(b); return url },
	} {
		b.Run(name, func(b *testing.B) {
			s := newSoak(b, database(b))
			short := s.run(func() bool { return s.contests < 3 })
			end := time.Now().Add(*soakTime)
			long := s.run(func() bool { return time.Now().Before(end) })
			for _, what := range slices.Sorted(maps.Keys(long)) {
				b.Logf("%s: %d after a short run, %d after the long one", what, short[what], long[what])
				if slack := 4; long[what] > short[what]+slack {
					b.Errorf("the %s have grown to %d, want at most %d", what, long[what], short[what]+slack)
				}
			}
			for who, samples := range s.memory {
				quarter := func(n int) int { // its median
					part := samples[(n-1)*len(samples)/4 : (n*len(samples)+3)/4]
					return slices.Sorted(slices.Values(part))[len(part)/2]
				}
				b.Logf("the %s's MiB, by quarters of the run: %d %d %d %d",
					who, quarter(1), quarter(2), quarter(3), quarter(4))
				if most := quarter(2)*5/4 + 8; quarter(4) > most {
					b.Errorf("the %s's memory has grown to %d MiB, want at most %d", who, quarter(4), most)
				}
			}
			b.Logf("%d contests, %d games, %d ladder games, %d faulty referees, %d uploads, %d workers killed",
				s.contests, s.games, s.ladderGames, s.referees, s.uploads, s.kills)
			b.Logf("SOAP games: %v", s.checkCalls())
		})
	}
}

// A soak's entrants are each named after the verdict that they must get at their first turn.
var misdeeds = map[string]string{
	"ok":       "pass",
	"ok noisy": "print('noise ' * 2000, file=sys.stderr)",
	"crash":    "raise ValueError",
	"illegal":  "print('open 99 99' if game == 'mines' else 'drop 11', flush=True); continue",
	"protocol": "while True: print('info ' + 'x' * 999)",
	"timeout":  "while True: pass",
	"memory":   "hoard = b'x' * (90 << 20)",
	"build":    "def (",
}

type soak struct {
	*desk
	db                              *store.Store
	temp                            string
	contests, games, uploads, kills int
	ladderGames, referees           int
	memory                          map[string][]int // MiB, after each contest

	mu     sync.Mutex
	called map[string]int // the games that SOAP players saw end, by verdict
}

func newSoak(b *testing.B, database string) *soak {
	db := testkit.Must(store.Open(b.Context(), database))
	b.Cleanup(func() { _ = db.Close() })
	s := &soak{db: db, temp: b.TempDir(), called: map[string]int{}}
	s.desk = &desk{TB: b, dir: b.TempDir(), env: append(os.Environ(), "TURNIR_DB="+database, "TMPDIR="+s.temp)}
	return s
}

// run keeps the load up for as long as more says, and then counts what is held at rest.
func (s *soak) run(more func() bool) (held map[string]int) {
	server, service := s.serve("--guests")
	worker := s.start("worker", "--jobs=1")
	lasting := map[string]*run{"server": server, "worker": worker}
	organiser := s.guest(service)
	name := fmt.Sprint("organiser", s.contests)
	added := s.turnir("user", "add", name, "--organiser")
	password := regexp.MustCompile(`password (\S+)`).FindStringSubmatch(added.stderr.String())[1]
	organiser.do("/sign-in", "name="+name+"&password="+password)
	entrants := map[string]*guest{}
	for name := range misdeeds {
		verdict, kind, _ := strings.Cut(name, " ")
		last := fmt.Sprint(kind, s.contests)
		entrants[name] = s.guest(service)
		entrants[name].do("/register", url.Values{
			"first": {verdict}, "last": {last}, "email": {verdict + last + "@example.org"},
			"phone": {"041 555 123"}, "password": {"correct horse"},
		}.Encode())
	}

	ctx, stop := context.WithCancel(s.Context())
	var load sync.WaitGroup
	defer load.Wait()
	defer stop()
	load.Go(func() { s.killWorkers(ctx) })
	for pair, verdict := range []string{"ok", "ok", "ok", "ok", "illegal", "timeout"} {
		load.Go(func() { s.call(ctx, service, pair, verdict) })
	}
	for s.memory = map[string][]int{}; more() && !s.Failed(); {
		s.contest(organiser, entrants)
		for who, r := range lasting {
			s.memory[who] = append(s.memory[who], statField(r.cmd.Process.Pid, 24)*os.Getpagesize()>>20)
		}
	}
	stop()
	load.Wait()
	http.DefaultClient.CloseIdleConnections()
	time.Sleep(15 * time.Second) // for a referee that hangs to be stopped, and a round of each worker

	temporary, _ := filepath.Glob(s.temp + "/*")
	unfinished, _ := filepath.Glob(os.Getenv("TURNIR_CACHE") + "/entries/builds/unfinished-*")
	held = map[string]int{"temporary files": len(temporary) + len(unfinished)}
	for who, r := range lasting {
		descriptors, err := os.ReadDir(fmt.Sprintf("/proc/%d/fd", r.cmd.Process.Pid))
		s.check(err)
		held[who+"'s descriptors"], held[who+"'s processes"] = len(descriptors), len(descendants(r.cmd.Process.Pid))
		s.check(r.cmd.Process.Signal(syscall.SIGQUIT)) // at which Go lists its goroutines
		// They are added up, since either of the two may be River's leader, which has more.
		held["goroutines"] += strings.Count(r.exits(2).stderr.String(), "\ngoroutine ")
	}
	time.Sleep(time.Second) // for the keepers to see their judges gone
	held["orphans"] = s.orphans()
	return held
}

// orphans counts the processes that run from the test's cache, where Turnir and every build are.
func (s *soak) orphans() (n int) {
	programs, _ := filepath.Glob("/proc/[0-9]*/exe")
	for _, link := range programs {
		program, _ := os.Readlink(link)
		folder, _ := os.Readlink(filepath.Dir(link) + "/cwd")
		if strings.Contains(program+folder, os.Getenv("TURNIR_CACHE")) {
			n++
		}
	}
	return n
}

// deserved returns the verdict of a game between entrants, in the order of their turns.
func deserved(labels ...string) string {
	for _, label := range labels {
		if verdict, _, _ := strings.Cut(label, "."); verdict != "ok" && verdict != "" {
			return verdict
		}
	}
	return "ok"
}

func (s *soak) killWorkers(ctx context.Context) {
	for rng := rand.New(rand.NewPCG(1, 1)); ctx.Err() == nil; s.kills++ {
		doomed := s.start("worker", "--jobs=1")
		time.Sleep(time.Duration(rng.Int64N(int64(8 * time.Second))))
		_ = doomed.cmd.Process.Kill()
		doomed.wait()
	}
}

// call plays games between two SOAP players, of whom the second earns the verdict.
func (s *soak) call(ctx context.Context, service string, pair int, verdict string) {
	client := ehogame.Client{URL: service, HTTP: http.DefaultClient}
	names := [2]string{fmt.Sprint("ok.", pair), fmt.Sprint(verdict, ".other", pair)}
	play := func(side int) ehogame.Status {
		start := ehogame.Call{Operation: ehogame.StartGame, User: names[side], Opponent: names[1-side]}
		reply, err := client.Call(s.Context(), start)
		for heights, session := [11]int{}, reply.Session; err == nil && reply.Status == ehogame.Playing; {
			heights[reply.Column]++
			column, thought := 1+slices.IndexFunc(heights[1:], func(h int) bool { return h < 10 }), 100*time.Millisecond
			heights[column]++
			switch deserved(names[side]) {
			case "illegal":
				column, thought = 11, 500*time.Millisecond
			case "timeout":
				thought = 2 * time.Second
			}
			time.Sleep(thought)
			move := ehogame.Call{Operation: ehogame.MakeMove, Session: session, Column: column}
			reply, err = client.Call(s.Context(), move)
		}
		if err != nil {
			s.Error(err)
		}
		return reply.Status
	}
	for ctx.Err() == nil && !s.Failed() {
		second := make(chan ehogame.Status)
		go func() { second <- play(1) }()
		told, counted := [2]ehogame.Status{play(0), <-second}, verdict
		firstWon := told == [2]ehogame.Status{ehogame.Won, ehogame.Lost}
		secondWon := told == [2]ehogame.Status{ehogame.Lost, ehogame.Won}
		if told == [2]ehogame.Status{ehogame.Failed, ehogame.Failed} {
			counted = "stalled"
		} else if !firstWon && (verdict != "ok" || !secondWon) {
			s.Errorf("%s were told %d, want a win and a loss that fit the verdict %s", names, told, verdict)
		}
		s.mu.Lock()
		s.called[counted]++
		s.mu.Unlock()
	}
}

// checkCalls holds the stored games to those that the callers saw.
func (s *soak) checkCalls() map[string]int {
	games, err := s.db.Practices(s.Context(), "", 0, 1<<30)
	s.check(err)
	stored := map[string]int{}
	for _, g := range games {
		stored[g.Verdict]++
		if want := deserved(g.Labels[:]...); g.Verdict != want {
			s.Errorf("got %+v, want the verdict %s", g, want)
		}
	}
	for verdict, n := range s.called {
		if verdict != "stalled" && stored[verdict] != n {
			s.Errorf("%d games ended in %s, and %d are stored", n, verdict, stored[verdict])
		}
	}
	return s.called
}
