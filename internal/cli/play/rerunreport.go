package play

import (
	"encoding/json"

	"turnir/internal/arena/rerun"
	"turnir/internal/cli/view"
	"turnir/internal/game"
	"turnir/internal/text"
)

// A rerunReport implements [Report]. Its JSON is the new record.
type rerunReport struct {
	rerun.Findings
	game   game.Game
	before game.Scoresheet
	rerun  *rerun.Rerun
	seat   int
}

func (r *rerunReport) MarshalJSON() ([]byte, error) { return json.Marshal(r.Record) }

func (r *rerunReport) Show(s *view.Screen) {
	info, sheet := r.game.Info(), r.Record.Scoresheet()
	replay := draw(r.game, r.Record)
	replay.Show(s, replay.Length())
	replay.ListMoves(s)
	s.Prints(r.Record)
	s.Line("")
	label, replaced := text.Printable(sheet.Labels[r.seat]), text.Printable(r.before.Labels[r.seat])
	if kept := r.rerun.Kept; kept > 0 {
		s.Line("%s took the place of %s after move %d.", label, replaced, r.rerun.Turns[kept-1].Move)
	} else {
		s.Line("%s took the place of %s from the start.", label, replaced)
	}
	if r.Divergence == nil {
		s.Line("No move was different from the record's.")
	} else {
		s.Line("Move %d is the first that differs: %s, where the record has %s.",
			r.Divergence.Move, text.Quote(r.Answer), text.Quote(r.Divergence.Answer))
	}
	hasLeftRecord := r.Divergence != nil || r.before.Verdict != game.OK
	if other := 1 - r.seat; info.Seats == 2 && r.rerun.Follows[other] && hasLeftRecord {
		s.Line("Where the record no longer had a move for %s, the bot %s made one.",
			text.Printable(r.before.Labels[other]), text.Printable(sheet.Labels[other]))
	}
	s.Heading("Then: %s. Now: %s.", outcomeOf(info, r.before.Summary), outcomeOf(info, sheet.Summary))
}

func outcomeOf(info game.Info, s game.Summary) string {
	outcome := info.Outcome(s)
	if s.Verdict != game.OK {
		outcome += " (" + s.Blame() + ")"
	}
	return text.Printable(outcome)
}
