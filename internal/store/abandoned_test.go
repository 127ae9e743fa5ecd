package store

import (
	"fmt"
	"testing"
	"time"

	"turnir/internal/testkit"
)

// markRunning makes a game's job look as if a worker had fetched it.
func markRunning(t *testing.T, s *Store, gameID int, w *WorkerSession) {
	t.Helper()
	client := clientID(w.ID, "slot0")
	attemptedBy := fmt.Sprintf(`jsonb('["%s"]')`, client)
	if s.postgres {
		attemptedBy = fmt.Sprintf(`'{%s}'`, client)
	}
	execSQL(t, s, "UPDATE river_job SET state = 'running', attempt = 1, attempted_at = created_at, attempted_by = "+
		attemptedBy+" WHERE CAST(args ->> 'id' AS INTEGER) = $1", gameID)
}

func wantReplays(t *testing.T, s *Store, when string, want int) {
	t.Helper()
	if got := countJobs(t, s, fmt.Sprint("priority = ", priorityAbandoned)); got != want {
		t.Errorf("%s: got %d games queued again, want %d", when, got, want)
	}
}

func TestADeadWorkersGameIsQueuedAgainOnce(t *testing.T) {
	onEachStore(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		addContest(t, s, "cup")
		addGames(t, s, "cup", "", Counts, 1, 3)
		dead := join(t, s, Worker{})
		first := join(t, s, Worker{})
		second := join(t, s, Worker{})
		markRunning(t, s, 1, dead)
		markRunning(t, s, 2, dead)
		// It died after it stored this result, and before River noted the job's end.
		must(t, s.SaveResult(ctx, "cup", Key{ID: 2, Attempt: 1}, Outcome{Verdict: "ok"}, nil))

		must(t, first.round(ctx))
		wantReplays(t, s, "before the timeout", 0)

		last := first.lastHeard[dead.ID]
		last.seenAt = last.seenAt.Add(-heartbeatTimeout)
		first.lastHeard[dead.ID] = last
		must(t, first.round(ctx))
		wantReplays(t, s, "after the timeout", 1)
		if got := len(testkit.Must(s.Workers(ctx))); got != 2 {
			t.Errorf("got %d workers listed, want 2", got)
		}

		must(t, second.replaceAbandonedJobs(ctx))
		wantReplays(t, s, "after another worker's scan", 1)
	})
}

func TestADeadWorkersGameGoesBeforeThoseOfOtherQueues(t *testing.T) {
	onEachStore(t, func(t *testing.T, s *Store) {
		addContest(t, s, "a")
		addGames(t, s, "a", "", Counts, 1, 10)
		addContest(t, s, "b")
		addGames(t, s, "b", "", Counts, 11, 20)
		dead := join(t, s, Worker{})
		markRunning(t, s, 9, dead)
		w := startWorker(t, s, 1)
		if got := w.nextGame(t); got != "a/1" {
			t.Fatalf("got the game %s first, want a/1", got)
		}

		must(t, w.removeDeadWorkers(t.Context(), []string{dead.ID}))
		w.wantNext(t, "a/9") // it would otherwise be b's turn
	})
}

func TestAWorkerTakenForDeadGivesUpItsJobAndTheGameIsPlayed(t *testing.T) {
	onEachStore(t, func(t *testing.T, s *Store) {
		addContest(t, s, "cup")
		addGames(t, s, "cup", "", Counts, 1, 1)
		w := startWorker(t, s, 1)
		w.nextGame(t)

		other := join(t, s, Worker{})
		must(t, other.removeDeadWorkers(t.Context(), []string{w.ID}))
		must(t, w.round(t.Context()))
		w.nextGame(t) // its only slot is free, so River has cancelled the old job
		close(w.proceed)
		await(t, "the result", func() bool { return gamesLeft(t, s, "cup") == 0 })
		time.Sleep(turnLength)
		if got := len(w.started); got != 0 {
			t.Errorf("the game was started %d more times, want 0", got)
		}
	})
}

func TestOurOwnJobIsReplacedIfTwoScansFindItIdle(t *testing.T) {
	onEachStore(t, func(t *testing.T, s *Store) {
		addContest(t, s, "cup")
		addGames(t, s, "cup", "", Counts, 1, 2)
		w := join(t, s, Worker{})
		markRunning(t, s, 1, w)
		markRunning(t, s, 2, w)
		w.activeJobs.Store(int64(2), true)

		for scan, want := range []int{0, 1, 1} {
			must(t, w.replaceAbandonedJobs(t.Context()))
			wantReplays(t, s, fmt.Sprint("after scan ", scan+1), want)
		}
	})
}

func TestARestartedWorkerLetsOthersTakeItsGameFirst(t *testing.T) {
	onEachStore(t, func(t *testing.T, s *Store) {
		const deadPid = 1
		addContest(t, s, "cup")
		addGames(t, s, "cup", "", Counts, 1, 1)
		join(t, s, Worker{Machine: "other"})
		markRunning(t, s, 1, join(t, s, Worker{Machine: "here", Pid: deadPid}))

		began := time.Now()
		isRunning := func(pid int) bool { return pid != deadPid }
		testkit.Must(s.Join(t.Context(), Worker{Machine: "here", Pid: 2}, isRunning))
		if waited := time.Since(began); waited < headStart {
			t.Errorf("it has waited %v for the other worker, want at least %v", waited, headStart)
		}
		wantReplays(t, s, "after the restart", 1)
	})
}
