package store

import (
	"context"
	"crypto/rand"
	"errors"
	"sync"
	"time"
)

const (
	// roundInterval is the time between a worker's rounds. In each it sends a heartbeat and reads the others'.
	roundInterval = 2 * time.Second
	// heartbeatTimeout is how long a worker may send no heartbeat before its games are played again.
	heartbeatTimeout = 14 * time.Second
	// roundsPerScan spaces out the reading of all running jobs, which is the costly part of a round.
	// It is also done whenever a worker is removed, so a dead worker's games do not wait for it.
	roundsPerScan = 5
	// shutdownTimeout is how long a worker that is stopping waits for the database.
	shutdownTimeout = 5 * time.Second
)

// A WorkerSession is this process's time as a listed worker. Every session watches the others'
// heartbeats. That is not left to River's leader, because a dead leader takes up to 21 s to replace.
//
// Mistaking a live worker for a dead one is harmless: its games are played again and count
// once, and its next heartbeat lists it again.
type WorkerSession struct {
	Worker
	store *Store

	// These belong to the rounds, which run one at a time.
	heartbeatsSent int64
	lastHeard      map[string]heartbeat // by worker ID
	suspectJobs    map[int64]bool       // see [WorkerSession.findAbandonedJobs]

	activeJobs sync.Map // the IDs of the jobs that it is working on
}

// A heartbeat is a worker's count, and when we first saw it.
type heartbeat struct {
	count  int64
	seenAt time.Time
}

// Join lists a worker. It takes over at once from any on the same machine whose
// process is gone, so that a lone run that was killed resumes with no wait.
func (s *Store) Join(ctx context.Context, w Worker, isRunning func(pid int) bool) (*WorkerSession, error) {
	w.ID = rand.Text()
	session := &WorkerSession{Worker: w, store: s, lastHeard: map[string]heartbeat{}}
	if err := session.sendHeartbeat(ctx); err != nil {
		return nil, err
	}
	workers, err := s.Workers(ctx)
	if err != nil {
		return nil, err
	}
	var dead []string
	for _, other := range workers {
		if other.Machine == w.Machine && other.ID != w.ID && !isRunning(other.Pid) {
			dead = append(dead, other.ID)
		}
	}
	if err := session.removeDeadWorkers(ctx, dead); err != nil {
		return nil, err
	}
	hasCompany := len(workers) > len(dead)+1
	if len(dead) > 0 && hasCompany {
		s.leaveAbandonedToOthers(ctx)
	}
	return session, nil
}

// KeepAlive does a round at every interval until ctx is done. It fails once the database
// has been upgraded, or out of reach for so long that the others have given this worker up.
func (w *WorkerSession) KeepAlive(ctx context.Context) error {
	lastSuccess := time.Now()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(roundInterval):
		}
		if time.Since(lastSuccess) > heartbeatTimeout+2*roundInterval {
			lastSuccess = time.Now() // this process was suspended, which is not the database's fault
		}
		err := w.round(ctx)
		switch {
		case err == nil:
			lastSuccess = time.Now()
		case errors.Is(err, errUpgraded):
			return err
		case time.Since(lastSuccess) > heartbeatTimeout && ctx.Err() == nil:
			return err
		}
	}
}

// round sends a heartbeat and looks for dead workers. It takes no lock unless it finds something to mend.
func (w *WorkerSession) round(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	if err := w.store.checkVersion(ctx); err != nil {
		return err
	}
	if err := w.sendHeartbeat(ctx); err != nil {
		return err
	}
	workers, err := w.store.Workers(ctx)
	if err != nil {
		return err
	}
	w.noteHeartbeats(workers)
	if dead := w.silentWorkers(); len(dead) > 0 {
		return w.removeDeadWorkers(ctx, dead)
	}
	if w.heartbeatsSent%roundsPerScan == 0 {
		return w.replaceAbandonedJobs(ctx)
	}
	return nil
}

func (w *WorkerSession) sendHeartbeat(ctx context.Context) error {
	w.heartbeatsSent++
	return w.store.putWorker(ctx, w.Worker, w.heartbeatsSent)
}

// noteHeartbeats records when each count last changed, and forgets the workers who are no longer listed.
func (w *WorkerSession) noteHeartbeats(workers []Worker) {
	heard := make(map[string]heartbeat, len(workers))
	for _, other := range workers {
		last, known := w.lastHeard[other.ID]
		if !known || last.count != other.heartbeats {
			last = heartbeat{count: other.heartbeats, seenAt: time.Now()}
		}
		heard[other.ID] = last
	}
	w.lastHeard = heard
}

// silentWorkers returns the IDs of those whose heartbeats have stopped.
func (w *WorkerSession) silentWorkers() []string {
	var silent []string
	for id, last := range w.lastHeard {
		if time.Since(last.seenAt) > heartbeatTimeout {
			silent = append(silent, id)
		}
	}
	return silent
}

// removeDeadWorkers takes workers off the list, and queues again the games of all who are not on it.
func (w *WorkerSession) removeDeadWorkers(ctx context.Context, ids []string) error {
	for _, id := range ids {
		err := w.store.Update(ctx, func(tx Tx) error {
			return tx.exec(ctx, "DELETE FROM workers WHERE id = $1", id)
		})
		if err != nil {
			return err
		}
	}
	return w.replaceAbandonedJobs(ctx)
}

// Leave ends the session. Call it after [WorkerSession.KeepAlive] has returned.
func (w *WorkerSession) Leave(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	_ = w.removeDeadWorkers(ctx, []string{w.ID}) // if it fails, the others will miss its heartbeats
}
