package exo

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"time"

	"turnir/internal/game"
)

// DefaultMoveTime is the time that the rules give a player for each move.
const DefaultMoveTime = time.Second

// Conditions are what all the games of a match are played under.
type Conditions struct {
	MoveTime time.Duration // 0 turns the clock off
	Grace    time.Duration // allowed on top of MoveTime, but not announced
	Memory   int64
	Seed     game.Seed // for the random choices of a built-in bot
}

// A Referee is set to judge one game.
type Referee struct {
	ID, Round int
	Bots      [2]game.Bot // by Side
	Opening   Moves
	Conditions
	// Watch, if set, is shown the moves after each one. It must be quick, and must not change them.
	Watch func(Moves)
}

// A gameInPlay is what a referee keeps while it judges.
type gameInPlay struct {
	Referee
	players [2]game.Player
	faults  [2]*game.Fault
	board   Board
	moves   Moves
}

// Play referees the game. It returns an error only for a failure of ours; a
// bot's failure is a verdict.
func (ref Referee) Play(ctx context.Context) (*Record, error) {
	g := &gameInPlay{Referee: ref, board: ref.Opening.Board(), moves: slices.Clone(ref.Opening)}
	if err := g.run(ctx); err != nil {
		g.dismiss([2]game.Ending{game.VoidDuel, game.VoidDuel})
		return nil, err
	}
	record := &Record{
		Header:  game.NewHeader(Name),
		Result:  Result{ID: ref.ID, Round: ref.Round, A: ref.Bots[A].Label(), B: ref.Bots[B].Label(), Moves: g.moves},
		Opening: len(ref.Opening),
		Machine: game.Machine(),
	}
	record.Outcome, record.Verdict, record.Detail = g.decide()
	reports := g.dismiss([2]game.Ending{g.ending(A, record.Outcome), g.ending(B, record.Outcome)})
	for side, report := range reports {
		firstMove := len(ref.Opening) + 1 + (len(ref.Opening)+side)%2
		report.Log.PlacePrints(func(turn int) int { return firstMove + 2*(turn-1) })
		thinking := game.ToMillis(report.Thinking)
		record.Seats[side] = Seat{Name: report.Name, Thinking: thinking, Setup: report.Setup, Log: report.Log}
	}
	return record, nil
}

// run plays until the game is over or a player is at fault. Only one player
// runs at any moment, from start-up on, so a game needs one core and neither
// can slow the other down.
func (g *gameInPlay) run(ctx context.Context) error {
	for _, side := range []Side{A, B} {
		if err := g.charge(side, g.seat(ctx, side)); err != nil {
			return err
		}
	}
	if g.faults[A] != nil || g.faults[B] != nil {
		return nil
	}
	for !g.board.Over() {
		side := g.board.Turn()
		if err := g.charge(side, g.move(g.players[side])); err != nil {
			return err
		}
		if g.faults[side] != nil {
			return g.auditOpponentOf(side)
		}
	}
	return g.auditResult()
}

// auditOpponentOf takes back the fault of a side if one of its opponent's comes to light, as that was the earlier.
func (g *gameInPlay) auditOpponentOf(side Side) error {
	opponent := side.Other()
	err := g.charge(opponent, g.players[opponent].Audit())
	if g.faults[opponent] != nil {
		g.faults[side] = nil
	}
	return err
}

// auditResult lets the result on the board stand only if whoever scores by it has kept to the limits.
func (g *gameInPlay) auditResult() error {
	for _, side := range []Side{A, B} {
		if g.board.Outcome().Points(side) == 0 {
			continue
		}
		if err := g.charge(side, g.players[side].Audit()); err != nil || g.faults[side] != nil {
			return err
		}
	}
	return nil
}

// charge books err to a side if it is a fault, and returns it if it is ours.
func (g *gameInPlay) charge(side Side, err error) error {
	g.faults[side], err = game.Blame(err)
	return err
}

func (g *gameInPlay) seat(ctx context.Context, side Side) error {
	limits := game.Limits{StartUp: game.StartUp, Memory: g.Memory}
	if g.MoveTime > 0 {
		limits.Move = g.MoveTime + g.Grace
	}
	rng := g.Seed.Rand(fmt.Sprintf("luck/%d/%s/%s/%v", g.Round, g.Bots[A].Label(), g.Bots[B].Label(), side))
	player, err := g.Bots[side].Start(ctx, game.Terms{Game: Name, Limits: limits, Rand: rng})
	if err != nil {
		return err
	}
	g.players[side] = player
	defer player.Suspend()
	return player.Greet()
}

func (g *gameInPlay) move(player game.Player) error {
	allowed := g.MoveTime
	if allowed == 0 {
		allowed = game.ClockOff
	}
	answer, err := player.Ask(TurnLine(allowed, g.moves))
	player.Suspend()
	if err != nil {
		return err
	}
	var number [1]int
	if verb, rest := game.Verb(answer); verb != "drop" || !game.Numbers(rest, number[:]) {
		return game.Unexpected(player.Mover(), answer, "drop COLUMN")
	}
	column, err := g.board.Drop(number[0])
	if err != nil {
		quoted := game.QuoteMove(player.Mover(), answer)
		return game.Faultf(game.Illegal, "Move %d, %s, is illegal: %v.", len(g.moves)+1, quoted, err)
	}
	g.moves = append(g.moves, column)
	if g.Watch != nil {
		g.Watch(g.moves)
	}
	return nil
}

func (g *gameInPlay) decide() (Outcome, game.Verdict, string) {
	if g.faults[A] == nil && g.faults[B] == nil {
		return g.board.Outcome(), game.OK, ""
	}
	result, verdict, detail := game.ForfeitOf([2]string{g.Bots[A].Label(), g.Bots[B].Label()}, g.faults)
	return Outcome(result), verdict, detail
}

// ending tells a side how the game has ended.
func (g *gameInPlay) ending(side Side, outcome Outcome) game.Ending {
	if ending, ok := game.EndingByFault(g.faults[side], g.faults[side.Other()]); ok {
		return ending
	}
	isLastMover := g.board.Turn() != side
	column := strconv.Itoa(g.moves[len(g.moves)-1].Number())
	switch {
	case outcome == Draw && isLastMover:
		return game.Ending{Result: game.Draw, Reason: "the board is full"}
	case outcome == Draw:
		reason := "the opponent filled the board in column " + column
		return game.Ending{Result: game.Draw, Reason: reason, LastMove: column}
	case isLastMover:
		return game.Ending{Result: game.Win, Reason: "you have five in a row"}
	}
	reason := "the opponent made five in a row in column " + column
	return game.Ending{Result: game.Loss, Reason: reason, LastMove: column}
}

// dismiss ends both players at once, since each may take a second to exit.
func (g *gameInPlay) dismiss(endings [2]game.Ending) [2]game.Report {
	var reports [2]game.Report
	var ending sync.WaitGroup
	for side, player := range g.players {
		if player != nil {
			ending.Go(func() { reports[side] = player.End(endings[side]) })
		}
	}
	ending.Wait()
	return reports
}
