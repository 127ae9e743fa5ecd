// Package check plays a bot in the few short games that its game has chosen to bring
// out a beginner's usual mistakes.
package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"turnir/internal/arena"
	"turnir/internal/bot"
	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/units"
)

// A Finding is how one trial went.
type Finding struct {
	What    string       `json:"what"`
	Verdict game.Verdict `json:"verdict"`
	Detail  string       `json:"detail"`
	Name    string       `json:"name"`
	// Undecided is set if the verdict is a timeout only because a check waits less than a contest.
	Undecided bool `json:"undecided,omitempty"`
	// Calls is the transcript of a kit's player, as the calls of its methods.
	Calls string `json:"calls,omitempty"`
	game.Log
}

// BuildFailure returns the finding that an entry does not build.
func BuildFailure(log string) Finding {
	return Finding{What: "the build", Verdict: game.Build, Detail: log}
}

// A Check tries one bot, one game at a time.
type Check struct {
	Game   game.Game
	Rules  game.Rules // whose allowance the bot is held to
	Bot    game.Bot
	Others game.List // see [bot.Roster]
	// Whole makes it play each game to its end, however long that takes.
	Whole  bool
	Notify func(string) // may be nil
}

// Told returns the allowance that the bot is told it has.
func (c Check) Told() game.Allowance {
	allowed := c.Rules.Allowance()
	told := game.Allowance{CPU: allowed.CPU, Move: allowed.Move, Memory: allowed.Memory}
	if !c.Whole {
		told.CPU = min(allowed.CPU, BriefCPU)
		told.Move = min(cmp.Or(allowed.Move, briefMove), briefMove)
		if allowed.Move == 0 && allowed.CPU > 0 { // its only clock is for the whole game
			told.Move = 0
		}
	}
	return told
}

// Run plays the game's trials until one is lost by a fault, which is then the last.
func (c Check) Run(ctx context.Context) ([]Finding, error) {
	var findings []Finding
	for _, trial := range c.Rules.Trials(c.Told()) {
		if bot.CanPlay(c.Bot, trial.Fixture.Rules) != nil {
			continue
		}
		finding, err := c.try(ctx, trial)
		if err != nil {
			return findings, err
		}
		findings = append(findings, finding)
		if finding.Verdict != game.OK {
			break
		}
	}
	return findings, nil
}

func (c Check) try(ctx context.Context, trial game.Trial) (Finding, error) {
	tried := c.newShortGameBot()
	record, err := c.play(ctx, trial, tried)
	finding := Finding{What: trial.What, Verdict: game.OK}
	switch {
	case errors.Is(err, errBrokenOff):
		finding.What += fmt.Sprintf(" (broken off after %s of play, to keep the check short)",
			units.Duration(tried.report.CPU))
	case err != nil:
		return finding, err
	case record.Scoresheet().IsAtFault(trial.Seat):
		finding.Verdict, finding.Detail = record.Scoresheet().Verdict, record.Scoresheet().Detail
	}
	if late := tried.report.Afterwards; late != nil && finding.Verdict == game.OK {
		finding.Verdict, finding.Detail = late.Verdict, late.Detail
	}
	finding.Undecided = tried.undecided
	finding.Name = tried.report.Name
	finding.Log = tried.report.Log
	if p := bot.ProgramOf(c.Bot); p != nil && p.Kind == entry.Kit && finding.Verdict != game.OK {
		finding.Calls = bot.MethodCalls(finding.Transcript, p.Kit.MethodNames())
	}
	return finding, nil
}

// Practise plays one game. It returns no record if that was too long, and has been broken off.
func (c Check) Practise(ctx context.Context, trial game.Trial) (game.Record, error) {
	tried := c.newShortGameBot()
	record, err := c.play(ctx, trial, tried)
	if errors.Is(err, errBrokenOff) || err == nil && tried.undecided {
		return nil, nil
	}
	return record, err
}

func (c Check) newShortGameBot() *shortGameBot {
	return &shortGameBot{Bot: c.Bot, allowance: c.Rules.Allowance(), whole: c.Whole}
}

func (c Check) play(ctx context.Context, trial game.Trial, tried *shortGameBot) (game.Record, error) {
	fixture := trial.Fixture
	for seat := range c.Game.Info().Seats {
		if seat == trial.Seat {
			fixture.Bots[seat] = tried
			continue
		}
		if trial.Opponent == "" {
			fixture.Bots[seat] = c.Bot
			continue
		}
		roster := bot.Roster{Game: c.Game, Others: c.Others, Notify: func(string) {}}
		opponents, err := roster.Find(ctx, []string{trial.Opponent})
		if err != nil {
			return nil, err
		}
		fixture.Bots[seat] = opponents[0]
	}
	return arena.Play(ctx, fixture, c.Notify)
}
