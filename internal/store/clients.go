package store

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

// finishedJobRetention is short because a finished job is of no use: its result is in the table of games.
const finishedJobRetention = time.Second

// A PlayFunc plays an attempt and stores what came of it. If it reports that the attempt is
// not done with, the attempt goes back in its queue.
type PlayFunc func(ctx context.Context, contest string, k Key) (done bool)

// gameWorker is the River worker for a [gameJob].
type gameWorker struct {
	river.WorkerDefaults[gameJob]
	session *WorkerSession
	play    PlayFunc
}

// Work implements [river.Worker].
func (w *gameWorker) Work(ctx context.Context, job *river.Job[gameJob]) error {
	w.session.activeJobs.Store(job.ID, true)
	defer w.session.activeJobs.Delete(job.ID)
	if w.play(ctx, job.Args.Contest, job.Args.Key) {
		return nil
	}
	return river.JobSnooze(0) // unlike an error, this does not count against the job
}

// clientID names one of a worker's River clients. A worker's ID has no hyphen.
func clientID(worker, role string) string { return worker + "-" + role }

func workerOfClient(clientID string) string {
	worker, _, _ := strings.Cut(clientID, "-")
	return worker
}

// clientConfig returns the settings that all of a worker's River clients share.
func (w *WorkerSession) clientConfig(role string, play PlayFunc) *river.Config {
	workers := river.NewWorkers()
	river.AddWorker(workers, &gameWorker{session: w, play: play})
	return &river.Config{
		ID:         clientID(w.ID, role),
		Workers:    workers,
		JobTimeout: -1, // the referee has the clocks
		PollOnly:   true,
		Logger:     discardLogger,
	}
}

// newMaintenanceClient returns the client with which a worker stands for election. River's leader
// deletes finished jobs, old queues and SQLite's notifications, and finalises abandoned jobs.
func (w *WorkerSession) newMaintenanceClient(play PlayFunc) (*river.Client[*sql.Tx], error) {
	config := w.clientConfig("maintenance", play)
	// River starts no client without a queue. This one stays empty.
	config.Queues = map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: 1, FetchPollInterval: time.Hour}}
	config.CompletedJobRetentionPeriod = finishedJobRetention
	config.CancelledJobRetentionPeriod = finishedJobRetention
	if !w.store.postgres {
		config.ReindexerSchedule = river.NeverSchedule() // in SQLite it would block every other writer
	}
	return river.NewClient(w.store.driver, config)
}

// newLaneClient returns a client that plays the games of one queue, one at a time. It calls
// onEmpty whenever it finds no job to fetch.
func (w *WorkerSession) newLaneClient(
	lane int, queue string, play PlayFunc, onEmpty func(),
) (*river.Client[*sql.Tx], error) {
	config := w.clientConfig(fmt.Sprint("lane", lane), play)
	config.Queues = map[string]river.QueueConfig{queue: {MaxWorkers: 1}}
	config.FetchCooldown = river.FetchCooldownMin // the default would allow only ten games a second
	config.LeaderElectionDisabled = true          // it lasts one turn; the maintenance client stands instead
	watchFetches := func(_ context.Context, params *rivertype.HookMetricEmitParams) {
		fetched, ok := params.Metric.(*rivertype.JobGetAvailableCountMetric)
		if ok && fetched.Count == 0 {
			onEmpty()
		}
	}
	config.Hooks = []rivertype.Hook{river.HookMetricEmitFunc(watchFetches)}
	return river.NewClient(w.store.driver, config)
}

// stopClient stops a client's fetching and waits for its job. Once ctx, with which the client was started,
// is done, River interrupts the job, and the wait is short: a job that is not handed back is abandoned.
func stopClient(ctx context.Context, client *river.Client[*sql.Tx]) {
	_ = client.Stop(ctx) // it fails only if ctx is done
	select {
	case <-client.Stopped():
	case <-time.After(shutdownTimeout):
	}
}
