package external

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"turnir/internal/game"
	"turnir/internal/text"
)

// probe puts bad answers in the place of good ones. A referee may take them or refuse them, but must not fail.
func (c *checker) probe(ctx context.Context, games []*playedGame) error {
	g := slices.MaxFunc(games, func(a, b *playedGame) int { return cmp.Compare(len(a.seats), len(b.seats)) })
	good := g.course().Answers
	for _, turn := range turnsToProbe(g.seats, good) {
		for _, bad := range badAnswers(good[turn]) {
			// The game goes on with the other answers, as a bad one may do its harm only later.
			answers := slices.Clone(good)
			answers[turn] = bad
			bots := &scriptedTable{answers: answers}
			_, err := c.game.conduct(ctx, c.rules, g.course().Seed, g.fixture.Input, bots)
			if errors.Is(err, game.ErrReferee) {
				seat := g.seats[turn] + 1
				advice := fmt.Sprintf(
					`Check each answer before you use it, and refuse a bad one with "illegal %d WHY".`, seat)
				return fmt.Errorf("when seat %d answered %s on the game's %s turn, %w\n%s",
					seat, text.Quote(bad), humanize.Ordinal(turn+1), err, advice)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// turnsToProbe returns each seat's first turn, and the first turns with answers of other forms,
// since a referee has its own code for each.
func turnsToProbe(seats []int, answers []string) []int {
	const (
		most     = 5
		longList = 4 // answers of so many words or more count as one form
	)
	seenSeats, seenWordCounts := map[int]bool{}, map[int]bool{}
	var turns []int
	for turn, seat := range seats {
		wordCount := min(len(strings.Fields(answers[turn])), longList)
		isNew := !seenSeats[seat] || !seenWordCounts[wordCount]
		if isNew && len(turns) < most {
			turns = append(turns, turn)
		}
		seenSeats[seat] = true
		seenWordCounts[wordCount] = true
	}
	return turns
}

// badAnswers returns what a beginner's bot may send in the place of a good answer.
func badAnswers(good string) []string {
	words := strings.Fields(good)
	bad := []string{
		"", "I do not know", good + " " + good, strings.Repeat("9", 60_000), strings.Repeat("1 ", 20_000) + "1",
	}
	if len(words) > 1 {
		bad = append(bad, words[0], strings.Join(words[:len(words)-1], " "))
	}
	// Of a long list it is enough to change the first words and the last.
	for i := range words {
		if i > 2 && i < len(words)-1 {
			continue
		}
		for _, wrong := range []string{"-1", "0", "1000000", "99999999999999999999", "1.5", "x", "²"} {
			changed := slices.Clone(words)
			changed[i] = wrong
			bad = append(bad, strings.Join(changed, " "))
		}
	}
	return bad
}
