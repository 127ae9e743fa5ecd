package external

import (
	"cmp"
	"context"
	"time"

	"turnir/internal/bot"
	"turnir/internal/entry/build"
	"turnir/internal/game"
)

// The limits on a referee's process in one game.
const (
	maxStep   = 10 * time.Second
	maxCPU    = 5 * time.Minute
	maxMemory = 1 << 30
)

// A launch is a referee that is starting, or has started. It must be closed.
type launch struct {
	program *build.Program
	done    chan struct{}
	referee *bot.Referee // these two are set before done closes
	err     error
}

// launch returns once the referee is built, and starts it meanwhile, so that the bots can start alongside it.
func (g *Game) launch(ctx context.Context) (*launch, error) {
	program, err := g.builtReferee(ctx, nil)
	if err != nil {
		return nil, err
	}
	l := &launch{program: program, done: make(chan struct{})}
	go func() {
		defer close(l.done)
		limits := bot.RefereeLimits{Step: maxStep, CPU: maxCPU, Memory: maxMemory}
		l.referee, l.err = bot.StartReferee(ctx, program, limits)
	}()
	return l, nil
}

// close ends the referee, and returns its log.
func (l *launch) close() game.Log {
	<-l.done
	if l.err != nil {
		return game.Log{}
	}
	return l.referee.Close()
}

// conduct has the referee judge one game. An error is the referee's, or ours.
func (g *Game) conduct(ctx context.Context, r *Rules, seed int64, input game.Input, bots table) (outcome, error) {
	l, err := g.launch(ctx)
	if err != nil {
		return outcome{}, err
	}
	played, err := g.conductWith(l, r, seed, input, bots)
	played.Referee = l.close()
	return played, err
}

// conductWith is like conduct, for a referee that has been launched. The outcome lacks the referee's log.
func (g *Game) conductWith(l *launch, r *Rules, seed int64, input game.Input, bots table) (outcome, error) {
	<-l.done
	if l.err != nil {
		return outcome{}, cmp.Or(g.forgetIfDamaged(l.program), l.err)
	}
	played, err := g.runExchange(l.referee, r, seed, input, bots)
	l.referee.Kill()
	if err != nil {
		return outcome{}, cmp.Or(g.forgetIfDamaged(l.program), err)
	}
	return played, nil
}
