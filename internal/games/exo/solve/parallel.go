package solve

import (
	"context"
	"sync"
	"sync/atomic"
)

// busyNodes counts the threads that are searching each position, by a hash. A false match only changes an order.
type busyNodes [1 << 14]atomic.Int32

func (s *searcher[S]) threadsAt(n *node[S]) *atomic.Int32 {
	hash := n.filled.Lo*0x9E3779B97F4A7C15 + n.filled.Hi
	for w := range len(n.open[mover]) {
		hash = (hash ^ n.open[mover][w]) * 0xD6E8FEB86659FD93
	}
	return &s.busy[hash>>32%uint64(len(s.busy))]
}

func (s *searcher[S]) markBusy(n *node[S], change int32) {
	if s.busy != nil {
		s.threadsAt(n).Add(change)
	}
}

func (s *searcher[S]) isBusy(n *node[S]) bool { return s.busy != nil && s.threadsAt(n).Load() > 0 }

// A team is searchers that all work on the same question, and share a table. Each avoids the
// positions that another is in, as in Weill's ABDADA, and the first to finish has the answer.
type team[S lineSet] struct {
	*searcher[S]
	helpers []*searcher[S]
}

func (s *searcher[S]) withThreads(root *board, threads int) prover {
	s.table.share()
	s.busy = new(busyNodes)
	t := team[S]{searcher: s}
	for range threads - 1 {
		helper := newSearcher(root, s.table)
		helper.busy = s.busy
		t.helpers = append(t.helpers, helper)
	}
	return t
}

func (t team[S]) prove(ctx context.Context, b *board, goal Value) (bool, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var first sync.Once
	var reached bool
	var err error
	var all sync.WaitGroup
	for _, s := range append([]*searcher[S]{t.searcher}, t.helpers...) {
		all.Go(func() {
			ownReached, ownErr := s.prove(ctx, b, goal)
			first.Do(func() { reached, err = ownReached, ownErr })
			stop()
		})
	}
	all.Wait()
	return reached, err
}

func (t team[S]) nodeCount() uint64 {
	nodes := t.nodes
	for _, helper := range t.helpers {
		nodes += helper.nodes
	}
	return nodes
}
