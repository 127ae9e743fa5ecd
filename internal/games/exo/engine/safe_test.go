package engine

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/solve"
	"turnir/internal/testkit"
)

// playOut returns the player's result. It is the side to move, or B from the empty board.
// Its opponent is the champion, with one move in five at random.
func playOut(t *testing.T, moves exo.Moves, player exo.Engine, seed uint64) (solve.Value, exo.Moves) {
	rng := rand.New(rand.NewPCG(seed, 0))
	opponent := Champion(game.Effort{Nodes: 300}, nil).(*exo.Client).Engine
	board := moves.Board()
	own := board.Turn()
	if len(moves) == 0 {
		own = exo.B
	}
	for !board.Over() {
		legal := slices.Collect(board.Legal())
		c := legal[rng.IntN(len(legal))]
		if board.Turn() == own {
			c, _ = player.Move(t.Context(), moves, time.Hour)
		} else if rng.IntN(5) > 0 {
			c, _ = opponent.Move(t.Context(), moves, time.Hour)
		}
		moves = append(moves, c)
		board.Play(c)
	}
	switch winner, won := board.Winner(); {
	case !won:
		return solve.Draw, moves
	case winner == own:
		return solve.Win, moves
	}
	return solve.Loss, moves
}

func TestWithAPairingBNeverLoses(t *testing.T) {
	for name, player := range map[string]exo.Engine{
		"the wall":                   wall{},
		"the champion with no time":  championWith(game.Effort{Time: time.Nanosecond}),
		"the champion with no nodes": championWith(game.Effort{Nodes: 1}),
	} {
		wins := 0
		for seed := range uint64(8) {
			result, moves := playOut(t, nil, player, seed)
			if result == solve.Loss {
				t.Errorf("%s lost %v", name, moves)
			}
			if result == solve.Win {
				wins++
			}
		}
		if wins == 0 {
			t.Errorf("%s never won, though its opponent blunders", name)
		}
	}
}

// The champion has an hour for its first move, and then no time at all.
func TestTheChampionKeepsWhatItHasProven(t *testing.T) {
	for i, words := range testkit.Table(t, "../testdata/solved.txt") {
		moves := testkit.Must(exo.ParseMoves(words[0]))
		c := championWith(game.Effort{Time: time.Hour})
		player := engineFunc(func(moves exo.Moves) exo.Column {
			column, _ := c.Move(t.Context(), moves, time.Hour)
			c.clock = clock{think: time.Nanosecond}
			return column
		})
		got, played := playOut(t, moves, player, uint64(i))
		if strings.Index("loss draw win", got.String()) < strings.Index("loss draw win", words[1]) {
			t.Errorf("%v is a %s, and ended in a %v: %v", moves, words[1], got, played)
		}
	}
}

type engineFunc func(exo.Moves) exo.Column

func (f engineFunc) Move(_ context.Context, moves exo.Moves, _ time.Duration) (exo.Column, string) {
	return f(moves), ""
}
