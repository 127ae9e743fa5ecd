package view

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/analysis"
	"turnir/internal/games/mines"
	minesanalysis "turnir/internal/games/mines/analysis"
	"turnir/internal/text"
)

// A MinesFilm shows a Mines record that has passed its check.
type MinesFilm struct {
	mines.Record
	Review *minesanalysis.Review `json:"review,omitempty"`
}

// Length implements [Film].
func (f *MinesFilm) Length() int { return len(f.Moves) }

// Show implements [Film].
func (f *MinesFilm) Show(s *Screen, moves int) {
	g, field, _ := f.Replay(moves)
	s.Heading("Game %d: %s on field %d, %dx%d with %s", f.ID, text.Printable(f.Bot), f.Field, field.Width, field.Height, text.Count(field.Mines, "mine"))
	last, opened := NoCell, ""
	if moves > 0 {
		x, y := f.Moves[moves-1][0], f.Moves[moves-1][1]
		last, opened = field.At(x, y), fmt.Sprintf(": (%d, %d)", x, y)
	}
	s.MinesBoard(g.Position, field, last)
	s.Line("Move %d of %d%s. Stepped on %s.", moves, f.Length(), opened, text.Count(g.Hits, "mine"))
	if moves == f.Length() {
		s.ending(fmt.Sprintf("Score %d", f.Score), f.Bot, f.Verdict, f.Detail)
	}
}

// ListMoves prints the moves, with a star on each that hit a mine.
func (f *MinesFilm) ListMoves(s *Screen) {
	_, field, _ := f.Replay(0)
	words := []string{"Moves:"}
	for _, move := range f.Moves {
		word := fmt.Sprintf("%d,%d", move[0], move[1])
		if field.IsMine(field.At(move[0], move[1])) {
			word += "*"
		}
		words = append(words, word)
	}
	s.Line("%s", lipgloss.Wrap(strings.Join(words, " "), 100, ""))
}

// Logs prints the player's transcript and stderr.
func (f *MinesFilm) Logs(s *Screen) { s.log(f.Bot, f.Log) }

// An ExoFilm shows an E-XO record that has passed its check.
type ExoFilm struct {
	exo.Record
	Review *analysis.Review `json:"review,omitempty"`
}

// Length implements [Film].
func (f *ExoFilm) Length() int { return len(f.Moves) }

// Show implements [Film].
func (f *ExoFilm) Show(s *Screen, moves int) {
	s.Heading("Game %d: %s (X) against %s (O)", f.ID, text.Printable(f.A), text.Printable(f.B))
	s.ExoBoard(f.Moves[:moves])
	var played string
	if moves > 0 {
		played = fmt.Sprintf(": %s in column %d", Piece(exo.Side(1-moves%2)), f.Moves[moves-1].Number())
		if moves <= f.Opening {
			played += ", from the opening"
		}
	}
	s.Line("Move %d of %d%s.", moves, f.Length(), played)
	if moves == f.Length() {
		results := map[exo.Outcome]string{exo.AWins: f.A + " wins", exo.BWins: f.B + " wins", exo.Draw: "A draw", exo.Neither: "No result"}
		s.ending(results[f.Outcome], f.AtFault(), f.Verdict, f.Detail)
	}
}

// ListMoves prints the moves as MOVES.
func (f *ExoFilm) ListMoves(s *Screen) { s.Line("Moves: %v", f.Moves) }

// Logs prints both players' transcripts and stderr.
func (f *ExoFilm) Logs(s *Screen) {
	for side, seat := range f.Seats {
		s.log(f.Label(exo.Side(side)), seat.Log)
	}
}

func (s *Screen) ending(result, atFault string, verdict game.Verdict, detail string) {
	if verdict == game.OK {
		s.Heading("%s.", text.Printable(result))
	} else {
		s.Fault(fmt.Sprintf("%s, by the verdict %s against %s.", result, verdict, atFault), detail)
	}
}

func (s *Screen) log(bot string, log game.Log) {
	s.Line("")
	s.Heading("Transcript of %s (> the judge, < the bot)", text.Printable(bot))
	s.Block(text.Printable(log.Transcript))
	if log.Stderr != "" {
		s.Heading("Stderr of %s", text.Printable(bot))
		s.Block(text.Printable(log.Stderr))
	}
}
