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

// A Referee is set to judge one game: a bot on a field.
type Referee struct {
	ID          int
	FieldNumber int
	Field       *Field
	Bot         game.Bot
	CPU         time.Duration
	Memory      int64
	Seed        game.Seed // for the random choices of a built-in bot
}

// Play referees the game. It returns an error only for a failure of ours; a
// bot's failure is a verdict.
func (ref Referee) Play(ctx context.Context) (*Record, error) {
	player, err := ref.Bot.Start(ctx, game.Terms{
		Game: Name,
		Limits: game.Limits{
			StartUp: game.StartUp,
			CPU:     ref.CPU,
			Wall:    game.WallFor(ref.CPU),
			Memory:  ref.Memory,
		},
		Rand: ref.Seed.Rand(fmt.Sprintf("luck/%d", ref.FieldNumber)),
	})
	if err != nil {
		return nil, err
	}
	record := &Record{
		Header:  game.NewHeader(Name),
		Result:  Result{ID: ref.ID, Field: ref.FieldNumber, Bot: ref.Bot.Label(), Verdict: game.OK},
		Variant: ref.Field.Variant,
		Moves:   make([][2]int, 0, ref.Field.Cells()),
	}
	g := NewGame(ref.Field)
	fault, err := game.Blame(ref.sweep(player, g, record))
	if err != nil {
		player.End(game.Ending{Reason: "the judge has stopped this game", Void: true})
		return nil, err
	}
	reason := "all safe cells are open; you stepped on " + text.Count(g.Hits, "mine")
	if g.IsLost() {
		reason = "you stepped on a mine, which ends the game"
	}
	if fault != nil {
		record.Verdict, record.Detail = fault.Verdict, fault.Detail
		reason = fault.Summary()
	}
	report := player.End(game.Ending{Reason: reason})
	record.Layout = g.field.Rows()
	record.Score = score(g, ref.Field, record.Verdict)
	record.Name = report.Name
	record.CPU = game.ToMillis(report.CPU)
	record.Machine = game.Machine()
	record.Setup = report.Setup
	record.Log = report.Log
	return record, nil
}

// sweep asks for moves until the game is over, and adds them to the record.
func (ref Referee) sweep(player game.Player, g *Game, record *Record) error {
	if err := player.Greet(); err != nil {
		return err
	}
	if ref.Field.Variant != Contest {
		player.Tell("rules " + ref.Field.Variant.String())
	}
	player.Tell(game.Line("start", ref.Field.Width, ref.Field.Height, ref.Field.Mines))
	for !g.Over() {
		left := max(ref.CPU-player.CPU(), 0)
		answer, err := player.Ask(game.Line("turn", int(left.Milliseconds())))
		if err != nil {
			return err
		}
		var move [2]int
		if verb, rest := game.Verb(answer); verb != "open" || !game.Numbers(rest, move[:]) {
			return game.Unexpected(player.Mover(), answer, "open X Y")
		}
		if !g.hasBegun() && ref.Field.Contains(move[0], move[1]) {
			g.field = ref.Field.Sparing(ref.Field.At(move[0], move[1]), ref.FieldNumber)
		}
		clue, err := g.Open(move[0], move[1])
		if err != nil {
			quoted := game.QuoteMove(player.Mover(), answer)
			return game.Faultf(game.Illegal, "Move %d, %s, is illegal. %v.", len(record.Moves)+1, quoted, err)
		}
		record.Moves = append(record.Moves, move)
		mine := 0
		if clue.Mine {
			mine = 1
		}
		player.Tell(game.Line("result", move[0], move[1], mine, clue.Count))
	}
	return player.Audit()
}
