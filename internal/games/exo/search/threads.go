package search

import (
	"context"
	"sync"

	"turnir/internal/games/exo"
)

// Search searches the position after moves, which must not end the game. It stops at a proof.
// If every move loses, the line is the one whose loss was the hardest to find.
//
// Further threads search the same position at other depths, and help only through the table. That is lazy SMP.
func (s *Searcher) Search(ctx context.Context, moves exo.Moves, limits Limits) Result {
	s.table.age++
	if limits.Threads <= 1 {
		return s.deepen(ctx, moves, limits, 1)
	}
	s.table.share()
	for len(s.helpers) < limits.Threads-1 {
		s.helpers = append(s.helpers, &Searcher{network: s.network})
	}
	helpers := s.helpers[:limits.Threads-1]
	helping, stop := context.WithCancel(ctx)
	var all sync.WaitGroup
	for i, helper := range helpers {
		helper.Without, helper.table = s.Without, s.table
		all.Go(func() { helper.deepen(helping, moves, Limits{Columns: limits.Columns}, 2-i%2) })
	}
	result := s.deepen(ctx, moves, limits, 1)
	stop()
	all.Wait()
	for _, helper := range helpers {
		result.Nodes += helper.nodes
	}
	return result
}
