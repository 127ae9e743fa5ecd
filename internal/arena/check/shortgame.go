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
	// BriefCPU is what a bot is told that it has for a game, and briefMove for a move.
	BriefCPU  = 10 * time.Second
	briefMove = time.Second
	// briefGame is how long it may think in a game that has a clock for each move.
	briefGame = time.Minute
	// maxWait is how long one answer is waited for.
	maxWait = 20 * time.Second
)

// errBrokenOff means that a game was stopped as too long for a check, with the bot still within its limits.
var errBrokenOff = errors.New("the game is too long for a check")

// A shortGameBot wraps a bot for one short game. The bot is told the referee's short limits,
// but is held only to the contest's allowance.
type shortGameBot struct {
	game.Bot
	allowance game.Allowance
	whole     bool

	report game.Report
	// undecided is set if one answer took longer than a check waits, though a contest may wait longer.
	undecided bool
}

func (b *shortGameBot) Start(ctx context.Context, terms game.Terms) (game.Player, error) {
	b.report, b.undecided = game.Report{}, false // a void game is played again
	p := &shortGamePlayer{bot: b, began: time.Now(), budget: cmp.Or(terms.CPU, briefGame)}
	if terms.CPU > 0 {
		p.allowed = b.allowance.CPU
		terms.CPU = p.allowed
		terms.Wall = game.WallFor(p.allowed)
	}
	if terms.CPU == 0 || b.allowance.Move > 0 {
		p.allowed = cmp.Or(b.allowance.Move+b.allowance.Grace, game.ClockOff)
		terms.Move = p.allowed
	}
	p.waitIsCapped = p.allowed > maxWait && !b.whole
	if p.waitIsCapped {
		terms.Move = maxWait
	}
	var err error
	p.Player, err = b.Bot.Start(ctx, terms)
	return p, err
}

type shortGamePlayer struct {
	game.Player
	bot          *shortGameBot
	began        time.Time
	budget       time.Duration // after which the game is broken off
	allowed      time.Duration // by the contest, for the game or for a move
	waitIsCapped bool          // the check waits less than that for one answer
}

func (p *shortGamePlayer) Ask(line string) (string, error) {
	isLong := p.CPU() > p.budget || time.Since(p.began) > 2*briefGame // the latter ends a sleeper's game
	if isLong && !p.bot.whole {
		return "", errBrokenOff
	}
	answer, err := p.Player.Ask(line)
	fault, _ := game.Blame(err)
	if fault != nil && fault.Advice != "" && p.waitIsCapped { // it ran out of wall time
		p.bot.undecided = true
		fault.Detail = fmt.Sprintf("The check waits %s for one move, and this one did not come in that time. "+
			"That is no fault yet, as the contest allows %s. %s",
			units.Duration(maxWait), units.Duration(p.allowed), fault.Advice)
	}
	return answer, err
}

func (p *shortGamePlayer) End(ending game.Ending) game.Report {
	p.bot.report = p.Player.End(ending)
	return p.bot.report
}
