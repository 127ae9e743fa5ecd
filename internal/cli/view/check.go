package view

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"turnir/internal/arena/check"
	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/text"
)

// A Check is all that `turnir check` has found. It is its own JSON.
type Check struct {
	game.Header
	Verdict  game.Verdict     `json:"verdict"`
	Detail   string           `json:"detail"`
	Trials   []check.Finding  `json:"trials"`
	Entry    *entry.Selection `json:"entry,omitempty"`
	Warnings string           `json:"warnings,omitempty"` // the compiler's
}

// Selection prints which of an entry's files play, and which do not.
func (s *Screen) Selection(chosen entry.Selection) {
	s.Line("%s.", chosen)
	for _, notice := range chosen.Notices {
		s.Line("%s %s.", Caution.Render("Note:"), text.Printable(notice))
	}
}

// Check prints the games of a check, and explains the last if it went wrong.
func (s *Screen) Check(c Check) {
	last := c.Trials[len(c.Trials)-1]
	if c.Entry != nil {
		s.Selection(*c.Entry)
	}
	if name := c.Trials[0].Name; name != "" {
		s.Line("It announces itself as %s.", text.Quote(name))
	}
	if c.Warnings != "" {
		s.Line("%s", Caution.Render("The compiler warns:"))
		s.Block(c.Warnings)
	}
	s.passed(c.Trials)
	switch {
	case last.Verdict == game.OK:
		s.Heading("No problem found: %s plays by the rules.", text.Quote(last.Name))
		return
	case last.Undecided:
		s.Fault("undecided: "+last.What, last.Detail)
		s.Line("If it is meant to think that long, give the check the contest's time, as in --cpu 10m.")
	default:
		s.Fault(string(last.Verdict)+": "+last.What, last.Detail)
	}
	transcript := slices.Collect(strings.Lines(last.Transcript))
	knowsProtocol := c.Entry == nil || c.Entry.Kind == entry.Program
	if last.Calls != "" {
		s.lastLines("The last calls of its methods:", slices.Collect(strings.Lines(last.Calls)))
	} else if len(transcript) > 1 && knowsProtocol {
		transcript = transcript[:len(transcript)-1] // the end line only repeats the verdict
		s.lastLines("The last lines of the game (> the judge, < the bot):", transcript)
	}
}

func (s *Screen) lastLines(title string, lines []string) {
	const shown = 8
	s.Line("\n%s", title)
	s.Block(text.Printable(strings.Join(lines[max(len(lines)-shown, 0):], "")))
}

func (s *Screen) passed(trials []check.Finding) {
	for _, t := range trials {
		if t.Verdict == game.OK {
			s.Line("%s  %s", Plain.Foreground(lipgloss.Green).Render("ok"), t.What)
		}
	}
}

// GameCheck is like [Screen.Check] for the check of a game.
func (s *Screen) GameCheck(c Check) {
	s.passed(c.Trials)
	if c.Verdict == game.OK {
		s.Heading("No problem found: %s is fit for a contest.", c.Game)
		return
	}
	s.Fault(string(c.Verdict)+": "+c.Trials[len(c.Trials)-1].What, c.Detail)
}
