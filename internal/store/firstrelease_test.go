package store

import (
	"os"
	"os/exec"
	"testing"

	"github.com/riverqueue/river"

	"turnir/internal/testkit"
)

// restoreFirstRelease puts at the address what the first release stored. Four games of its contest autumn
// are in the queue. Two are then made to look as if they were in play when their worker was killed.
func restoreFirstRelease(t *testing.T, address string) {
	const stored = "../../cmd/turnir/testdata/frozen/1/stored/"
	old := &Store{}
	attemptedBy := `jsonb('["KILLED"]')`
	if IsPostgres(address) {
		testkit.Need(t, "psql")
		psql := exec.Command("psql", "--set=ON_ERROR_STOP=1", "--file="+stored+"postgres/dump.sql", address)
		if said, err := psql.CombinedOutput(); err != nil {
			t.Fatalf("psql: %v\n%s", err, said)
		}
		must(t, old.openPostgres(address))
		attemptedBy = `'{KILLED}'`
	} else {
		must(t, os.WriteFile(address, testkit.Must(os.ReadFile(stored+"sqlite/turnir.db")), 0o600))
		must(t, old.openSQLite(address))
	}
	defer old.Close()
	testkit.Must(old.writer.ExecContext(t.Context(),
		"UPDATE river_job SET state = 'running', attempted_at = created_at, attempted_by = "+attemptedBy+
			" WHERE id IN (SELECT id FROM river_job WHERE state = 'available' ORDER BY id LIMIT 2)"))
}

func TestTheFirstReleasesQueuedGamesAreFinished(t *testing.T) {
	const queued = 4
	t.Parallel()
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		restoreFirstRelease(t, address)
		must(t, open(t, address).Close())
		s := open(t, address) // a second opening must not queue them a second time

		if got := gamesLeft(t, s, ""); got != queued {
			t.Fatalf("got %d games waiting, want %d", got, queued)
		}
		if got := countJobs(t, s, "state = 'available'"); got != queued {
			t.Errorf("got %d available jobs, want %d", got, queued)
		}
		w := startWorker(t, s, 2)
		close(w.proceed)
		await(t, "the games", func() bool { return gamesLeft(t, s, "") == 0 })
		if got := len(w.started); got != queued {
			t.Errorf("got %d games started, want %d", got, queued)
		}
	})
}

func TestTheFirstReleasesHeartbeatIsToldOfTheUpgrade(t *testing.T) {
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		_, err := open(t, address).writer.ExecContext(t.Context(), `INSERT INTO workers
			(id, machine, pid, jobs, offers, beat, site) VALUES ('A', 'm', 1, 1, '', 1, 0)
			ON CONFLICT (id) DO UPDATE SET beat = 2`)
		wantError(t, "the heartbeat", err, "a newer turnir has upgraded this database, so run that one")
	})
}

// firstReleaseJob is that release's job for a game with no needs.
type firstReleaseJob struct{ Key }

func (firstReleaseJob) Kind() string { return "game:" }

func TestWhatTheFirstReleaseWritesAfterTheUpgradeIsKept(t *testing.T) {
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		ctx := t.Context()
		old := open(t, address)
		addContest(t, old, "c")
		execSQL(t, old, `INSERT INTO users (folded, name, full_name, email, phone, category, organiser, unconfirmed)
			VALUES ('ana', 'Ana', '', '', '', '', 0, 1)`)
		execSQL(t, old, `INSERT INTO entries (contest, label, version, counts, uploaded, received, fingerprint,
			need, bot, folder, problem, next_step) VALUES ('c', 'Ana', 1, 0, 1, 0, '', '', '', '', '', 1)`)
		execSQL(t, old, `INSERT INTO games (contest, id, take, standing, slot, a, b, a_version, b_version, needs,
			pending) VALUES ('c', 1, 1, 'counts', 1, 'Ana', '', 1, 0, '', 1)`)
		testkit.Must(old.jobs.Insert(ctx, firstReleaseJob{Key{ID: 1, Attempt: 1}}, &river.InsertOpts{Queue: "c"}))

		must(t, open(t, address).Close())
		s := open(t, address) // a second opening must change nothing

		if testkit.Must(s.User(ctx, "ana")).ID == "" {
			t.Error("the user has no ID")
		}
		if got := testkit.Must(s.Entrants(ctx, "c")); len(got) != 1 || !got[0].Waiting {
			t.Errorf("got the entrants %+v, want Ana with an upload waiting", got)
		}
		if all, ours := countJobs(t, s, "1 = 1"), countJobs(t, s, "kind = 'play_game'"); all != 1 || ours != 1 {
			t.Errorf("got %d jobs, %d of them of our kind, want 1 and 1", all, ours)
		}
	})
}
