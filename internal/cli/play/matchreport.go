package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math"

	"turnir/internal/arena"
	"turnir/internal/cli/view"
	"turnir/internal/game"
	"turnir/internal/standings"
	"turnir/internal/text"
)

// A Review finds out more about each game of a match than its result. It is its own JSON.
type Review interface {
	// Study is called while a game still has its core, and so for several at once. It
	// returns what adds the findings up, which is called in order if the game counts.
	Study(context.Context, game.Record) (add func(), err error)
	Show(*view.Screen, standings.Ranking)
}

// A reviewedFixture is a game and its review, if the match has one.
type reviewedFixture struct {
	game.Fixture
	info   game.Info
	review Review
}

type playedGame struct {
	game.Record // nil if the referee has failed
	slot        int
	failure     error  // the referee's
	addReview   func() // may be nil
}

func (f reviewedFixture) Play(ctx context.Context) (played playedGame, err error) {
	played.slot = f.Slot
	played.Record, err = f.Fixture.Play(ctx)
	if errors.Is(err, game.ErrReferee) { // the other games go on
		played.failure = fmt.Errorf("game %d, %s, could not be played: %w", f.ID, f.info.Describe(f.Pairing()), err)
		return played, nil
	}
	if err == nil && f.review != nil {
		played.addReview, err = f.review.Study(ctx, played.Record)
	}
	return played, err
}

// A matchReport adds up a match. It is its own JSON.
type matchReport struct {
	game.Header
	Seed     game.Seed `json:"seed,omitempty"`
	Complete bool      `json:"complete"`
	standings.Ranking
	Distinct *int                `json:"distinct_games,omitempty"` // with two seats
	SPRT     *standings.Decision `json:"sprt,omitempty"`
	Games    []any               `json:"games"`
	Review   Review              `json:"review,omitempty"`

	match    *Match
	plan     Plan
	info     game.Info
	labels   []string
	tally    standings.Tally
	total    int64 // games in the schedule
	counted  int
	cutShort bool
	// unplayed counts the games in which the referee has failed, and firstFailure is the error of the first.
	unplayed     int
	firstFailure error
	onSlot       []playedGame // with one seat: the games of a slot that somebody has yet to play
}

// run plays the games under a progress bar. It returns a report even if it is cut short.
func (m *Match) run(ctx context.Context, plan Plan, bots []game.Bot, jobs int) (*matchReport, error) {
	info := game.InfoUnder(m.Game, plan.Rules)
	r := &matchReport{
		Header: game.NewHeader(info.Name), Seed: plan.Seed, Games: []any{}, Review: plan.Review,
		match: m, plan: plan, info: info,
	}
	for _, b := range bots {
		r.labels = append(r.labels, b.Label())
	}
	r.tally = standings.NewTally(info, plan.Rules.Slots(), standings.Participants{Labels: r.labels})
	r.updateSPRT()

	schedule := game.Fixtures(info.Seats, plan.Config, plan.Seed, bots)
	r.total = game.CountGames(info.Seats, plan.Rules.Slots(), len(bots))
	if m.gauntlet {
		schedule = game.Gauntlet(plan.Config, plan.Seed, bots)
		r.total = int64(len(bots)-1) * game.CountGames(info.Seats, plan.Rules.Slots(), 2)
	}
	fixtures := func(yield func(reviewedFixture) bool) {
		for fixture := range schedule {
			if !yield(reviewedFixture{fixture, info, plan.Review}) {
				return
			}
		}
	}
	err := r.addAll(arena.Run[playedGame](ctx, fixtures, arena.Options{Jobs: jobs, Notify: m.Status.Notice}))

	r.cutShort = err != nil
	if r.unplayed > 1 {
		r.firstFailure = fmt.Errorf("%d games have no result. The first, %w", r.unplayed, r.firstFailure)
	}
	err = errors.Join(r.firstFailure, err)
	r.Complete = err == nil
	r.Ranking = r.tally.Ranking()
	for _, line := range r.Lines {
		line.Waiting = line.Waiting && info.Seats == 1 // with two seats, no more games will come
	}
	if duels, ok := r.tally.(*standings.RoundRobin); ok {
		r.Distinct = new(duels.Distinct())
	}
	if m.gauntlet { // the first bot's duels come first, and the others were not played
		r.Comparisons = r.Comparisons.([]standings.Duel)[:len(bots)-1]
	}
	return r, err
}

// addAll takes games in until there are no more, or the test has decided.
func (r *matchReport) addAll(games iter.Seq2[playedGame, error]) error {
	bar := r.match.Status.Bar("Playing")
	defer bar.Close()
	for played, err := range games {
		if err != nil {
			return err
		}
		r.add(played)
		if played.failure != nil {
			r.unplayed++
			r.firstFailure = cmp.Or(r.firstFailure, played.failure)
			if r.SPRT != nil {
				return errors.New("a test that leaves games out could decide wrongly, so it stops here")
			}
			continue
		}
		sheet := played.Scoresheet()
		if err := r.match.output.Add(played.Record); err != nil {
			return err
		}
		r.updateSPRT()
		r.showProgress(bar, sheet.ID)
		if r.SPRT != nil && sheet.Result == game.NoResult {
			return errors.New("neither bot starts, so the test cannot decide anything")
		}
		if r.SPRT != nil && r.SPRT.Accepted != "" {
			break
		}
	}
	return nil
}

// add counts a lone player's game only once everybody has played its slot, so that a
// table that is cut short is still fair.
func (r *matchReport) add(played playedGame) {
	if r.info.Seats == 2 {
		r.count(played)
		return
	}
	if len(r.onSlot) > 0 && r.onSlot[0].slot != played.slot {
		r.onSlot = r.onSlot[:0]
	}
	r.onSlot = append(r.onSlot, played)
	if len(r.onSlot) == len(r.labels) {
		for _, g := range r.onSlot {
			r.count(g)
		}
	}
}

func (r *matchReport) count(played playedGame) {
	if played.Record == nil {
		return
	}
	sheet := played.Scoresheet()
	r.counted++
	r.tally.Add(sheet)
	if r.match.JSON {
		r.Games = append(r.Games, sheet.Listing())
	}
	if played.addReview != nil {
		played.addReview()
	}
}

func (r *matchReport) updateSPRT() {
	if test := r.match.SPRT; test != nil {
		r.SPRT = new(r.tally.Test(*test))
	}
}

func (r *matchReport) showProgress(bar *view.Bar, played int) {
	if !bar.Shows() {
		return
	}
	info := r.info
	done := float64(played) / float64(r.total)
	if r.SPRT == nil {
		bar.Set(done, "%s %d/%d", info.Title, played, r.total)
		return
	}
	decided := math.Abs(r.SPRT.LLR) / r.SPRT.Upper
	bar.Set(max(done, decided), "%s %d, LLR %.2f", info.Title, played, r.SPRT.LLR)
}

// Show implements [Report].
func (r *matchReport) Show(s *view.Screen) {
	info := r.info
	if !r.cutShort {
		s.Heading("%s: %s%s", info.Title, r.extent(), r.plan.About)
	} else {
		s.Heading("%s, stopped after %s%s", info.Title, r.extent(), r.plan.About)
	}
	s.Line("")
	s.Ranking(info, r.Ranking)
	if r.match.gauntlet && len(r.labels) > 2 {
		s.Line("The others have met only %s, so their points are from fewer games.", text.Printable(r.labels[0]))
	}
	if r.Distinct != nil {
		s.Distinct(*r.Distinct, r.counted, r.plan.Advice)
	}
	if r.SPRT != nil {
		s.Line("")
		s.SPRT(*r.SPRT, r.labels[0], r.labels[1])
	}
	if r.Review != nil {
		r.Review.Show(s, r.Ranking)
	}
}

// extent says how much has been played.
func (r *matchReport) extent() string {
	info := r.info
	if info.Seats == 2 {
		return text.Count(r.counted, "game")
	}
	if r.SPRT != nil {
		return text.Count(r.counted/len(r.labels), info.Slot)
	}
	planned := text.Count(r.plan.Rules.Slots(), info.Slot)
	if !r.cutShort {
		return planned
	}
	return fmt.Sprintf("%d of %s", r.counted/len(r.labels), planned)
}
