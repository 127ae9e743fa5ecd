package game

import (
	"iter"
)

// A Pairing says who plays a game, and in which slot of the schedule.
type Pairing struct {
	Labels [MaxSeats]string // by seat
	Slot   int              // counted from 1
}

// seatings yields who sits where in the games of one slot. With one seat everybody plays
// once. With two, every pair plays twice, once in each order.
func seatings[Player any](seats int, players []Player) iter.Seq[[MaxSeats]Player] {
	return func(yield func([MaxSeats]Player) bool) {
		for i, first := range players {
			if seats == 1 {
				if !yield([MaxSeats]Player{first}) {
					return
				}
				continue
			}
			for _, second := range players[i+1:] {
				if !yield([MaxSeats]Player{first, second}) || !yield([MaxSeats]Player{second, first}) {
					return
				}
			}
		}
	}
}

// CountGames returns the length of a whole schedule.
func CountGames(seats, slots, players int) int64 {
	perSlot := int64(players)
	if seats == 2 {
		perSlot *= int64(players - 1)
	}
	return perSlot * int64(slots)
}

// Pairings yields all the games among some entrants, in the order of play.
func Pairings(seats, slots int, labels []string) iter.Seq[Pairing] {
	return func(yield func(Pairing) bool) {
		for slot := 1; slot <= slots; slot++ {
			for seated := range seatings(seats, labels) {
				if !yield(Pairing{seated, slot}) {
					return
				}
			}
		}
	}
}

// Fixtures yields the same games as [Pairings], ready to be played by bots that are at hand.
func Fixtures(seats int, config Config, seed Seed, bots []Bot) iter.Seq[Fixture] {
	return fixtures(config, seed, seatings(seats, bots))
}

// Gauntlet is like [Fixtures] for two seats, but has only the games of the first bot.
func Gauntlet(config Config, seed Seed, bots []Bot) iter.Seq[Fixture] {
	return fixtures(config, seed, func(yield func([MaxSeats]Bot) bool) {
		for _, opponent := range bots[1:] {
			if !yield([MaxSeats]Bot{bots[0], opponent}) || !yield([MaxSeats]Bot{opponent, bots[0]}) {
				return
			}
		}
	})
}

func fixtures(config Config, seed Seed, slotsSeatings iter.Seq[[MaxSeats]Bot]) iter.Seq[Fixture] {
	return func(yield func(Fixture) bool) {
		fixture := Fixture{Rules: config.Rules, Seed: seed}
		for input := range InputsOf(config.Rules, seed, config.Given) {
			fixture.Slot++
			fixture.Input = input
			for seated := range slotsSeatings {
				fixture.ID++
				fixture.Bots = seated
				if !yield(fixture) {
					return
				}
			}
		}
	}
}
