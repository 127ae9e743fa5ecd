package external

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"turnir/internal/game"
	"turnir/internal/text"
)

// Confirm implements [game.RefereedRules].
func (r *Rules) Confirm(ctx context.Context, g game.Portable, played game.Record, input game.Input) error {
	recorded, sheet := played.(record).course(), played.Scoresheet()
	hasNotBegun := recorded.Digest == "" && len(recorded.Answers) == 0 && recorded.Frames == nil
	if r.Seats > 1 && hasNotBegun && sheet.Verdict != game.OK && sheet.Verdict != game.Illegal {
		return nil // a bot did not start, so the referee was never asked
	}
	again, err := g.(*Game).conduct(ctx, r, recorded.Seed, input, &scriptedTable{answers: recorded.Answers})
	if err != nil {
		return err
	}
	return compareGames(again, played.(record))
}

// compareGames holds a record to what the referee has made of the same answers.
func compareGames(again outcome, played record) error {
	recorded, sheet := played.course(), played.Scoresheet()
	switch {
	case len(again.Answers) < len(recorded.Answers):
		return fmt.Errorf("the referee ends the game after %s, and the record has %d",
			text.Count(len(again.Answers), "answer"), len(recorded.Answers))
	case !slices.Equal(again.Frames, recorded.Frames):
		return errors.New("the referee draws other frames than the record has")
	}
	if err := compareResults(again, sheet); err != nil {
		return err
	}
	if again.Digest != recorded.Digest && sheet.Verdict == game.OK {
		return errors.New("the referee tells the bots other lines than it did in the game")
	}
	return nil
}

// compareResults holds a recorded result to the referee's. A verdict that is not the
// referee's own, such as a timeout, must be taken on trust.
func compareResults(again outcome, sheet game.Scoresheet) error {
	isIllegal := again.fault != nil && again.fault != errNoAnswer
	switch {
	case sheet.Verdict == game.OK && again.fault == errNoAnswer:
		return errors.New("the verdict is ok, but the answers do not end the game")
	case sheet.Verdict == game.OK && isIllegal:
		return fmt.Errorf("the verdict is ok, but the referee refuses an answer: %s", again.fault.Detail)
	case sheet.Verdict == game.OK && again.result != sheet.Result:
		return fmt.Errorf("the result is %s, but the referee gives %s", sheet.Result, again.result)
	case sheet.Verdict == game.Illegal && (!isIllegal || !sheet.IsAtFault(again.culprit)):
		return errors.New("the verdict is illegal, but the referee does not refuse that bot's answer")
	case sheet.Verdict != game.OK && sheet.IsSolo() && (again.forfeit == nil || *again.forfeit != sheet.Score(0)):
		return fmt.Errorf("the score is %s, which is not the game's forfeit score", sheet.Result)
	}
	// Only a limit on memory or CPU time can come to light after the bot's own turn.
	isTurnsOwn := sheet.Verdict == game.Crash || sheet.Verdict == game.Protocol
	if isTurnsOwn && !sheet.IsSolo() && (again.fault == nil || !sheet.IsAtFault(again.culprit)) {
		return fmt.Errorf("the verdict is %s, but the referee was not waiting for that bot", sheet.Verdict)
	}
	return nil
}
