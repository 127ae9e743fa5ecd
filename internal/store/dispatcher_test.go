package store

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"turnir/internal/testkit"
)

// await waits far longer than anything takes. Only a failing test uses that up.
func await(t testing.TB, what string, happened func() bool) {
	t.Helper()
	deadline := time.Now().Add(2 * time.Minute)
	for !happened() {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func join(t testing.TB, s *Store, w Worker) *WorkerSession {
	t.Helper()
	allRunning := func(int) bool { return true }
	return testkit.Must(s.Join(t.Context(), w, allRunning))
}

// A testWorker plays games that last until the test lets them end.
type testWorker struct {
	*WorkerSession
	stop    func()
	started chan string   // gets "CONTEST/ID" as each game starts
	proceed chan struct{} // each value ends one game, and closing it ends all
}

// startWorker plays all the backlogs that the worker can. It does no rounds unless the test does them.
func startWorker(t *testing.T, s *Store, jobs int, offers ...string) *testWorker {
	t.Helper()
	w := &testWorker{
		WorkerSession: join(t, s, Worker{Jobs: jobs, Offers: offers}),
		started:       make(chan string, 10_000),
		proceed:       make(chan struct{}),
	}
	ctx, cancel := context.WithCancel(t.Context())
	d := testkit.Must(w.StartDispatcher(ctx, w.play))
	var polling sync.WaitGroup
	polling.Go(func() {
		for ctx.Err() == nil {
			if backlogs, err := s.Backlogs(ctx, ""); err == nil {
				d.SetBacklogs(ctx, slices.DeleteFunc(backlogs, func(b Backlog) bool { return !w.CanPlay(b) }))
			}
			time.Sleep(20 * time.Millisecond)
		}
	})
	w.stop = func() {
		cancel()
		polling.Wait()
		d.Stop()
	}
	t.Cleanup(w.stop)
	return w
}

func (w *testWorker) play(ctx context.Context, contest string, k Key) (done bool) {
	w.started <- fmt.Sprintf("%s/%d", contest, k.ID)
	select {
	case <-w.proceed:
		return w.store.SaveResult(ctx, contest, k, Outcome{Verdict: "ok"}, nil) == nil
	case <-ctx.Done():
		return false
	}
}

// nextGame waits for a game to start.
func (w *testWorker) nextGame(t *testing.T) string {
	t.Helper()
	await(t, "a game to start", func() bool { return len(w.started) > 0 })
	return <-w.started
}

// wantNext lets the game in play outlast its turn and the dispatcher's next look at the queues,
// ends it, and checks which game comes next.
func (w *testWorker) wantNext(t *testing.T, want string) {
	t.Helper()
	time.Sleep(turnLength + 2*roundInterval)
	w.proceed <- struct{}{}
	if got := w.nextGame(t); got != want {
		t.Errorf("got the game %s next, want %s", got, want)
	}
}

func gamesLeft(t testing.TB, s *Store, contest string) int {
	return Left(testkit.Must(s.Backlogs(t.Context(), contest)))
}

func countJobs(t testing.TB, s *Store, where string) int {
	return testkit.Must(one(t.Context(), s.View, oneColumn[int], "SELECT COUNT(*) FROM river_job WHERE "+where))
}

// onEachStore runs a test beside others, since most of its time is spent waiting.
func onEachStore(t *testing.T, test func(t *testing.T, s *Store)) {
	t.Parallel()
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		t.Parallel()
		test(t, open(t, address))
	})
}

func TestASmallContestDoesNotWaitBehindALargeOne(t *testing.T) {
	onEachStore(t, func(t *testing.T, s *Store) {
		addContest(t, s, "large")
		addGames(t, s, "large", "py", Counts, 1, 100)
		addGames(t, s, "large", "lua", Counts, 101, 200)
		w := startWorker(t, s, 1, "py", "lua")
		w.nextGame(t)

		addContest(t, s, "small")
		addGames(t, s, "small", "py", Counts, 1, 1)
		w.wantNext(t, "small/1")
	})
}

func TestAnAppealGoesBeforeItsContestsOtherGames(t *testing.T) {
	onEachStore(t, func(t *testing.T, s *Store) {
		addContest(t, s, "cup")
		addGames(t, s, "cup", "", Counts, 1, 100)
		w := startWorker(t, s, 1)
		w.nextGame(t)

		addGames(t, s, "cup", "", Proposed, 101, 101)
		w.wantNext(t, "cup/101")
	})
}

func TestContestsGetEqualNumbersOfLanes(t *testing.T) {
	onEachStore(t, func(t *testing.T, s *Store) {
		addContest(t, s, "a")
		addGames(t, s, "a", "", Counts, 1, 10)
		addGames(t, s, "a", "py", Counts, 11, 20)
		addGames(t, s, "a", "lua", Counts, 21, 30)
		addContest(t, s, "b")
		addGames(t, s, "b", "", Counts, 1, 10)
		w := startWorker(t, s, 4, "py", "lua")

		var contests []string
		for range 4 {
			contests = append(contests, w.nextGame(t)[:1])
		}
		slices.Sort(contests)
		if want := []string{"a", "a", "b", "b"}; !slices.Equal(contests, want) {
			t.Errorf("got games of %v in play, want %v", contests, want)
		}
		// Any more would be kept from other workers.
		if got := countJobs(t, s, "state = 'running'"); got != 4 {
			t.Errorf("the worker holds %d jobs, want 4", got)
		}
	})
}

func TestWorkersPlayEachGameOnceAndOnlyIfTheyMeetItsNeeds(t *testing.T) {
	onEachStore(t, func(t *testing.T, s *Store) {
		addContest(t, s, "cup")
		addGames(t, s, "cup", "", Counts, 1, 20)
		addGames(t, s, "cup", "py", Counts, 21, 40)
		addGames(t, s, "cup", Needs("py", "lua"), Counts, 41, 60)

		python := startWorker(t, s, 2, "py")
		close(python.proceed)
		await(t, "the games that need no Lua", func() bool { return gamesLeft(t, s, "cup") <= 20 })
		time.Sleep(turnLength)
		python.stop()
		if got := len(python.started); got != 40 {
			t.Errorf("the worker without Lua started %d games, want 40", got)
		}

		first := startWorker(t, s, 2, "py", "lua")
		second := startWorker(t, s, 2, "py", "lua")
		close(first.proceed)
		close(second.proceed)
		await(t, "the other games", func() bool { return gamesLeft(t, s, "cup") == 0 })
		if got := len(first.started) + len(second.started); got != 20 {
			t.Errorf("the workers with Lua started %d games, want 20", got)
		}
	})
}

func TestAWorkerThatStopsHandsItsGameBack(t *testing.T) {
	onEachStore(t, func(t *testing.T, s *Store) {
		addContest(t, s, "cup")
		addGames(t, s, "cup", "", Counts, 1, 1)
		w := startWorker(t, s, 1)
		w.nextGame(t)
		w.stop()
		if got := countJobs(t, s, "state = 'available'"); got != 1 {
			t.Errorf("got %d available jobs, want 1", got)
		}
	})
}

func TestALeaderIsElectedAndDeletesFinishedJobs(t *testing.T) {
	onEachStore(t, func(t *testing.T, s *Store) {
		addContest(t, s, "cup")
		addGames(t, s, "cup", "", Counts, 1, 5)
		first := startWorker(t, s, 1)
		close(first.proceed)
		await(t, "the jobs' end", func() bool { return countJobs(t, s, "state <> 'completed'") == 0 })
		first.stop()

		// A new leader cleans at once, so the test need not wait for the old one's next sweep.
		time.Sleep(finishedJobRetention)
		startWorker(t, s, 1)
		await(t, "the jobs' deletion", func() bool { return countJobs(t, s, "true") == 0 })
	})
}

func TestDeletingAContestDeletesOnlyItsJobs(t *testing.T) {
	onEachStore(t, func(t *testing.T, s *Store) {
		addContest(t, s, "kept")
		addGames(t, s, "kept", "py", Counts, 1, 3)
		addContest(t, s, "deleted")
		addGames(t, s, "deleted", "py", Counts, 1, 2100) // more than a batch
		addGames(t, s, "deleted", "", Counts, 2101, 2105)
		must(t, s.DeleteContest(t.Context(), "deleted"))

		games := testkit.Must(one(t.Context(), s.View, oneColumn[int], "SELECT COUNT(*) FROM games"))
		if jobs := countJobs(t, s, "true"); jobs != 3 || games != 3 {
			t.Errorf("got %d jobs and %d games left, want 3 and 3", jobs, games)
		}
	})
}
