package external

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"turnir/internal/game"
)

// A liveTable is the bots in one game. It implements [table].
type liveTable struct {
	rules   *Rules
	players []game.Player
	faults  []*game.Fault
}

// Play implements [game.Rules].
func (r *Rules) Play(ctx context.Context, f game.Fixture) (game.Record, error) {
	referee, err := r.game.launch(ctx)
	if err != nil {
		return nil, err
	}
	t := &liveTable{rules: r, players: make([]game.Player, r.Seats), faults: make([]*game.Fault, r.Seats)}
	played, err := t.play(ctx, f, referee)
	if err != nil {
		referee.close()
		t.dismiss(func(int) game.Ending { return t.voidEnding() })
		return nil, err
	}
	played.Hash, played.Seed, played.Case = r.game.hash, r.seedOf(f), caseHash(f.Input)
	played.Machine = game.Machine()
	var finished record
	if r.Seats == 1 {
		finished = t.finishSolo(f, played)
	} else {
		finished = t.finishDuel(f, played)
	}
	*finished.RefereeLog() = referee.close() // it has been exiting alongside the bots
	return finished, nil
}

func (t *liveTable) play(ctx context.Context, f game.Fixture, referee *launch) (outcome, error) {
	r := t.rules
	for seat := range r.Seats {
		if err := t.charge(seat, t.startBot(ctx, f, seat)); err != nil {
			return outcome{}, err
		}
	}
	// A lone bot that has not started still needs the referee, which may have a forfeit score for this game.
	if r.Seats > 1 && slices.ContainsFunc(t.faults, isFault) {
		return outcome{}, nil
	}
	played, err := r.game.conductWith(referee, r, r.seedOf(f), f.Input, t)
	if err != nil {
		return played, err
	}
	if played.fault != nil {
		t.faults[played.culprit] = played.fault
	}
	if err := t.audit(played); err != nil {
		return played, err
	}
	if r.Seats == 1 && t.faults[0] != nil && played.forfeit == nil {
		return played, fmt.Errorf("%w: %s has no forfeit, which a fault needs", game.ErrReferee, definitionFile)
	}
	return played, nil
}

func isFault(f *game.Fault) bool { return f != nil }

// audit lets a result stand only if whoever gains by it has kept to the limits. If a bot has
// broken one, it did so before the game ended, so its fault replaces any other.
func (t *liveTable) audit(played outcome) error {
	for seat, player := range t.players {
		isBeaten := played.fault == nil && len(t.players) > 1 && game.Points(played.result, seat) == 0
		if isBeaten || t.faults[seat] != nil {
			continue
		}
		fault, err := game.Blame(player.Audit())
		if fault != nil || err != nil {
			clear(t.faults)
			t.faults[seat] = fault
			return err
		}
	}
	return nil
}

// charge books err to a seat if it is a fault, and returns it if it is ours.
func (t *liveTable) charge(seat int, err error) error {
	t.faults[seat], err = game.Blame(err)
	return err
}

func (t *liveTable) startBot(ctx context.Context, f game.Fixture, seat int) error {
	allowed := t.rules.Allowance()
	limits := game.Limits{StartUp: game.StartUp, Move: allowed.Move, CPU: allowed.CPU, Memory: allowed.Memory}
	if allowed.CPU > 0 {
		limits.Wall = game.WallFor(allowed.CPU)
	}
	player, err := f.Bots[seat].Start(ctx, game.Terms{Game: t.rules.Game, Limits: limits})
	if err != nil {
		return err
	}
	t.players[seat] = player
	defer t.pause(player)
	return player.Greet()
}

// pause keeps a bot from using the core in its opponent's time.
func (t *liveTable) pause(player game.Player) {
	if len(t.players) > 1 {
		player.Suspend()
	}
}

func (t *liveTable) tell(seat int, line string) {
	if t.faults[seat] == nil {
		t.players[seat].Tell(line)
	}
}

func (t *liveTable) ask(seat int, prompt string) (string, error) {
	if t.faults[seat] != nil {
		return "", t.faults[seat]
	}
	player := t.players[seat]
	line := game.Line("turn", int(t.timeFor(player).Milliseconds()))
	if prompt != "" {
		line += " " + prompt
	}
	defer t.pause(player)
	return player.Ask(line)
}

// timeFor returns what a bot may take for its next answer.
func (t *liveTable) timeFor(player game.Player) time.Duration {
	allowed := t.rules.Allowance()
	if allowed.CPU == 0 {
		return cmp.Or(allowed.Move, game.ClockOff)
	}
	left := max(allowed.CPU-player.CPU(), 0)
	return min(left, cmp.Or(allowed.Move, left))
}

func (t *liveTable) voidEnding() game.Ending {
	if len(t.players) > 1 {
		return game.VoidDuel
	}
	return game.Ending{Reason: "the judge has stopped this game", Void: true}
}

// dismiss ends all the players at once, since each may take a second to exit.
func (t *liveTable) dismiss(endingFor func(seat int) game.Ending) []game.Report {
	reports := make([]game.Report, len(t.players))
	var ending sync.WaitGroup
	for seat, player := range t.players {
		if player != nil {
			ending.Go(func() { reports[seat] = player.End(endingFor(seat)) })
		}
	}
	ending.Wait()
	return reports
}

func (t *liveTable) finishSolo(f game.Fixture, played outcome) *soloRecord {
	r := &soloRecord{
		Header: game.NewHeader(t.rules.Game), ID: f.ID, Slot: f.Slot, Bot: f.Bots[0].Label(),
		Verdict: game.OK, Better: t.rules.Better, Course: played.Course,
	}
	ending := game.Ending{Reason: cmp.Or(played.Comment, "your score is "+played.result)}
	if fault := t.faults[0]; fault != nil {
		r.Score, r.Verdict, r.Detail = *played.forfeit, fault.Verdict, fault.Detail
		ending.Reason = fault.Summary()
	} else {
		r.Score, _ = parseScore(played.result) // the exchange has checked it
	}
	report := t.dismiss(func(int) game.Ending { return ending })[0]
	played.placePrints(0, report.Log)
	r.Name, r.CPU = report.Name, game.ToMillis(report.CPU)
	r.Setup, r.Log = report.Setup, report.Log
	return r
}

func (t *liveTable) finishDuel(f game.Fixture, played outcome) *duelRecord {
	r := &duelRecord{
		Header: game.NewHeader(t.rules.Game), ID: f.ID, Slot: f.Slot, A: f.Bots[0].Label(), B: f.Bots[1].Label(),
		Result: played.result, Verdict: game.OK, Course: played.Course,
	}
	if t.faults[0] != nil || t.faults[1] != nil {
		r.Result, r.Verdict, r.Detail = game.ForfeitOf([2]string{r.A, r.B}, [2]*game.Fault(t.faults))
	}
	words := map[float64]string{1: game.Win, 0.5: game.Draw, 0: game.Loss}
	reports := t.dismiss(func(seat int) game.Ending {
		if ending, ok := game.EndingByFault(t.faults[seat], t.faults[1-seat]); ok {
			return ending
		}
		result := words[game.Points(r.Result, seat)]
		return game.Ending{Result: result, Reason: cmp.Or(played.Comment, "the game is over")}
	})
	for seat, report := range reports {
		played.placePrints(seat, report.Log)
		r.Players[seat] = duelist{report.Name, game.ToMillis(report.Thinking), report.Setup, report.Log}
	}
	return r
}
