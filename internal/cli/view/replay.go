package view

import (
	"encoding/json"
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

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

// Plainly returns a replay for a game that does not draw itself: its referee's frames if it has any, and its result.
func Plainly(info game.Info, record game.Record) Replay {
	r := plainReplay{info: info, record: record}
	if refereed, ok := record.(game.RefereedRecord); ok {
		r.film, r.lastWords = refereed.Replay(), refereed.LastWords()
	}
	return r
}

type plainReplay struct {
	info      game.Info
	record    game.Record
	film      game.Film
	lastWords string
}

func (r plainReplay) MarshalJSON() ([]byte, error) { return json.Marshal(r.record) }
func (r plainReplay) Length() int                  { return max(len(r.film.Frames)-1, 0) }

func (r plainReplay) Show(s *Screen, step int) {
	sheet := r.record.Scoresheet()
	s.Heading("Game %d: %s", sheet.ID, text.Printable(r.info.Describe(sheet.Pairing)))
	if len(r.film.Frames) > 0 {
		frame := r.film.Frames[step]
		s.picture(frame, r.film.Tiles)
		caption := fmt.Sprintf("Step %d of %d. %s", step, r.Length(), text.Printable(frame.Caption))
		s.Line("%s", strings.TrimSpace(caption))
	}
	if step < r.Length() {
		return
	}
	if r.film.Skipped > 0 {
		s.Line("There was no room for %s before the last.", text.Count(r.film.Skipped, "step"))
	}
	s.Ending(sheet)
	if r.lastWords != "" {
		s.Line("%s", text.Printable(r.lastWords))
	}
}

func (s *Screen) picture(frame game.Frame, tiles map[string]string) {
	if frame.IsDrawing() {
		s.Line("%s", Faint.Render("This step is a drawing. To see it, write the game to a page with --html FILE."))
		return
	}
	for row := range strings.SplitSeq(text.Printable(frame.Picture), "\n") {
		if len(tiles) == 0 || !s.IsColourful() {
			s.Line("%s", row)
			continue
		}
		var cells strings.Builder
		for _, tile := range row {
			// A terminal knows no colour by its name, and none that is transparent.
			style := Plain
			if colour := tiles[string(tile)]; strings.HasPrefix(colour, "#") && (len(colour) == 4 || len(colour) == 7) {
				style = style.Background(lipgloss.Color(colour)).Foreground(lipgloss.Color("#000"))
			}
			cells.WriteString(style.Render(string(tile) + " ")) // two characters are about square
		}
		s.Line("%s", cells.String())
	}
}

func (r plainReplay) ListMoves(s *Screen) {
	if moves := r.record.Scoresheet().Moves; moves != "" && !strings.HasPrefix(moves, game.DigestMark) {
		s.Line("Moves: %s", text.Printable(moves))
	}
	for step, frame := range r.film.Frames {
		if frame.Caption != "" {
			s.Line("%4d  %s", step, text.Printable(frame.Caption))
		}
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
