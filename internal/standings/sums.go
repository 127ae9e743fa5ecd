package standings

import (
	"slices"
	"time"
)

// soloSums are the totals of some slots, by bot.
type soloSums struct {
	slots       int
	totals      []soloTotal
	differences [][]sample
}

type soloTotal struct {
	score         float64
	cpu           time.Duration
	games, faults int
}

func newSoloSums(bots int) soloSums {
	return soloSums{totals: make([]soloTotal, bots), differences: square[sample](bots)}
}

func (s soloSums) clone() soloSums {
	other := soloSums{slots: s.slots, totals: slices.Clone(s.totals)}
	for _, row := range s.differences {
		other.differences = append(other.differences, slices.Clone(row))
	}
	return other
}

// add counts one slot. The sums of a bot that has not played it lose their meaning, but for its count of games.
func (s *soloSums) add(games []soloGame) {
	s.slots++
	for bot, g := range games {
		if !g.played {
			continue
		}
		total := &s.totals[bot]
		total.games++
		total.score += g.score
		total.cpu += g.cpu
		if g.fault {
			total.faults++
		}
		for other := range games {
			s.differences[bot][other].add(g.score - games[other].score)
		}
	}
}
