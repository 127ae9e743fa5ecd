package ladder

import (
	"context"
	"slices"
	"time"

	"turnir/internal/refusal"
	"turnir/internal/store"
	"turnir/internal/text"
)

// maxChallenges is how many games an entrant may have waiting.
const maxChallenges = 6

// Challenge queues games between an entrant's version that counts and another player, ahead of the
// ladder's own. With one seat both play one input. They are rated like any other.
func (b *Board) Challenge(ctx context.Context, s *store.Store, label string, opponent *Player) error {
	own := b.Current(label)
	waiting := len(b.ChallengesWaiting(label))
	switch {
	case !IsOpen(&b.contest, time.Now()):
		return refusal.New("the ladder is closed")
	case own == nil:
		return refusal.New("you have no version that counts; upload one first")
	case opponent == nil || opponent == own:
		return refusal.New("choose another entrant, or an earlier version of your own that differs from this one")
	case waiting >= maxChallenges:
		return refusal.Errorf("you have %s waiting; let those be played first", text.Count(waiting, "game"))
	}
	var games []store.LadderGame
	if b.Info.Seats > 1 {
		games = b.bothSeats(own, opponent)
	} else {
		games = b.oneInput(own, opponent)
	}
	if games == nil {
		return refusal.Errorf("both have played every public %s", b.Info.Slot)
	}
	for i := range games {
		games[i].Challenger = label
	}
	return s.Update(ctx, func(tx store.Tx) error {
		added, err := tx.AddLadderGames(ctx, b.contest.ID, games)
		if err == nil && added == 0 {
			return refusal.New("those very games have just been queued; try again once they are played")
		}
		return err
	})
}

// oneInput returns the games of the first input that neither of two players has had.
func (b *Board) oneInput(p, q *Player) []store.LadderGame {
	slot := 1
	for b.hasHad([2]int{p.index}, slot) || b.hasHad([2]int{q.index}, slot) {
		slot++
	}
	if !b.hasSlot(slot) {
		return nil
	}
	return []store.LadderGame{b.newGame(slot, p.Entry, store.Entry{}), b.newGame(slot, q.Entry, store.Entry{})}
}

// ChallengesWaiting returns those that an entrant has asked for, and that are still to be played.
func (b *Board) ChallengesWaiting(label string) []store.LadderGame {
	return slices.DeleteFunc(slices.Clone(b.Pending), func(g store.LadderGame) bool { return g.Challenger != label })
}

// Challenges returns the games that an entrant has asked for, the latest first.
func (b *Board) Challenges(label string, most int) []Game {
	var games []Game
	for _, g := range slices.Backward(b.challenges) {
		if g.Challenger == label && len(games) < most {
			games = append(games, g)
		}
	}
	return games
}
