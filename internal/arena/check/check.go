// Package check plays a bot in a few short games that are chosen to bring out a
// beginner's usual mistakes.
package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"turnir/internal/arena"
	"turnir/internal/bot"
	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/engine"
	"turnir/internal/games/mines"
	"turnir/internal/units"
)

// A Trial is one game of a check.
type Trial struct {
	What    string       `json:"what"`
	Verdict game.Verdict `json:"verdict"`
	Detail  string       `json:"detail"`
	Name    string       `json:"name"`
	// Undecided is set if the verdict is a timeout only by the check's own patience.
	Undecided bool `json:"undecided,omitempty"`
	// Calls is the transcript of a kit's player, as the calls of its methods.
	Calls string `json:"calls,omitempty"`
	game.Log
}

// Limits are what the contest holds a bot to.
type Limits struct {
	CPU    time.Duration // for a game of Mines
	Move   time.Duration // for a move of E-XO; zero for no clock
	Grace  time.Duration
	Memory int64
	// Whole makes the check play each game to its end, however long that takes.
	Whole bool
}

// ToldCPU returns the time that a bot is told it has for a game.
func (l Limits) ToldCPU() time.Duration {
	if l.Whole {
		return l.CPU
	}
	return min(l.CPU, briefCPU)
}

// ToldMove returns the time that a bot is told it has for a move.
func (l Limits) ToldMove() time.Duration {
	if l.Whole {
		return l.Move
	}
	return min(cmp.Or(l.Move, exo.DefaultMoveTime), exo.DefaultMoveTime)
}

// Run plays the trials of a game until one is lost by a fault, which is then the last.
func Run(ctx context.Context, name string, b game.Bot, limits Limits, notify func(string)) (trials []Trial, err error) {
	plan := exoTrials
	if name == mines.Name {
		plan = minesTrials
	}
	brief := &Brief{Bot: b, Limits: limits}
	for _, fixture := range plan(brief) {
		t := Trial{What: fixture.what, Verdict: game.OK}
		fault, err := arena.Play(ctx, fixture, notify)
		if errors.Is(err, ErrBrokenOff) {
			t.What += fmt.Sprintf(" (broken off after %s of play, to keep the check short)", units.Duration(brief.Report.CPU))
		} else if err != nil {
			return trials, err
		}
		if fault.Verdict == "" || fault.Verdict == game.OK {
			fault = *cmp.Or(brief.Report.Afterwards, &game.Fault{Verdict: game.OK})
		}
		t.Verdict, t.Detail, t.Undecided = fault.Verdict, fault.Detail, brief.Undecided != ""
		t.Name, t.Log = brief.Report.Name, brief.Report.Log
		if p := bot.ProgramOf(b); p != nil && p.Kind == entry.Kit && t.Verdict != game.OK {
			t.Calls = bot.MethodCalls(t.Transcript, p.Kit.MethodNames())
		}
		trials = append(trials, t)
		if t.Verdict != game.OK {
			break
		}
	}
	return trials, nil
}

// A fixture is the game of a trial. Its record is only how it ended.
type fixture struct {
	what string
	play func(context.Context) (game.Fault, error)
}

func (f fixture) Play(ctx context.Context) (game.Fault, error) { return f.play(ctx) }

// minesTrials has a wide field and a tall one, on one of which swapped coordinates
// leave the field.
func minesTrials(b *Brief) (trials []fixture) {
	for _, shape := range []mines.Shape{
		{Width: 8, Height: 3, Mines: 4}, {Width: 3, Height: 8, Mines: 4}, {Width: 9, Height: 9, Mines: 10}, {Width: 6, Height: 5, Mines: 20},
	} {
		f := mines.Fixture{
			Field: mines.Generate(shape, "1", 1), Bot: b,
			Conditions: mines.Conditions{CPU: b.Limits.ToldCPU(), Memory: b.Limits.Memory},
		}
		what := fmt.Sprintf("a field %d wide and %d high, with %d mines", shape.Width, shape.Height, shape.Mines)
		trials = append(trials, fixture{what, func(ctx context.Context) (game.Fault, error) {
			r, err := f.Play(ctx)
			if err != nil {
				return game.Fault{}, err
			}
			return game.Fault{Verdict: r.Verdict, Detail: r.Detail}, nil
		}})
	}
	return trials
}

// exoTrials begin with boards on which only an outer column is open, where a bot that
// counts from 0 or overlooks a full column must go wrong.
func exoTrials(b *Brief) (trials []fixture) {
	opponent := bot.BuiltIn(game.Greedy, engine.BuiltIns()[game.Greedy])
	for _, t := range []struct {
		what    string
		side    exo.Side
		opening exo.Moves
	}{
		{"a board with only column 1 open", exo.A, fillAllBut(0)},
		{"a board with only column 10 open", exo.B, fillAllBut(exo.Columns - 1)},
		{"a whole game as A", exo.A, nil},
		{"a whole game as B", exo.B, nil},
	} {
		if t.opening != nil && bot.Calls(b.Bot) {
			continue
		}
		f := exo.Fixture{Opening: t.opening, Conditions: exo.Conditions{MoveTime: b.Limits.ToldMove(), Memory: b.Limits.Memory}}
		f.Bots[t.side], f.Bots[t.side.Other()] = b, opponent
		trials = append(trials, fixture{t.what, func(ctx context.Context) (game.Fault, error) {
			r, err := f.Play(ctx)
			if err != nil {
				return game.Fault{}, err
			}
			return game.Fault{Verdict: r.Verdict, Detail: r.Detail}, nil
		}})
	}
	return trials
}

// fillAllBut returns moves that fill every other column, after which nobody has won
// or can win with the next move. It plays at random until that comes about.
func fillAllBut(open exo.Column) exo.Moves {
	for rng := game.Seed("1").Rand("check"); ; {
		var moves exo.Moves
		var board exo.Board
		for {
			quiet := slices.DeleteFunc(slices.Collect(board.Legal()), func(c exo.Column) bool { return c == open || board.Wins(board.Turn(), c) })
			if len(quiet) == 0 {
				break
			}
			moves = append(moves, quiet[rng.Below(len(quiet))])
			board.Play(moves[len(moves)-1])
		}
		if len(moves) == exo.Cells-exo.Rows && !board.Wins(board.Turn(), open) {
			return moves
		}
	}
}
