package exo

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"turnir/internal/game"
	"turnir/internal/units"
)

// DefaultMoveTime is the time that the rules give a player for each move.
const DefaultMoveTime = time.Second

// clockOff is the time that players are told they have when there is no clock.
const clockOff = time.Hour

// Conditions are what all the games of a match are played under.
type Conditions struct {
	MoveTime time.Duration // 0 turns the clock off
	Grace    time.Duration // allowed on top of MoveTime, but not announced
	Memory   int64
	Seed     game.Seed // for the random choices of a built-in bot
}

// ParseMoveTime reads a time, or "off".
func ParseMoveTime(s string) (time.Duration, error) {
	if s == "off" {
		return 0, nil
	}
	d, err := units.ParseTime(s)
	if err != nil {
		return 0, fmt.Errorf("%w, or off", err)
	}
	return d, nil
}

// A Fixture is one game to be played.
type Fixture struct {
	ID, Round int
	Bots      [2]game.Bot // by Side
	Opening   Moves
	Conditions
	// Watch, if set, is shown the moves after each one. It must be quick, and must not change them.
	Watch func(Moves)
}

// A referee holds one game in progress.
type referee struct {
	Fixture
	players [2]game.Player
	faults  [2]*game.Fault
	board   Board
	moves   Moves
}

// Play referees the game. It returns an error only for a failure of ours; a
// bot's failure is a verdict.
func (f Fixture) Play(ctx context.Context) (*Record, error) {
	ref := &referee{Fixture: f, board: f.Opening.Board(), moves: slices.Clone(f.Opening)}
	if err := ref.run(ctx); err != nil {
		ref.dismiss(func(Side) string { return VoidLine })
		return nil, err
	}
	r := &Record{
		Header:  game.NewHeader(Name),
		Result:  Result{ID: f.ID, Round: f.Round, A: f.Bots[A].Label(), B: f.Bots[B].Label(), Moves: ref.moves},
		Opening: len(f.Opening),
		Machine: game.Machine(),
	}
	r.Outcome, r.Verdict, r.Detail = ref.decide()
	for s, report := range ref.dismiss(func(s Side) string { return ref.lastLine(s, r.Outcome) }) {
		r.Seats[s] = Seat{Name: report.Name, Thinking: game.ToMillis(report.Thinking), Setup: report.Setup, Log: report.Log}
	}
	return r, nil
}

// run plays until the game is over or a player is at fault. Only one player
// runs at any moment, from start-up on, so a game needs one core and neither
// can slow the other down.
func (ref *referee) run(ctx context.Context) error {
	for _, s := range []Side{A, B} {
		if err := ref.charge(s, ref.seat(ctx, s)); err != nil {
			return err
		}
	}
	for ref.faults == [2]*game.Fault{} && !ref.board.Over() {
		s := ref.board.Turn()
		if err := ref.charge(s, ref.move(ref.players[s])); err != nil {
			return err
		}
		if ref.faults[s] == nil {
			continue
		}
		// A fault of the opponent's that only now comes to light was the earlier one.
		if err := ref.charge(s.Other(), ref.players[s.Other()].Audit()); err != nil || ref.faults[s.Other()] != nil {
			ref.faults[s] = nil
			return err
		}
	}
	if !ref.board.Over() {
		return nil
	}
	for _, s := range []Side{A, B} {
		if ref.board.Outcome().Points(s) == 0 {
			continue // it has nothing more to lose
		}
		if err := ref.charge(s, ref.players[s].Audit()); err != nil || ref.faults[s] != nil {
			return err
		}
	}
	return nil
}

// charge books err to s if it is a fault, and returns it if it is ours.
func (ref *referee) charge(s Side, err error) error {
	ref.faults[s], err = game.Blame(err)
	return err
}

func (ref *referee) seat(ctx context.Context, s Side) error {
	limits := game.Limits{StartUp: game.StartUp, Memory: ref.Memory}
	if ref.MoveTime > 0 {
		limits.Move = ref.MoveTime + ref.Grace
	}
	rng := ref.Seed.Rand(fmt.Sprintf("luck/%d/%s/%s/%v", ref.Round, ref.Bots[A].Label(), ref.Bots[B].Label(), s))
	player, err := ref.Bots[s].Start(ctx, game.Terms{Game: Name, Limits: limits, Rand: rng})
	if err != nil {
		return err
	}
	ref.players[s] = player
	defer player.Suspend()
	return player.Greet()
}

func (ref *referee) move(player game.Player) error {
	allowed := ref.MoveTime
	if allowed == 0 {
		allowed = clockOff
	}
	answer, err := player.Ask(TurnLine(allowed, ref.moves))
	player.Suspend()
	if err != nil {
		return err
	}
	var number [1]int
	if verb, rest := game.Verb(answer); verb != "drop" || !game.Numbers(rest, number[:]) {
		return game.Unexpected(player.Mover(), answer, "drop COLUMN")
	}
	c, err := ref.board.Drop(number[0])
	if err != nil {
		return game.Faultf(game.Illegal, "Move %d, %s, is illegal: %v.", len(ref.moves)+1, game.QuoteMove(player.Mover(), answer), err)
	}
	if ref.moves = append(ref.moves, c); ref.Watch != nil {
		ref.Watch(ref.moves)
	}
	return nil
}

func (ref *referee) decide() (Outcome, game.Verdict, string) {
	switch a, b := ref.faults[A], ref.faults[B]; {
	case a != nil && b != nil:
		return Neither, a.Verdict, fmt.Sprintf("Neither program started.\n%s: %v\n%s: %v", ref.Bots[A].Label(), a, ref.Bots[B].Label(), b)
	case a != nil:
		return BWins, a.Verdict, a.Detail
	case b != nil:
		return AWins, b.Verdict, b.Detail
	}
	return ref.board.Outcome(), game.OK, ""
}

// lastLine tells s how the game ended. Of an opponent's fault it gives only the
// verdict, because the detail can quote the opponent's private output.
func (ref *referee) lastLine(s Side, outcome Outcome) string {
	switch {
	case ref.faults[s] != nil:
		return "end loss " + ref.faults[s].Summary()
	case ref.faults[s.Other()] != nil:
		return fmt.Sprintf("end win the opponent forfeits (%s)", ref.faults[s.Other()].Verdict)
	case outcome == Draw && ref.board.Turn() == s:
		return fmt.Sprint("end draw the opponent filled the board", inColumn, ref.moves[len(ref.moves)-1].Number())
	case outcome == Draw:
		return "end draw the board is full"
	case outcome == winFor(s):
		return "end win you have five in a row"
	}
	return fmt.Sprint("end loss the opponent made five in a row", inColumn, ref.moves[len(ref.moves)-1].Number())
}

// dismiss ends both players at once, since each may take a second to exit.
func (ref *referee) dismiss(line func(Side) string) (reports [2]game.Report) {
	var wg sync.WaitGroup
	for s, player := range ref.players {
		if player != nil {
			wg.Go(func() { reports[s] = player.End(line(Side(s))) })
		}
	}
	wg.Wait()
	return reports
}
