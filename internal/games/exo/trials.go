package exo

import (
	"fmt"
	"slices"

	"turnir/internal/game"
)

func rulesFor(told game.Allowance) *Rules {
	return &Rules{
		BaseRules: game.BaseRules{Game: Name, Memory: told.Memory},
		Rounds:    1, MoveTime: game.ToMillis(told.Move), Grace: game.ToMillis(told.Grace),
	}
}

// Trials begin with boards on which only an outer column is open, where a bot that
// counts from 0 or overlooks a full column must go wrong.
func (*Rules) Trials(told game.Allowance) []game.Trial {
	trial := func(what string, side Side, openings ...Moves) game.Trial {
		rules := rulesFor(told)
		rules.Openings = openings
		fixture := game.Fixture{Rules: rules, Slot: 1}
		return game.Trial{What: what, Fixture: fixture, Seat: int(side), Opponent: game.Greedy}
	}
	return []game.Trial{
		trial("a board with only column 1 open", A, fillAllBut(0)),
		trial("a board with only column 10 open", B, fillAllBut(Columns-1)),
		trial("a whole game as A", A),
		trial("a whole game as B", B),
	}
}

// Practice implements [game.Rules].
func (*Rules) Practice(told game.Allowance) []game.Trial {
	var games []game.Trial
	for _, opponent := range []string{game.Greedy, game.Champion + "@20ms"} {
		for _, side := range []Side{A, B} {
			games = append(games, game.Trial{
				What:    fmt.Sprintf("as %v against %s", side, opponent),
				Fixture: game.Fixture{Rules: rulesFor(told), Slot: 1, Seed: game.PracticeSeed},
				Seat:    int(side), Opponent: opponent,
			})
		}
	}
	return games
}

// PublicGame has a random opening, without which two bots would play one game over and over.
func (r *Rules) PublicGame(seed game.Seed, slot int) (game.Fixture, bool) {
	rules := rulesFor(r.Allowance())
	rules.RandomOpenings = true
	return game.Fixture{Rules: rules, Slot: slot, Seed: seed}, true
}

// fillAllBut returns moves that fill every other column, after which nobody has won
// or can win with the next move. It plays at random until that comes about.
func fillAllBut(open Column) Moves {
	rng := game.Seed("1").Rand("check")
	for {
		var moves Moves
		var board Board
		isRuledOut := func(c Column) bool { return c == open || board.Wins(board.Turn(), c) }
		for {
			quiet := slices.DeleteFunc(slices.Collect(board.Legal()), isRuledOut)
			if len(quiet) == 0 {
				break
			}
			move := quiet[rng.Below(len(quiet))]
			moves = append(moves, move)
			board.Play(move)
		}
		if len(moves) == Cells-Rows && !board.Wins(board.Turn(), open) {
			return moves
		}
	}
}
