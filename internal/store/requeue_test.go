package store

import (
	"os"
	"os/exec"
	"testing"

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
	execSQL(t, old, "UPDATE river_job SET state = 'running', attempted_at = created_at, attempted_by = "+attemptedBy+
		" WHERE id IN (SELECT id FROM river_job WHERE state = 'available' ORDER BY id LIMIT 2)")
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
