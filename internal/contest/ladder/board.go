// Package ladder is a contest's rated practice: the ratings of all the versions that have been
// sent, and the games that are worth playing next. It has no part in the contest's own table.
package ladder

import (
	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/standings/rating"
	"turnir/internal/store"
)

// A Game is one that has been played.
type Game struct {
	game.Summary
	Players    [game.MaxSeats]*Player
	Challenger string
}

// A Board is a ladder at one moment.
type Board struct {
	Info    game.Info
	Rows    []Row
	Games   []Game // each different one, in order
	Pending []store.LadderGame

	contest   contest.Contest
	key       string
	lineUp    *contest.LineUp
	players   []*Player
	byVersion map[contest.Version]*Player
	// histories are by the players' indexes. In a game for one, the second is 0.
	histories map[[2]int]*history
	// challenges has all that were played, even those that repeat a game.
	challenges []Game
	duels      *rating.DuelFit
	solo       *rating.SoloFit
	values     []float64 // of each game for one, where higher is better
}

// A Row is an entrant's line. It is its own JSON, in which what is not known yet is null.
type Row struct {
	Rank      int      `json:"rank"` // 0 with no game
	Bot       string   `json:"bot"`
	Rating    *float64 `json:"rating"`
	Margin    *float64 `json:"margin"`
	Games     int      `json:"games"`
	Version   int      `json:"version"`
	Reference bool     `json:"reference,omitempty"`

	Player *Player `json:"-"`
}

// A history is what has been planned for some players in one order of seats.
type history struct {
	slots map[int]bool
	// fruitless counts the latest games in a row that have repeated an earlier one, or could not be played.
	fruitless int
}

func newBoard(c *contest.Contest, lineUp *contest.LineUp, games []store.LadderGame) *Board {
	b := &Board{
		Info: c.Info(), Rows: []Row{}, contest: *c, key: Key(c), lineUp: lineUp,
		byVersion: map[contest.Version]*Player{}, histories: map[[2]int]*history{},
	}
	b.addPlayers(games)
	seen := map[gameKey]bool{}
	for _, g := range games {
		if g.Rules == b.key && g.Slot > 0 { // one that was dropped has a slot below 0
			b.addGame(g, seen)
		}
	}
	if b.Info.Seats == 1 {
		b.fitSolo()
	} else {
		b.fitDuels()
	}
	b.rank()
	return b
}

// A gameKey is the same for a game and its repetition, which adds nothing to the ratings.
type gameKey struct {
	players       [2]int
	slot          int // in a game for one
	moves, result string
}

func (b *Board) historyOf(players [2]int) *history {
	if b.histories[players] == nil {
		b.histories[players] = &history{slots: map[int]bool{}}
	}
	return b.histories[players]
}

func (b *Board) addGame(stored store.LadderGame, seen map[gameKey]bool) {
	pairing := game.Pairing{Labels: stored.Labels, Slot: stored.Slot}
	verdict := game.Verdict(stored.Verdict)
	g := Game{
		Summary:    game.Summary{ID: stored.ID, Pairing: pairing, Result: stored.Result, Verdict: verdict},
		Challenger: stored.Challenger,
	}
	key := gameKey{moves: stored.Moves, result: stored.Result}
	if b.Info.Seats == 1 {
		key = gameKey{slot: stored.Slot}
	}
	for seat := range b.Info.Seats {
		g.Players[seat] = b.Player(stored.Labels[seat], stored.Versions[seat])
		if g.Players[seat] == nil {
			return
		}
		key.players[seat] = g.Players[seat].index
	}
	past := b.historyOf(key.players)
	past.slots[stored.Slot] = true
	if stored.Challenger != "" && stored.Verdict != "" {
		b.challenges = append(b.challenges, g)
	}
	switch {
	case stored.Pending:
		b.Pending = append(b.Pending, stored)
	case stored.Verdict == "" || stored.Result == game.NoResult || seen[key]:
		past.fruitless++
	default:
		past.fruitless = 0
		seen[key] = true
		b.Games = append(b.Games, g)
		for _, p := range g.Players[:b.Info.Seats] {
			p.Games++
		}
	}
}
