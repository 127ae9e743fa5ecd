package store

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

const (
	// turnLength is how long a lane fetches from one queue before it chooses again. The game that
	// is then in play is finished first. Short games share the few statements that a turn costs.
	turnLength = time.Second
	// emptyQueueDelay is how long a queue is passed over after it was found empty.
	emptyQueueDelay = time.Second
)

// A Dispatcher shares a worker's lanes among queues. A lane plays one game at a time.
//
// River limits the jobs of each queue, but not their total. One client on all the queues would fetch
// a full load from each, and hold games that idle workers could play. So each lane takes turns
// instead: it chooses a queue, and runs a client on that queue alone.
type Dispatcher struct {
	session *WorkerSession
	play    PlayFunc
	ctx     context.Context //nolint:containedctx // turns start from the ends of other turns, with no caller
	cancel  context.CancelFunc
	running sync.WaitGroup

	lastAbandonedCheck time.Time // used only by SetBacklogs

	mu     sync.Mutex
	queues map[string]*queueState // by name
	lanes  []*turn                // nil for a lane that is free
	turns  int64                  // how many have started
}

// A queueState is what a dispatcher knows of a queue.
type queueState struct {
	Backlog
	name         string
	hasAbandoned bool      // the game of a dead worker is waiting in it
	lastTurn     int64     // the number of its latest turn, or 0
	emptyAt      time.Time // when it was last found empty
}

// A turn is the time that a lane spends on one queue.
type turn struct {
	queue     *queueState
	interrupt context.CancelFunc
}

// StartDispatcher gets the worker ready to play, and enters it in River's election of a leader.
// It plays nothing until it is given backlogs.
func (w *WorkerSession) StartDispatcher(ctx context.Context, play PlayFunc) (*Dispatcher, error) {
	maintenance, err := w.newMaintenanceClient(play)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	if err := maintenance.Start(ctx); err != nil {
		err = w.store.fail(ctx, err)
		cancel()
		return nil, err
	}
	d := &Dispatcher{session: w, play: play, ctx: ctx, cancel: cancel, lanes: make([]*turn, w.Jobs)}
	d.running.Go(func() {
		<-ctx.Done()
		stopClient(ctx, maintenance)
	})
	return d, nil
}

// Stop interrupts the games in play, which go back in their queues, and waits for them.
func (d *Dispatcher) Stop() {
	d.cancel()
	d.running.Wait()
}

// SetBacklogs says which games to play from now on, and interrupts any others that are in play.
// Call it regularly, from one goroutine: it is also what makes an idle lane look at the queues again.
func (d *Dispatcher) SetBacklogs(ctx context.Context, backlogs []Backlog) {
	abandoned := d.checkForAbandoned(ctx, backlogs)

	d.mu.Lock()
	defer d.mu.Unlock()
	queues := make(map[string]*queueState, len(backlogs))
	for _, b := range backlogs {
		name := queueName(b.Contest, b.Needs)
		q := d.queues[name]
		if q == nil {
			q = &queueState{name: name}
		}
		q.Backlog = b
		if abandoned[name] {
			q.hasAbandoned = true
		}
		queues[name] = q
	}
	d.queues = queues
	for _, t := range d.lanes {
		if t != nil && queues[t.queue.name] == nil {
			t.interrupt()
		}
	}
	d.fillLanes()
}

// checkForAbandoned returns the names of the queues that hold a dead worker's game. It asks
// once a round at most, and only if there is a choice of queues.
func (d *Dispatcher) checkForAbandoned(ctx context.Context, backlogs []Backlog) map[string]bool {
	if len(backlogs) < 2 || time.Since(d.lastAbandonedCheck) < roundInterval {
		return nil
	}
	d.lastAbandonedCheck = time.Now()
	var queues []string
	for _, b := range backlogs {
		queues = append(queues, queueName(b.Contest, b.Needs))
	}
	params := river.NewJobListParams().States(rivertype.JobStateAvailable).
		Queues(queues...).Priorities(priorityAbandoned)
	found, err := d.session.store.listJobs(ctx, params)
	if err != nil {
		return nil // they are still played, in their queue's turn
	}
	abandoned := map[string]bool{}
	for _, job := range found.Jobs {
		abandoned[job.Queue] = true
	}
	return abandoned
}

// fillLanes starts a turn in each free lane for which there is a queue. The caller holds d.mu.
func (d *Dispatcher) fillLanes() {
	for lane, current := range d.lanes {
		if current != nil {
			continue
		}
		q := d.chooseQueue()
		if q == nil || d.ctx.Err() != nil {
			return
		}
		d.startTurn(lane, q)
	}
}

// chooseQueue returns the queue for the next turn, or nil. Abandoned games come first. Then contests get
// equal numbers of lanes, whatever their sizes, and ties go round-robin. The caller holds d.mu.
func (d *Dispatcher) chooseQueue() *queueState {
	lanesOfQueue := map[string]int{}
	lanesOfContest := map[string]int{}
	for _, t := range d.lanes {
		if t != nil {
			lanesOfQueue[t.queue.name]++
			lanesOfContest[t.queue.Contest]++
		}
	}
	lastTurnOfContest := map[string]int64{}
	for _, q := range d.queues {
		lastTurnOfContest[q.Contest] = max(lastTurnOfContest[q.Contest], q.lastTurn)
	}

	candidates := slices.Collect(maps.Values(d.queues))
	candidates = slices.DeleteFunc(candidates, func(q *queueState) bool {
		return lanesOfQueue[q.name] >= q.Games || time.Since(q.emptyAt) < emptyQueueDelay
	})
	if len(candidates) == 0 {
		return nil
	}
	return slices.MinFunc(candidates, func(a, b *queueState) int {
		return cmp.Or(
			cmp.Compare(boolToInt(b.hasAbandoned), boolToInt(a.hasAbandoned)),
			cmp.Compare(lanesOfContest[a.Contest], lanesOfContest[b.Contest]),
			cmp.Compare(lastTurnOfContest[a.Contest], lastTurnOfContest[b.Contest]),
			cmp.Compare(a.lastTurn, b.lastTurn),
			cmp.Compare(a.name, b.name),
		)
	})
}

// startTurn runs a turn in the background. The caller holds d.mu.
func (d *Dispatcher) startTurn(lane int, q *queueState) {
	ctx, interrupt := context.WithCancel(d.ctx)
	d.lanes[lane] = &turn{queue: q, interrupt: interrupt}
	d.turns++
	q.lastTurn = d.turns
	q.hasAbandoned = false
	d.running.Go(func() {
		defer interrupt()
		hasMore := d.runTurn(ctx, lane, q.name)

		d.mu.Lock()
		defer d.mu.Unlock()
		if !hasMore {
			q.emptyAt = time.Now()
		}
		d.lanes[lane] = nil
		d.fillLanes()
	})
}

// runTurn plays a queue's games for one turn, and reports whether the queue may have more. A client
// that cannot start counts as an empty queue: the session's rounds tell a lost database from a hiccup.
func (d *Dispatcher) runTurn(ctx context.Context, lane int, queue string) (hasMore bool) {
	empty := make(chan struct{})
	onEmpty := sync.OnceFunc(func() { close(empty) })
	client, err := d.session.newLaneClient(lane, queue, d.play, onEmpty)
	if err != nil {
		return false
	}
	if err := client.Start(ctx); err != nil {
		return false
	}
	defer stopClient(ctx, client)
	select {
	case <-time.After(turnLength):
		return true
	case <-empty:
		return false
	case <-ctx.Done():
		return false
	}
}
