package worker

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"turnir/internal/bot"
	"turnir/internal/contest"
	"turnir/internal/contest/ladder"
	"turnir/internal/game"
	"turnir/internal/sandbox/cores"
	"turnir/internal/store"
)

const (
	// ladderPoll is how often a worker looks whether a ladder that was at rest has a new version or a challenge.
	ladderPoll = 500 * time.Millisecond
	// ladderBackOff is how long a ladder leaves the games with some needs alone, after this machine has failed at one.
	ladderBackOff = 30 * time.Second
)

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

// ladders is the part of a session that plays them while it has nothing else to do.
type ladders struct {
	runners map[string]*ladderRunner // by contest ID
	round   int
	stop    func() // nil while they are not being played
}

// allowLadders starts or stops them. A game that is stopped is left for later, so a contest's own never waits.
func (s *session) allowLadders(ctx context.Context, isAllowed bool) {
	switch isRunning := s.ladders.stop != nil; {
	case isAllowed && !isRunning:
		ctx, cancel := context.WithCancel(ctx)
		var running sync.WaitGroup
		running.Go(func() { s.playLadders(ctx) })
		s.ladders.stop = func() {
			cancel()
			running.Wait()
		}
	case !isAllowed && isRunning:
		s.ladders.stop()
		s.ladders.stop = nil
	}
}

func (s *session) playLadders(ctx context.Context) {
	var games sync.WaitGroup
	defer games.Wait()
	lanes := make(chan struct{}, s.Jobs)
	for ctx.Err() == nil {
		lanes <- struct{}{}
		turn, found := s.nextLadderTurn(ctx)
		if !found {
			<-lanes
			pause(ctx, ladderPoll)
			continue
		}
		games.Go(func() {
			defer func() { <-lanes }()
			if _, err := turn.play(ctx); err != nil && ctx.Err() == nil {
				s.Notify(fmt.Sprintf("the ladder of %s: %v", turn.contest.Name, err))
			}
		})
	}
}

// nextLadderTurn takes the open ladders in turn. The session's heartbeats tell of a lost database, so this need not.
func (s *session) nextLadderTurn(ctx context.Context) (_ ladderTurn, found bool) {
	rows, _ := s.Store.Contests(ctx)
	rows = slices.DeleteFunc(rows, func(row store.Contest) bool { return !row.Ladder || row.Published })
	if len(rows) == 0 || s.uploadsNeedTheCore(ctx) {
		return ladderTurn{}, false
	}
	maps.DeleteFunc(s.ladders.runners, func(id string, _ *ladderRunner) bool {
		return !slices.ContainsFunc(rows, func(row store.Contest) bool { return row.ID == id })
	})
	for range rows {
		s.ladders.round++
		c, err := contest.ByID(ctx, s.Store.View, s.Games, rows[s.ladders.round%len(rows)].ID)
		if err != nil || !ladder.IsOpen(c, time.Now()) {
			continue
		}
		if turn, found, _ := s.ladderRunnerOf(c.ID).take(ctx, c, false); found {
			return turn, true
		}
	}
	return ladderTurn{}, false
}

// uploadsNeedTheCore is for a site on a machine that has no core to spare for them.
func (s *session) uploadsNeedTheCore(ctx context.Context) bool {
	if !s.Site || cores.Count() > s.Jobs {
		return false
	}
	uploads, _ := s.Store.Uploads(ctx)
	return len(uploads) > 0
}

func (s *session) ladderRunnerOf(contestID string) *ladderRunner {
	if s.ladders.runners[contestID] == nil {
		s.ladders.runners[contestID] = &ladderRunner{contestRunner: s.newRunner(contestID), planned: -1}
	}
	return s.ladders.runners[contestID]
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
		return false, errors.Join(err, t.Store.SaveLadderResult(ending, id, t.game.ID, store.Outcome{}, nil))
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
	versions := make([]contest.Version, c.Info().Seats)
	for seat := range versions {
		versions[seat] = contest.Version{Label: t.game.Labels[seat], Number: t.game.Versions[seat]}
	}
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
	err = w.withSession(ctx, needs, c.ID, func(ctx context.Context, s *session) error {
		for _, need := range store.Unmet(store.Needs(needs...), s.listed.Offers) {
			w.Notify("some entries cannot be played here, for want of " + explain(need))
		}
		return s.ladderRunnerOf(c.ID).playSome(ctx, c, games, &played)
	})
	return played, err
}

// playSome counts the games that it has played in *played.
func (r *ladderRunner) playSome(ctx context.Context, c *contest.Contest, games int, played *int) (failure error) {
	type outcome struct {
		played bool
		err    error
	}
	outcomes := make(chan outcome)
	for running := 0; ; running-- {
		for failure == nil && running < r.Jobs && *played+running < games {
			turn, found, err := r.take(ctx, c, true)
			failure = err
			if !found {
				break
			}
			running++
			go func() {
				played, err := turn.play(ctx)
				outcomes <- outcome{played, err}
			}()
		}
		if running == 0 {
			return failure
		}
		done := <-outcomes
		switch {
		case done.played:
			*played++
		case errors.Is(done.err, game.ErrReferee):
			r.Notify(done.err.Error())
		default:
			failure = cmp.Or(failure, done.err)
		}
		if r.Progress != nil {
			r.Progress(games - *played)
		}
	}
}
