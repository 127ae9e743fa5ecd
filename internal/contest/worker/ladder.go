package worker

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"turnir/internal/bot"
	"turnir/internal/contest"
	"turnir/internal/contest/ladder"
	"turnir/internal/game"
	"turnir/internal/store"
	"turnir/internal/text"
)

// ladderBackOff is how long a ladder leaves the games with some needs alone, after this machine has failed at one.
const ladderBackOff = 30 * time.Second

// A ladderRunner plays one contest's ladder.
type ladderRunner struct {
	*contestRunner
	follower ladder.Follower
	// These belong to the goroutine that chooses games.
	restsAt *ladder.Board // on which nothing was worth playing
	planned int64         // the contest's revision at the last plan

	failedAt sync.Map // by the needs of a game, when one has last failed
}

// A ladderTurn is a game that this worker has taken.
type ladderTurn struct {
	*ladderRunner
	contest *contest.Contest
	game    store.LadderGame
}

func (r *ladderRunner) canPlay(needs string) bool {
	if at, ok := r.failedAt.Load(needs); ok && time.Since(at.(time.Time)) < ladderBackOff {
		return false
	}
	return r.listed.CanPlay(store.Backlog{Needs: needs})
}

// take finds a game that is waiting, or else plans some. It plans at once after a change, so a new version comes first.
func (r *ladderRunner) take(ctx context.Context, c *contest.Contest, goOn bool) (_ ladderTurn, found bool, _ error) {
	if r.planned == c.Revision {
		if turn, found, err := r.takeWaiting(ctx, c); found || err != nil {
			return turn, found, err
		}
	}
	board, err := r.follower.Board(ctx, r.Store.View, c)
	if err != nil || board == r.restsAt {
		return ladderTurn{}, false, err
	}
	r.planned = c.Revision
	for _, g := range board.Pending {
		if !board.IsWanted(g) {
			if err := r.Store.DropLadderGame(ctx, c.ID, g.ID); err != nil {
				return ladderTurn{}, false, err
			}
		}
	}
	games := board.Plan(r.canPlay, goOn)
	if games == nil {
		r.restsAt = board
		return r.takeWaiting(ctx, c)
	}
	err = r.Store.Update(ctx, func(tx store.Tx) error {
		_, err := tx.AddLadderGames(ctx, c.ID, games)
		return err
	})
	if err != nil {
		return ladderTurn{}, false, err
	}
	return r.takeWaiting(ctx, c)
}

func (r *ladderRunner) takeWaiting(ctx context.Context, c *contest.Contest) (_ ladderTurn, found bool, _ error) {
	waiting, err := r.Store.FreeLadderGames(ctx, c.ID)
	if err != nil {
		return ladderTurn{}, false, err
	}
	key := ladder.Key(c)
	for _, g := range waiting {
		if g.Rules != key {
			if err := r.Store.DropLadderGame(ctx, c.ID, g.ID); err != nil {
				return ladderTurn{}, false, err
			}
			continue
		}
		if !r.canPlay(g.Needs) {
			continue
		}
		if taken, err := r.listed.TakeLadderGame(ctx, c.ID, g.ID); taken || err != nil {
			return ladderTurn{r, c, g}, taken, err
		}
	}
	return ladderTurn{}, false, nil
}

// play reports whether the game has a result. One that the referee fails in is given up, and after any
// other failure it is left to be played later.
func (t ladderTurn) play(ctx context.Context) (played bool, _ error) {
	id := t.contest.ID
	record, err := t.referee(ctx)
	ending, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
	defer cancel()
	if errors.Is(err, game.ErrReferee) {
		return false, errors.Join(err, t.Store.GiveUpLadderGame(ending, id, t.game.ID, text.Printable(err.Error())))
	}
	if err == nil {
		encoded, _ := json.Marshal(record) // a record is its own JSON
		outcome := contest.OutcomeOf(record.Scoresheet())
		err = t.Store.SaveLadderResult(ending, id, t.game.ID, outcome, encoded)
	}
	if err == nil {
		return true, nil
	}
	if ctx.Err() == nil {
		t.failedAt.Store(t.game.Needs, time.Now())
	}
	return false, errors.Join(err, t.listed.ReleaseLadderGame(ending, id, t.game.ID))
}

func (t ladderTurn) referee(ctx context.Context) (_ game.Record, err error) {
	defer recoverBug(&err)
	c := t.contest
	fixture, exists := ladder.Fixture(c, t.game.Slot)
	if !exists {
		return nil, fmt.Errorf("%w: the game no longer has that public case", game.ErrReferee)
	}
	fixture.ID = t.game.ID
	versions := seatedVersions(c, t.game.Labels, t.game.Versions)
	if err := t.seatBots(ctx, c, &fixture, versions); err != nil {
		return nil, err
	}
	for _, b := range fixture.Bots[:len(versions)] {
		if bot.CanPlay(b, fixture.Rules) != nil { // it knows no openings, and the contest has admitted it without them
			fixture.Rules = c.Rules
		}
	}
	return t.playFixture(ctx, fixture, versions)
}

// PlayLadder plays so many more games of a contest's ladder, even if that is at rest or closed. It
// returns how many it has played, which is fewer if no more could tell anything.
func (w *Worker) PlayLadder(ctx context.Context, c *contest.Contest, games int) (int, error) {
	lineUp, err := c.LineUp(ctx, w.Store.View)
	if err != nil {
		return 0, err
	}
	var needs []string
	for _, e := range lineUp.Playing() {
		needs = append(needs, strings.Fields(lineUp.Needs(e, store.Entry{}))...)
	}
	var played int
	err = w.withSession(ctx, needs, c.ID, func(ctx context.Context, s *session) (err error) {
		for _, need := range store.Unmet(store.Needs(needs...), s.listed.Offers) {
			w.Notify("some entries cannot be played here, for want of " + explain(need))
		}
		played, err = s.ladderRunnerOf(c.ID).playSome(ctx, c, games)
		return err
	})
	return played, err
}

// playSome plays up to so many games, several at once. After a failure it only waits for those under way.
func (r *ladderRunner) playSome(ctx context.Context, c *contest.Contest, games int) (played int, failure error) {
	type outcome struct {
		hasResult bool
		err       error
	}
	outcomes := make(chan outcome)
	running := 0
	for {
		for failure == nil && running < r.Jobs && played+running < games {
			turn, found, err := r.take(ctx, c, true)
			failure = err
			if !found {
				break
			}
			running++
			go func() {
				hasResult, err := turn.play(ctx)
				outcomes <- outcome{hasResult, err}
			}()
		}
		if running == 0 {
			return played, failure
		}
		done := <-outcomes
		running--
		switch {
		case done.hasResult:
			played++
		case errors.Is(done.err, game.ErrReferee):
			r.Notify(done.err.Error())
		default:
			failure = cmp.Or(failure, done.err)
		}
		if r.Progress != nil {
			r.Progress(games - played)
		}
	}
}
