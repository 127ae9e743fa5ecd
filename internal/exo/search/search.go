// Package search finds good E-XO moves, by iterative-deepening alpha-beta with
// a transposition table.
package search

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"turnir/internal/exo"
)

// Limits end a search. Zero means no limit.
type Limits struct {
	Deadline time.Time
	Depth    int
}

// A Line is a move with its score and the play that is expected to follow.
type Line struct {
	Moves  exo.Moves // beginning with the move
	Score  Score
	Proven bool // the score's sign is the result with best play
}

// Worth words the line's score, given the number of moves made before it: "+35",
// "draw", or "win in 3" for a win within three moves of the winner's.
func (l Line) Worth(plies int) string {
	switch {
	case !l.Proven && !l.Score.Decisive():
		return fmt.Sprintf("%+d", l.Score)
	case l.Score > 0:
		return fmt.Sprintf("win in %d", (l.Score.LastMove()-plies+1)/2)
	case l.Score < 0:
		return fmt.Sprintf("loss in %d", (l.Score.LastMove()-plies)/2)
	}
	return "draw"
}

// A Result is what a search found.
type Result struct {
	Lines []Line // the best first
	Depth int    // the last that was searched in full
	Nodes uint64
}

type searcher struct {
	ctx      context.Context
	limits   Limits
	position position
	table    *table
	history  [2][exo.Columns][exo.Rows]int
	nodes    uint64
	stopped  bool
}

var spareTables = sync.Pool{New: func() any { return new(table) }}

// Best returns the best move after moves, which must not end the game, as the
// result's only line. It stops as soon as it has a proof, and the move then
// depends on the position alone.
func Best(ctx context.Context, moves exo.Moves, limits Limits) Result {
	result := run(ctx, moves, limits, false)
	result.Lines = result.Lines[:1]
	return result
}

// All is like [Best], but returns a line for every legal move.
func All(ctx context.Context, moves exo.Moves, limits Limits) Result {
	return run(ctx, moves, limits, true)
}

func run(ctx context.Context, moves exo.Moves, limits Limits, all bool) Result {
	s := &searcher{ctx: ctx, limits: limits, position: newPosition(moves), table: spareTables.Get().(*table)}
	defer spareTables.Put(s.table)
	s.table.forget()

	lines := s.firstLook()
	result := Result{Lines: lines}
	for depth := 1; !settled(lines, all) && (limits.Depth == 0 || depth <= limits.Depth); depth++ {
		if all {
			s.scoreAll(lines, depth)
		} else {
			s.scoreBest(lines, depth)
		}
		if s.poll(); s.stopped {
			break
		}
		result.Depth = depth
	}
	if all {
		sortLines(lines)
	}
	result.Nodes = s.nodes
	return result
}

func (s *searcher) poll() {
	s.stopped = s.ctx.Err() != nil || !s.limits.Deadline.IsZero() && time.Now().After(s.limits.Deadline)
}

func sortLines(lines []Line) {
	slices.SortStableFunc(lines, func(a, b Line) int { return int(b.Score - a.Score) })
}

// firstLook scores every move without searching, so that there is always a
// sound move to make, however soon time runs out.
func (s *searcher) firstLook() (lines []Line) {
	p := &s.position
	safe, _ := p.safeMoves()
	for c := range exo.Column(exo.Columns) {
		line := Line{Moves: exo.Moves{c}, Proven: true}
		switch {
		case p.heights[c] == exo.Rows:
			continue
		case p.wins().Meets(columnCells[c]):
			line.Score = winOnMove(p.plies + 1)
		case !safe.Meets(columnCells[c]):
			line.Score = -winOnMove(p.plies + 2)
		default:
			line.Score, line.Proven = Score(p.gain(c)), false
		}
		lines = append(lines, line)
	}
	sortLines(lines)
	return lines
}

// settled reports whether deeper search could change nothing that is wanted.
func settled(lines []Line, all bool) bool {
	if !all {
		return lines[0].Proven || len(lines) == 1 || lines[1].Proven // all the others lose at once
	}
	return !slices.ContainsFunc(lines, func(l Line) bool { return !l.Proven })
}

// scoreBest brings the best line to the front. If time runs out, a line that
// has already beaten the old best stays there.
func (s *searcher) scoreBest(lines []Line, depth int) {
	alpha := Score(-infinity)
	for i, line := range lines {
		if line.Proven {
			continue // it loses at once
		}
		c := line.Moves[0]
		score := alpha + 1
		if i > 0 {
			score = s.try(c, depth-1, alpha, alpha+1)
		}
		if score > alpha {
			score = s.try(c, depth-1, alpha, infinity)
		}
		if s.stopped {
			if alpha < -maxEstimate {
				lines[0], lines[i] = line, lines[0] // better a doubt than a sure loss
			}
			return
		}
		if score > alpha {
			alpha = score
			copy(lines[1:], lines[:i])
			lines[0] = Line{Moves: s.expected(c), Score: score}
		}
		if alpha > maxEstimate {
			break
		}
	}
	lines[0].Proven = s.proves(alpha, depth)
}

func (s *searcher) scoreAll(lines []Line, depth int) {
	for i, line := range lines {
		if line.Proven {
			continue
		}
		score := s.try(line.Moves[0], depth-1, -infinity, infinity)
		if s.stopped {
			return
		}
		lines[i] = Line{s.expected(line.Moves[0]), score, s.proves(score, depth)}
	}
}

func (s *searcher) proves(score Score, depth int) bool {
	return score.Decisive() || depth >= s.position.empties()
}

// expected follows the table's best moves from c on.
func (s *searcher) expected(c exo.Column) exo.Moves {
	p := s.position
	for line := (exo.Moves{c}); ; line = append(line, c) {
		p.play(c)
		if wins := p.wins(); !wins.Empty() {
			return append(line, wins.FirstColumn())
		}
		moves, forced := p.safeMoves()
		switch e, found := s.table.slot(p.key()); {
		case p.empties() == 0:
			return line
		case forced:
			c = p.playable().And(p.threats[p.turn().Other()]).FirstColumn()
		case moves.Empty():
			c = p.playable().FirstColumn()
		case found && e.move != noMove && moves.Meets(columnCells[e.move]):
			c = e.move
		default:
			return line
		}
	}
}
