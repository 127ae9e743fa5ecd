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
	// turnLength is how long a slot fetches from one queue before it chooses again. The game that
	// is then in play is finished first. Short games share the few statements that a turn costs.
	turnLength = time.Second
	// emptyQueueDelay is how long a queue is passed over after it was found empty.
	emptyQueueDelay = time.Second
)

// A Dispatcher shares a worker's slots among queues. A slot plays one game at a time.
//
// River limits the jobs of each queue, but not their total. One client on all the queues would fetch
// a full load from each, and hold games that idle workers could play. So each slot takes turns
// instead: it chooses a queue, and runs a client on that queue alone.
type Dispatcher struct {
	session *WorkerSession
	play    PlayFunc
	ctx     context.Context //nolint:containedctx // turns start from the ends of other turns, with no caller
	cancel  context.CancelFunc
	running sync.WaitGroup

	lastReplayCheck time.Time // used only by SetBacklogs

	mu     sync.Mutex
	queues map[string]*queueState // by name
	slots  []*turn                // nil for a slot that is free
	turns  int64                  // how many have started
}

// A queueState is what a dispatcher knows of a queue.
type queueState struct {
	Backlog
	name      string
	hasReplay bool      // the game of a dead worker is waiting in it
	lastTurn  int64     // the number of its latest turn, or 0
	emptyAt   time.Time // when it was last found empty
}

// A turn is the time that a slot spends on one queue.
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
	d := &Dispatcher{session: w, play: play, ctx: ctx, cancel: cancel, slots: make([]*turn, w.Jobs)}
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
// Call it regularly, from one goroutine: it is also what makes an idle slot look at the queues again.
func (d *Dispatcher) SetBacklogs(ctx context.Context, backlogs []Backlog) {
	replays := d.checkForReplays(ctx, backlogs)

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
		if replays[name] {
			q.hasReplay = true
		}
		queues[name] = q
	}
	d.queues = queues
	for _, t := range d.slots {
		if t != nil && queues[t.queue.name] == nil {
			t.interrupt()
		}
	}
	d.fillSlots()
}

// checkForReplays returns the names of the queues that hold a dead worker's game. It asks
// once a round at most, and only if there is a choice of queues.
func (d *Dispatcher) checkForReplays(ctx context.Context, backlogs []Backlog) map[string]bool {
	if len(backlogs) < 2 || time.Since(d.lastReplayCheck) < roundInterval {
		return nil
	}
	d.lastReplayCheck = time.Now()
	var queues []string
	for _, b := range backlogs {
		queues = append(queues, queueName(b.Contest, b.Needs))
	}
	params := river.NewJobListParams().States(rivertype.JobStateAvailable).Queues(queues...).Priorities(priorityReplay)
	found, err := d.session.store.listJobs(ctx, params)
	if err != nil {
		return nil // they are still played, in their queue's turn
	}
	replays := map[string]bool{}
	for _, job := range found.Jobs {
		replays[job.Queue] = true
	}
	return replays
}

// fillSlots starts a turn in each free slot for which there is a queue. The caller holds d.mu.
func (d *Dispatcher) fillSlots() {
	for slot, current := range d.slots {
		if current != nil {
			continue
		}
		q := d.chooseQueue()
		if q == nil || d.ctx.Err() != nil {
			return
		}
		d.startTurn(slot, q)
	}
}

// chooseQueue returns the queue for the next turn, or nil. Replays come first. Then contests get
// equal numbers of slots, whatever their sizes, and ties go round-robin. The caller holds d.mu.
func (d *Dispatcher) chooseQueue() *queueState {
	slotsOfQueue := map[string]int{}
	slotsOfContest := map[string]int{}
	for _, t := range d.slots {
		if t != nil {
			slotsOfQueue[t.queue.name]++
			slotsOfContest[t.queue.Contest]++
		}
	}
	lastTurnOfContest := map[string]int64{}
	for _, q := range d.queues {
		lastTurnOfContest[q.Contest] = max(lastTurnOfContest[q.Contest], q.lastTurn)
	}

	candidates := slices.Collect(maps.Values(d.queues))
	candidates = slices.DeleteFunc(candidates, func(q *queueState) bool {
		return slotsOfQueue[q.name] >= q.Games || time.Since(q.emptyAt) < emptyQueueDelay
	})
	if len(candidates) == 0 {
		return nil
	}
	return slices.MinFunc(candidates, func(a, b *queueState) int {
		return cmp.Or(
			cmp.Compare(boolToInt(b.hasReplay), boolToInt(a.hasReplay)),
			cmp.Compare(slotsOfContest[a.Contest], slotsOfContest[b.Contest]),
			cmp.Compare(lastTurnOfContest[a.Contest], lastTurnOfContest[b.Contest]),
			cmp.Compare(a.lastTurn, b.lastTurn),
			cmp.Compare(a.name, b.name),
		)
	})
}

// startTurn runs a turn in the background. The caller holds d.mu.
func (d *Dispatcher) startTurn(slot int, q *queueState) {
	ctx, interrupt := context.WithCancel(d.ctx)
	d.slots[slot] = &turn{queue: q, interrupt: interrupt}
	d.turns++
	q.lastTurn = d.turns
	q.hasReplay = false
	d.running.Go(func() {
		defer interrupt()
		hasMore := d.runTurn(ctx, slot, q.name)

		d.mu.Lock()
		defer d.mu.Unlock()
		if !hasMore {
			q.emptyAt = time.Now()
		}
		d.slots[slot] = nil
		d.fillSlots()
	})
}

// runTurn plays a queue's games for one turn, and reports whether the queue may have more. A client
// that cannot start counts as an empty queue: the session's rounds tell a lost database from a hiccup.
func (d *Dispatcher) runTurn(ctx context.Context, slot int, queue string) (hasMore bool) {
	empty := make(chan struct{})
	onEmpty := sync.OnceFunc(func() { close(empty) })
	client, err := d.session.newSlotClient(slot, queue, d.play, onEmpty)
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
