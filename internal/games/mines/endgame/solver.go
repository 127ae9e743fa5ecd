package endgame

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"turnir/internal/games/mines/odds"
)

// ErrTooLarge means that a region was not solved within the limits.
var ErrTooLarge = errors.New("too many layouts to solve")

// These keep a solver within some 400 MB.
const (
	maxLayouts      = 1 << 20
	maxTableEntries = 1 << 22
)

// A Solver keeps its memory from one region to the next.
type Solver struct {
	Counter odds.Counter

	board       odds.Board
	probes      []probe
	neighbours  [maxCells]layout // by cell
	linked      [maxCells]layout // by cell: the cells that share a count with it
	safeOutside []layout         // the neighbours of each closed safe cell next to the region
	table       map[uint64]bound // the transposition table, by class.key

	// Stacks. Each step of the search pops what it has pushed.
	layouts []layout
	classes []class
	options []option

	stop    func() bool
	stopped bool
	work    int // layouts visited since stop was last called
}

// A Move is a cell to open.
type Move struct {
	Spot odds.Spot
	// Cost is the [mines.Variant.Cost] of its region, with this move and perfect play after it.
	Cost float64
}

// Best returns the best move in a region that has no safe cell beside it. It
// gives up once stop returns true.
func (s *Solver) Best(b *odds.Board, region Region, stop func() bool) (Move, error) {
	layouts, err := s.prepare(b, region, stop)
	if err != nil {
		return Move{}, err
	}
	hits, best := s.searchMoves(s.newClass(layouts), math.MaxInt)
	if s.stopped {
		return Move{}, ErrTooLarge
	}
	return s.move(best, hits, len(layouts)), nil
}

func (s *Solver) move(p *probe, hits, layouts int) Move {
	return Move{p.spot, s.board.Variant().Cost(float64(hits) / float64(layouts))}
}

// endsAtMine reports whether a layout costs nothing more once a mine is hit in it.
func (s *Solver) endsAtMine() bool { return s.board.Variant().EndsAtMine() }

// Moves is like [Solver.Best], but returns every move, safe ones too, the best first.
func (s *Solver) Moves(b *odds.Board, region Region, stop func() bool) (moves []Move, err error) {
	layouts, err := s.prepare(b, region, stop)
	if err != nil {
		return nil, err
	}
	root := s.newClass(layouts)
	for i := range s.probes {
		p := &s.probes[i]
		hits := s.solveMove(&root, p, p.hits(layouts), math.MaxInt)
		if s.stopped {
			return nil, ErrTooLarge
		}
		moves = append(moves, s.move(p, hits, len(layouts)))
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(a.Cost, b.Cost) })
	return moves, nil
}

// prepare sets the solver up for a region, and returns the region's layouts.
func (s *Solver) prepare(b *odds.Board, region Region, stop func() bool) ([]layout, error) {
	if len(region.Spots) > maxCells || region.Layouts > maxLayouts {
		return nil, ErrTooLarge
	}
	chances, err := s.countAlone(b, region)
	if err != nil {
		return nil, errors.Join(ErrTooLarge, err)
	}
	s.stop = stop
	s.stopped = false
	s.table = map[uint64]bound{}
	bitAt := make([]layout, len(b.Grid()))
	for i, spot := range region.Spots {
		bitAt[spot] = 1 << i
	}
	s.findProbes(bitAt)

	s.layouts = s.layouts[:0]
	var mined []odds.Spot
	for rank := range int(chances.Layouts) {
		mined = s.Counter.Layout(mined[:0], rank)
		var l layout
		for _, spot := range mined {
			l |= bitAt[spot]
		}
		s.layouts = append(s.layouts, l)
		s.addWork(len(region.Spots) * 8)
		if s.stopped {
			return nil, ErrTooLarge
		}
	}
	return s.layouts, nil
}

// findProbes sets up the probes and the sets of cells for the region on s.board. bitAt has each cell's bit, by spot.
func (s *Solver) findProbes(bitAt []layout) {
	s.probes = s.probes[:0]
	s.safeOutside = s.safeOutside[:0]
	s.linked = [maxCells]layout{}
	for spot, square := range s.board.Grid() {
		if square.State == odds.Outside {
			continue
		}
		p := probe{spot: odds.Spot(spot), self: bitAt[spot], knownMine: square.State == odds.Mined}
		for rest := square.Unknowns; rest != 0; rest = rest.Rest() {
			p.neighbours |= bitAt[s.board.Neighbour(p.spot, rest)]
		}
		covered := p.self | p.neighbours
		for rest := covered; rest != 0; rest &= rest - 1 {
			s.linked[firstCell(rest)] |= covered
		}
		if p.self != 0 {
			s.neighbours[firstCell(p.self)] = p.neighbours
		} else if square.State == odds.Safe && p.neighbours != 0 {
			s.safeOutside = append(s.safeOutside, p.neighbours)
		}
		isFatal := p.knownMine && s.endsAtMine()
		if square.State < odds.Opened && covered != 0 && !isFatal {
			s.probes = append(s.probes, p)
		}
	}
}

// addWork counts work, and now and then checks whether the search must stop.
func (s *Solver) addWork(work int) {
	const checkEvery = 1 << 13
	s.work += work
	if s.work < checkEvery {
		return
	}
	s.work = 0
	if !s.stopped {
		s.stopped = s.stop() || len(s.table) > maxTableEntries
	}
}
