package ladder

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"turnir/internal/contest"
	"turnir/internal/standings/rating"
	"turnir/internal/store"
)

const (
	// enoughInputs is how many a lone bot plays. One more would narrow its interval by under 0.2%.
	enoughInputs = 300
	// patience is how many fruitless games in a row show that more would be the same.
	patience = 2
	// soloPatience is the same for a lone bot. It is more, since each of its games has another input.
	soloPatience = 20
)

// IsOpen reports whether a contest's ladder is to be played at a moment.
func IsOpen(c *contest.Contest, now time.Time) bool { return c.Ladder && c.Closed(now) == nil }

// IsWanted reports whether a game that is waiting should still be played.
func (b *Board) IsWanted(g store.LadderGame) bool {
	for seat := range b.Info.Seats {
		p := b.Player(g.Labels[seat], g.Versions[seat])
		if p == nil || g.Challenger == "" && p != b.Current(p.Label) {
			return false
		}
	}
	return g.Rules == b.key
}

// Plan returns the games that would tell the most, among the entries that a worker can play. Unless it is
// told to go on, it returns none once the ratings are as sure as more games would make them.
func (b *Board) Plan(canPlay func(needs string) bool, goOn bool) []store.LadderGame {
	var playable []*Player
	for _, row := range b.Rows {
		if canPlay(b.lineUp.Needs(row.Player.Entry, store.Entry{})) {
			playable = append(playable, row.Player)
		}
	}
	// A larger field takes longer to fit, and gets more games from each fit.
	batch := max(len(playable)/8, 1)
	if b.Info.Seats == 1 {
		return b.planSolo(playable, batch, goOn)
	}
	enough := rating.WorthPlaying
	if goOn {
		enough = 0
	}
	indexes := make([]int, len(playable))
	for i, p := range playable {
		indexes[i] = p.index
	}
	isFruitful := func(i, j int) bool {
		isSpent := b.isFruitless([2]int{i, j}) && b.isFruitless([2]int{j, i})
		return !isSpent && canPlay(b.lineUp.Needs(b.players[i].Entry, b.players[j].Entry))
	}
	var games []store.LadderGame
	for _, pair := range b.duels.Choose(indexes, batch, enough, isFruitful) {
		games = append(games, b.bothSeats(b.players[pair[0]], b.players[pair[1]])...)
	}
	return games
}

// IsAtRest reports whether nothing is being played, and nothing more is worth playing.
func (b *Board) IsAtRest() bool {
	return len(b.Pending) == 0 && b.Plan(func(string) bool { return true }, false) == nil
}

func (b *Board) isFruitless(players [2]int) bool {
	past := b.histories[players]
	if b.Info.Seats == 1 {
		return past != nil && past.fruitless >= soloPatience
	}
	return past != nil && past.fruitless >= patience
}

// freeSlot returns the first from some slot on that players have not had in that order of seats.
func (b *Board) freeSlot(players [2]int, slot int) int {
	for b.hasHad(players, slot) {
		slot++
	}
	return slot
}

func (b *Board) hasHad(players [2]int, slot int) bool {
	past := b.histories[players]
	return past != nil && past.slots[slot]
}

// bothSeats returns a pair's next two games, which have one opening.
func (b *Board) bothSeats(p, q *Player) []store.LadderGame {
	// Each pair starts somewhere else among the slots, so that no one opening sways all the ratings.
	const starts = 500
	name := func(p *Player) uint32 { return crc32.ChecksumIEEE(fmt.Append(nil, p.Label, p.Version)) }
	start := 1 + int((name(p)+name(q))%starts)
	return []store.LadderGame{
		b.newGame(b.freeSlot([2]int{p.index, q.index}, start), p.Entry, q.Entry),
		b.newGame(b.freeSlot([2]int{q.index, p.index}, start), q.Entry, p.Entry),
	}
}

func (b *Board) newGame(slot int, first, second store.Entry) store.LadderGame {
	return store.LadderGame{
		Rules: b.key, Slot: slot, Needs: b.lineUp.Needs(first, second),
		Labels: [2]string{first.Label, second.Label}, Versions: [2]int{first.Version, second.Version},
	}
}

// planSolo has everybody play the same inputs in the same order, and whoever is furthest behind first.
func (b *Board) planSolo(players []*Player, batch int, goOn bool) []store.LadderGame {
	var games []store.LadderGame
	for _, p := range players {
		slot := b.freeSlot([2]int{p.index}, 1)
		if b.isFruitless([2]int{p.index}) || slot > enoughInputs && !goOn {
			continue
		}
		games = append(games, b.newGame(slot, p.Entry, store.Entry{}))
	}
	slices.SortStableFunc(games, func(x, y store.LadderGame) int { return cmp.Compare(x.Slot, y.Slot) })
	games = games[:min(len(games), batch)]
	games = slices.DeleteFunc(games, func(g store.LadderGame) bool { return !b.hasSlot(g.Slot) })
	if len(games) == 0 {
		return nil
	}
	return games
}

func (b *Board) hasSlot(slot int) bool {
	_, exists := Fixture(&b.contest, slot)
	return exists
}
