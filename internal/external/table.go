package external

import "turnir/internal/game"

// A table is the bots, as the referee's lines reach them. Seats count from 0.
type table interface {
	tell(seat int, line string)
	// ask returns a seat's answer, or its fault.
	ask(seat int, prompt string) (string, error)
}

// A scriptedTable has answers that are known beforehand. It implements [table].
type scriptedTable struct {
	answers []string
	// seats are those that have been asked, in order.
	seats []int
}

// errNoAnswer ends a scripted game where the real one had ended by a bot's fault.
var errNoAnswer = game.Faultf(game.Crash, "It has no more answers.")

func (*scriptedTable) tell(int, string) {}

func (s *scriptedTable) ask(seat int, _ string) (string, error) {
	next := len(s.seats)
	if next == len(s.answers) {
		return "", errNoAnswer
	}
	s.seats = append(s.seats, seat)
	return s.answers[next], nil
}
