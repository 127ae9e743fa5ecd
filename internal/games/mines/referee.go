package mines

import (
	"context"
	"fmt"
	"time"

	"turnir/internal/game"
	"turnir/internal/text"
)

// DefaultCPU is the processor time that the rules give a player for one game.
const DefaultCPU = 10 * time.Minute

// Conditions are what all the games of a contest are played under.
type Conditions struct {
	CPU    time.Duration
	Memory int64
	Seed   game.Seed // for the random choices of a built-in bot
}

// A Fixture is one game to be played: a bot on a field.
type Fixture struct {
	ID          int
	FieldNumber int
	Field       *Field
	Bot         game.Bot
	Conditions
}

// Play referees the game. It returns an error only for a failure of ours; a
// bot's failure is a verdict.
func (f Fixture) Play(ctx context.Context) (*Record, error) {
	player, err := f.Bot.Start(ctx, game.Terms{
		Game: Name,
		Limits: game.Limits{
			StartUp: game.StartUp,
			CPU:     f.CPU,
			Wall:    2*f.CPU + 10*time.Second, // ends a sleeper, whose CPU clock stands still
			Memory:  f.Memory,
		},
		Rand: f.Seed.Rand(fmt.Sprintf("luck/%d", f.FieldNumber)),
	})
	if err != nil {
		return nil, err
	}
	r := &Record{
		Header: game.NewHeader(Name),
		Result: Result{ID: f.ID, Field: f.FieldNumber, Bot: f.Bot.Label(), Verdict: game.OK},
		Layout: f.Field.Rows(),
		Moves:  make([][2]int, 0, f.Field.Cells()),
	}
	g := NewGame(f.Field)
	fault, err := game.Blame(f.sweep(player, g, r))
	if err != nil {
		player.End("end the judge has stopped this game")
		return nil, err
	}
	last := "end all safe cells are open; you stepped on " + text.Count(g.Hits, "mine")
	if fault != nil {
		r.Verdict, r.Detail = fault.Verdict, fault.Detail
		last = "end " + fault.Summary()
	}
	report := player.End(last)
	r.Score = score(g, f.Field, r.Verdict)
	r.Name, r.CPU, r.Machine, r.Setup, r.Log = report.Name, game.ToMillis(report.CPU), game.Machine(), report.Setup, report.Log
	return r, nil
}

// sweep asks for moves until the game is over, and adds them to the record.
func (f Fixture) sweep(player game.Player, g *Game, r *Record) error {
	if err := player.Greet(); err != nil {
		return err
	}
	player.Tell(game.Line("start", f.Field.Width, f.Field.Height, f.Field.Mines))
	for !g.Over() {
		left := max(f.CPU-player.CPU(), 0)
		answer, err := player.Ask(game.Line("turn", int(left.Milliseconds())))
		if err != nil {
			return err
		}
		var move [2]int
		if verb, rest := game.Verb(answer); verb != "open" || !game.Numbers(rest, move[:]) {
			return game.Unexpected(player.Mover(), answer, "open X Y")
		}
		clue, err := g.Open(move[0], move[1])
		if err != nil {
			return game.Faultf(game.Illegal, "Move %d, %s, is illegal. %v.", len(r.Moves)+1, game.QuoteMove(player.Mover(), answer), err)
		}
		r.Moves = append(r.Moves, move)
		mine := 0
		if clue.Mine {
			mine = 1
		}
		player.Tell(game.Line("result", move[0], move[1], mine, clue.Count))
	}
	return player.Audit()
}
