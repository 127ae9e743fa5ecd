package view

import (
	"strconv"
	"strings"

	"turnir/internal/game"
	"turnir/internal/text"
)

// Logs prints each player's transcript and stderr, and the referee's.
func (s *Screen) Logs(record game.Record) {
	labels := record.Scoresheet().Labels
	for seat, log := range record.Logs() {
		s.log(text.Printable(labels[seat]), "the bot", *log)
	}
	if refereed, ok := record.(game.RefereedRecord); ok && !refereed.RefereeLog().IsEmpty() {
		s.log("the referee", "the referee", *refereed.RefereeLog())
	}
}

func (s *Screen) log(whose, speaker string, log game.Log) {
	s.Line("")
	s.Heading("Transcript of %s (> the judge, < %s)", whose, speaker)
	s.Block(text.Printable(log.Transcript))
	s.prints(whose, log.Prints)
	if log.Prints == nil && log.Stderr != "" {
		s.Heading("Stderr of %s", whose)
		s.Block(text.Printable(log.Stderr))
	}
}

// Prints prints all that the players have printed, by move.
func (s *Screen) Prints(record game.Record) {
	labels := record.Scoresheet().Labels
	for seat, log := range record.Logs() {
		s.prints(text.Printable(labels[seat]), log.Prints)
	}
}

func (s *Screen) prints(whose string, prints []game.Print) {
	if prints != nil {
		s.Heading("Stderr and info lines of %s, by move", whose)
	}
	for _, printed := range prints {
		s.printed(strconv.Itoa(printed.Move), printed.Text)
	}
}

// printed puts a label before each line, so that any of them can be found with grep.
func (s *Screen) printed(label, lines string) {
	for line := range strings.SplitSeq(text.Printable(lines), "\n") {
		s.Line("%s %s", Faint.Render("  "+label+":"), line)
	}
}

// WithPrints returns a replay that shows, under each position, what the players printed for that move.
func WithPrints(replay Replay, record game.Record) Replay { return printingReplay{replay, record} }

type printingReplay struct {
	Replay
	record game.Record
}

func (r printingReplay) Show(s *Screen, moves int) {
	r.Replay.Show(s, moves)
	labels := r.record.Scoresheet().Labels
	for seat, log := range r.record.Logs() {
		for _, printed := range log.Prints {
			if min(printed.Move, r.Length()) == moves {
				s.printed(text.Printable(labels[seat]), printed.Text)
			}
		}
	}
}
