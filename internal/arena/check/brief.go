package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"turnir/internal/game"
	"turnir/internal/units"
)

// A check tells a bot that it has less time than a contest may give, so that it is soon over. A bot
// that takes more is not at fault for that: its game is broken off.
const (
	// briefCPU is what a bot is told that it has for a game.
	briefCPU = 10 * time.Second
	// briefGame is how long it may think in a game that has a clock for each move.
	briefGame = time.Minute
	// patience is how long one answer is waited for.
	patience = 20 * time.Second
)

// ErrBrokenOff means that a game was stopped as too long for a check, with the bot still within its limits.
var ErrBrokenOff = errors.New("the game is too long for a check")

// A Brief is a bot for one short game at a time. It is told the limits that the referee
// has, but held to the contest's.
type Brief struct {
	game.Bot
	Limits Limits

	// Of its latest game:
	Report game.Report
	// Undecided says so if one answer took longer than a check waits, though a contest may wait longer.
	Undecided string
}

// Start implements [game.Bot].
func (b *Brief) Start(ctx context.Context, terms game.Terms) (game.Player, error) {
	b.Report, b.Undecided = game.Report{}, ""
	p := &briefPlayer{brief: b, began: time.Now(), budget: cmp.Or(terms.CPU, briefGame)}
	if terms.CPU > 0 {
		p.allowed, terms.CPU, terms.Wall = b.Limits.CPU, b.Limits.CPU, 2*b.Limits.CPU+10*time.Second
	} else {
		p.allowed = cmp.Or(b.Limits.Move+b.Limits.Grace, time.Hour)
		terms.Move = p.allowed
	}
	p.impatient = p.allowed > patience && !b.Limits.Whole
	if p.impatient {
		terms.Move = patience
	}
	var err error
	p.Player, err = b.Bot.Start(ctx, terms)
	return p, err
}

type briefPlayer struct {
	game.Player
	brief     *Brief
	began     time.Time
	budget    time.Duration // after which the game is broken off
	allowed   time.Duration // by the contest, for the game or for a move
	impatient bool          // one answer has less than that
}

func (p *briefPlayer) Ask(line string) (string, error) {
	isLong := p.CPU() > p.budget || time.Since(p.began) > 2*briefGame // the latter ends a sleeper's game
	if isLong && !p.brief.Limits.Whole {
		return "", ErrBrokenOff
	}
	answer, err := p.Player.Ask(line)
	fault, _ := game.Blame(err)
	if fault != nil && fault.Advice != "" && p.impatient { // it ran out of wall time
		p.brief.Undecided = fmt.Sprintf("The check waits %s for one move, and this one did not come in that time. "+
			"That is no fault yet, as the contest allows %s.", units.Duration(patience), units.Duration(p.allowed))
		fault.Detail = p.brief.Undecided + " " + fault.Advice
	}
	return answer, err
}

func (p *briefPlayer) End(line string) game.Report {
	p.brief.Report = p.Player.End(line)
	return p.brief.Report
}
