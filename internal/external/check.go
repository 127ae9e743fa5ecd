package external

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"turnir/internal/arena"
	"turnir/internal/arena/check"
	"turnir/internal/bot"
	"turnir/internal/entry"
	"turnir/internal/entry/build"
	"turnir/internal/entry/kit"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/standings"
	"turnir/internal/text"
	"turnir/internal/units"
)

// A checker looks for the first thing that makes a game unfit for a contest.
type checker struct {
	game     *Game
	builtIn  game.List
	rules    *Rules
	notify   func(string)
	findings []check.Finding
}

// A playedGame is one that the referee is tried on again.
type playedGame struct {
	record
	fixture game.Fixture
	seats   []int // whose each answer was
}

// RefereeVerdict is that of a finding against a referee.
const RefereeVerdict game.Verdict = "referee"

// Check tries the game. The last finding is the first problem, if there is one. An error is a failure of ours.
func (g *Game) Check(ctx context.Context, builtIn game.List, notify func(string)) ([]check.Finding, error) {
	config, err := game.Configure(g, game.StartingValues(g))
	if err != nil {
		return nil, err
	}
	c := &checker{game: g, builtIn: builtIn, notify: notify}
	switch rules := config.Rules.(type) {
	case *Rules:
		c.rules = rules
	case caseRules:
		c.rules = rules.Rules
	}
	if err := c.run(ctx); err != nil && !errors.Is(err, errFound) {
		return nil, err
	}
	return c.findings, nil
}

// errFound ends a check at its first problem.
var errFound = errors.New("a problem has been found")

// A problem is a fault of the game's that is no failure of a running referee.
type problem struct{ error }

func problemf(format string, args ...any) error { return problem{fmt.Errorf(format, args...)} }

// step notes how one part of the check has gone.
func (c *checker) step(what string, err error) error {
	finding := check.Finding{What: what, Verdict: game.OK}
	fault, _ := game.Blame(err)
	switch {
	case err == nil:
	case fault != nil:
		finding.Verdict, finding.Detail = fault.Verdict, fault.Detail
	case errors.Is(err, game.ErrReferee), errors.As(err, new(problem)):
		finding.Verdict, finding.Detail = RefereeVerdict, text.Capital(err.Error())
	default:
		return err
	}
	c.findings = append(c.findings, finding)
	if err != nil {
		return errFound
	}
	return nil
}

func (c *checker) run(ctx context.Context) error {
	if err := c.step("the referee's build", c.game.BuildReferee(ctx, c.notify)); err != nil {
		return err
	}
	games, err := c.playBots(ctx)
	if err != nil {
		return err
	}
	if games == nil {
		c.notify("the game has no bots, so only its first turn is tried; add one or two in " + botsDir)
		games = []*playedGame{c.unplayedGame()}
	} else if err := c.step("the same answers again", c.repeat(ctx, games)); err != nil {
		return err
	}
	if unseen := unseenEndings(games); c.game.Seats > 1 && unseen != nil {
		c.notify(fmt.Sprintf("no game ended with %s; if your game can end so, try that part of the referee yourself",
			strings.Join(unseen, " or ")))
	}
	if err := c.step("bad answers: empty, wordy, huge and out of range", c.probe(ctx, games)); err != nil {
		return err
	}
	if c.game.Seats == 1 {
		if err := c.step("the forfeit score", c.checkForfeit(ctx, games)); err != nil {
			return err
		}
	}
	if err := c.step("the replays", c.checkFilms(games)); err != nil {
		return err
	}
	return c.buildKits(ctx)
}

// playBots has each bot play the practice games.
func (c *checker) playBots(ctx context.Context) ([]*playedGame, error) {
	roster := bot.Roster{Game: c.game, Others: c.builtIn, Notify: c.notify}
	bots := map[string]game.Bot{}
	for _, name := range game.BuiltInNames(c.game) {
		found, err := roster.Find(ctx, []string{name})
		if failure, ok := errors.AsType[*build.Failure](err); ok {
			return nil, c.step("the bot "+name, game.Faultf(game.Build, "%s", failure.Log))
		}
		if err != nil {
			return nil, err
		}
		bots[name] = found[0]
	}
	var games []*playedGame
	told := check.Check{Rules: c.rules}.Told()
	for _, name := range game.BuiltInNames(c.game) {
		trials := c.rules.Practice(told)
		var err error
		for i := 0; i < len(trials) && err == nil; i++ {
			fixture := trials[i].Fixture
			for seat := range c.game.Seats {
				fixture.Bots[seat] = bots[trials[i].Opponent]
			}
			fixture.Bots[trials[i].Seat] = bots[name]
			var played game.Record
			played, err = arena.Play(ctx, fixture, c.notify)
			if err == nil {
				games = append(games, &playedGame{record: played.(record), fixture: fixture})
				err = faultOf(played, trials[i].What)
			}
		}
		if err := c.step(fmt.Sprintf("the bot %s, in %s", name, text.Count(len(trials), "game")), err); err != nil {
			return nil, err
		}
	}
	return games, nil
}

func faultOf(played game.Record, where string) error {
	sheet := played.Scoresheet()
	if sheet.Verdict == game.OK {
		return nil
	}
	return game.Faultf(sheet.Verdict, "%s loses %s by a fault, and a game's own bots must play by its rules.\n%s",
		sheet.AtFault(), where, sheet.Detail)
}

// unplayedGame stands in for a game of which no good answer is known.
func (c *checker) unplayedGame() *playedGame {
	fixture := c.rules.Practice(c.rules.Allowance())[0].Fixture
	unplayed := &soloRecord{Course: Course{Seed: refereeSeed(fixture.Seed, fixture.Slot), Answers: []string{"1"}}}
	return &playedGame{record: unplayed, fixture: fixture, seats: []int{0}}
}

// repeat gives the referee each game's answers a second time.
func (c *checker) repeat(ctx context.Context, games []*playedGame) error {
	for _, g := range games {
		bots := &scriptedTable{answers: g.course().Answers}
		again, err := c.game.conduct(ctx, c.rules, g.course().Seed, g.fixture.Input, bots)
		if err != nil && !errors.Is(err, game.ErrReferee) {
			return err
		}
		if err == nil {
			err = compareGames(again, g.record)
		}
		if err != nil {
			return problemf("the referee is not deterministic: given the same lines again, %w.\n"+
				"Take all chance from the seed line, use no clock, and go through a hash table in a fixed order.", err)
		}
		g.seats = bots.seats
	}
	return nil
}

// unseenEndings returns the lines that can end a game for two, and ended none of these.
func unseenEndings(games []*playedGame) (lines []string) {
	for _, word := range slices.Sorted(maps.Keys(duelResults)) {
		hasResult := func(g *playedGame) bool { return g.Scoresheet().Result == duelResults[word] }
		if !slices.ContainsFunc(games, hasResult) {
			lines = append(lines, text.Quote("end "+word))
		}
	}
	return lines
}

// checkForfeit sees that a bot cannot gain by giving up.
func (c *checker) checkForfeit(ctx context.Context, games []*playedGame) error {
	for _, g := range games {
		givenUp, err := c.game.conduct(ctx, c.rules, g.course().Seed, g.fixture.Input, new(scriptedTable))
		if err != nil {
			return err
		}
		if givenUp.fault == nil || g.course().Digest == "" {
			continue // it asks nothing, or the game was never played
		}
		gain := *givenUp.forfeit - g.Scoresheet().Score(0)
		if c.game.Better == lower {
			gain = -gain
		}
		if gain > 0 {
			c.notify(fmt.Sprintf("a bot that gives up scores %s, which is better than the %s of %s; "+
				"is the forfeit bad enough?",
				standings.FormatScore(*givenUp.forfeit), g.Scoresheet().Result, g.Scoresheet().Labels[0]))
			return nil
		}
	}
	return nil
}

func (c *checker) checkFilms(games []*playedGame) error {
	first := games[0].course()
	if first.Digest != "" && first.Frames == nil {
		c.notify("the referee draws no frames, so a replay shows only the result")
	}
	for _, g := range games {
		for i, frame := range g.Replay().Frames {
			if !frame.IsDrawing() {
				continue
			}
			if err := checkDrawing(frame.Picture); err != nil {
				return problemf("frame %d is not well-formed SVG, so a browser cannot draw it: %w.\n%s",
					i+1, err, text.Shorten(frame.Picture, 300))
			}
		}
	}
	if slices.ContainsFunc(games, func(g *playedGame) bool { return g.Replay().Skipped > 0 }) {
		c.notify(fmt.Sprintf("a replay may have %d frames and %s, and some of these are cut short",
			maxFrames, units.Size(maxFilm)))
	}
	return nil
}

// buildKits builds those of the game's own kits whose languages this machine has.
func (c *checker) buildKits(ctx context.Context) error {
	for _, l := range language.All() {
		if c.game.Kits().Starters[l.ID] == nil {
			continue
		}
		if _, err := l.Toolchain(); err != nil {
			c.notify(fmt.Sprintf("the %s kit is not tried: %v", l.Name, err))
			continue
		}
		detected, err := entry.Detect(entry.Submission{Files: kit.Of(c.game, l).ForContestant()}, c.game, c.builtIn)
		if err != nil {
			err = problem{err}
		} else {
			_, err = build.Builder{Notify: c.notify}.Build(ctx, detected)
		}
		if failure, ok := errors.AsType[*build.Failure](err); ok {
			err = game.Faultf(game.Build, "%s", failure.Log)
		}
		if err := c.step("the build of the "+l.Name+" kit", err); err != nil {
			return err
		}
	}
	return nil
}
