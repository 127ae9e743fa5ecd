package view

import (
	"encoding/json"
	"fmt"

	"turnir/internal/game"
	"turnir/internal/text"
)

// A Replay is a game that can be shown at any of its moves.
type Replay interface {
	Length() int // in moves
	// Show prints the game as it stood after that many moves.
	Show(s *Screen, moves int)
	ListMoves(*Screen)
}

// ResultOnly returns a replay for a game that cannot draw itself.
func ResultOnly(info game.Info, record game.Record) Replay { return resultOnly{info, record} }

type resultOnly struct {
	info   game.Info
	record game.Record
}

func (r resultOnly) MarshalJSON() ([]byte, error) { return json.Marshal(r.record) }
func (resultOnly) Length() int                    { return 0 }

func (r resultOnly) Show(s *Screen, _ int) {
	sheet := r.record.Scoresheet()
	s.Heading("Game %d: %s", sheet.ID, text.Printable(r.info.Describe(sheet.Pairing)))
	s.Ending(sheet)
}

func (r resultOnly) ListMoves(s *Screen) {
	if moves := r.record.Scoresheet().Moves; moves != "" {
		s.Line("Moves: %s", text.Printable(moves))
	}
}

// Ending prints a game's result, and the fault that has decided it, if one has.
func (s *Screen) Ending(sheet game.Scoresheet) {
	var result string
	switch sheet.Result {
	case game.FirstWins:
		result = sheet.Labels[0] + " wins"
	case game.SecondWins:
		result = sheet.Labels[1] + " wins"
	case game.Drawn:
		result = "A draw"
	case game.NoResult:
		result = "No result"
	default:
		result = "Score " + sheet.Result
	}
	if sheet.Verdict == game.OK {
		s.Heading("%s.", text.Printable(result))
		return
	}
	s.Fault(fmt.Sprintf("%s, by the verdict %s against %s.", result, sheet.Verdict, sheet.AtFault()), sheet.Detail)
}

// Logs prints each player's transcript and stderr.
func (s *Screen) Logs(record game.Record) {
	labels := record.Scoresheet().Labels
	for seat, log := range record.Logs() {
		bot := text.Printable(labels[seat])
		s.Line("")
		s.Heading("Transcript of %s (> the judge, < the bot)", bot)
		s.Block(text.Printable(log.Transcript))
		if log.Stderr != "" {
			s.Heading("Stderr of %s", bot)
			s.Block(text.Printable(log.Stderr))
		}
	}
}
