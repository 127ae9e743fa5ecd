// Package ladder is a contest's rated practice: the ratings of all the versions that have been
// sent, and the games that are worth playing next. It has no part in the contest's own table.
package ladder

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/standings"
	"turnir/internal/standings/rating"
	"turnir/internal/store"
)

// middle is the mean rating in a game for two. In a game for one it is 0.
const middle = 1500

// maxPlayers bounds a fit, whose time grows with the cube of their number. Past it, the oldest
// versions that no longer count are left out with their games.
const maxPlayers = 1500

// A Player is one content of an entrant's, under the number of its first version.
type Player struct {
	store.Entry
	Games  int
	Rating float64
	// Margin is half of the rating's 95% interval. It is infinite until that is known.
	Margin float64

	index int
}

// IsRated reports whether its rating has an interval.
func (p *Player) IsRated() bool { return !math.IsInf(p.Margin, 0) }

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

// Key returns a digest of all in a contest's rules that ratings depend on. Games under other rules are not rated.
func Key(c *contest.Contest) string {
	key, ok := keys.Get(c.Contest.Rules)
	if !ok {
		key = digestRules(c)
		keys.Add(c.Contest.Rules, key)
	}
	return key
}

// keys are by the JSON of the rules. A game's cases are too many to hash for each game.
var keys, _ = lru.New[string, string](100) // it fails only for a size below 1

func digestRules(c *contest.Contest) string {
	values := c.Rules.Values(nil)
	for _, setting := range c.Game.Settings() {
		if setting.Kind == game.Number && setting.Least > 0 { // how many games the contest itself has
			delete(values.Row, setting.Key)
		}
	}
	parts := []any{c.Info().Name, c.Rules.Allowance(), values.Row, values.Tables, c.HasInputs()}
	if g := c.Portable(); g != nil {
		parts = append(parts, g.RefereeHash())
		if rules, ok := c.Rules.(game.InputRules); ok {
			parts = append(parts, rules.PracticeInputs())
		}
	}
	encoded, _ := json.Marshal(parts) // it holds nothing that could fail
	return fmt.Sprintf("%.8x", sha256.Sum256(encoded))
}

func newBoard(c *contest.Contest, lineUp *contest.LineUp, games []store.LadderGame) *Board {
	b := &Board{
		Info: c.Info(), Rows: []Row{}, contest: *c, key: Key(c), lineUp: lineUp,
		byVersion: map[contest.Version]*Player{}, histories: map[[2]int]*history{},
	}
	b.addPlayers(games)
	seen := map[gameKey]bool{}
	for _, g := range games {
		if g.Rules == b.key && g.Slot > 0 {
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

// addPlayers takes the versions that count, and those that have games. Whoever is disqualified has none.
func (b *Board) addPlayers(games []store.LadderGame) {
	hasGames := map[contest.Version]bool{}
	for _, g := range games {
		for seat, label := range g.Labels {
			hasGames[contest.Version{Label: label, Number: g.Versions[seat]}] = true
		}
	}
	disqualified := map[string]bool{}
	for _, role := range b.lineUp.Roles {
		disqualified[role.Label] = role.Disqualified != ""
	}
	type identity struct {
		label   string
		content contest.Content
	}
	firsts := map[identity]*Player{}
	counts := map[*Player]bool{}
	entries := slices.Clone(b.lineUp.Entries)
	slices.SortStableFunc(entries, func(x, y store.Entry) int { return cmp.Compare(x.Version, y.Version) })
	for _, e := range entries {
		if disqualified[e.Label] {
			continue
		}
		id := identity{e.Label, contest.ContentOf(e)}
		if firsts[id] == nil {
			firsts[id] = &Player{Entry: e, Margin: math.Inf(1), index: -1}
		}
		p := firsts[id]
		version := contest.Version{Label: e.Label, Number: e.Version}
		b.byVersion[version] = p
		counts[p] = counts[p] || e.Counts
		if p.index < 0 && (e.Counts || hasGames[version]) {
			p.index = 0
			b.players = append(b.players, p)
		}
	}
	slices.SortStableFunc(b.players, func(x, y *Player) int {
		return cmp.Or(cmp.Compare(x.Received, y.Received), cmp.Compare(x.Label, y.Label))
	})
	excess := len(b.players) - maxPlayers
	b.players = slices.DeleteFunc(b.players, func(p *Player) bool {
		if excess <= 0 || counts[p] {
			return false
		}
		excess--
		p.index = -1
		return true
	})
	for i, p := range b.players {
		p.index = i
	}
}

// Player returns that of a version, or nil if it is not on the ladder.
func (b *Board) Player(label string, version int) *Player {
	if p := b.byVersion[contest.Version{Label: label, Number: version}]; p != nil && p.index >= 0 {
		return p
	}
	return nil
}

// Current returns the player that counts for an entrant, or nil.
func (b *Board) Current(label string) *Player {
	return b.Player(label, b.lineUp.Playing()[label].Version)
}

// A gameKey is the same for two games that tell the same.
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

func (b *Board) fitDuels() {
	duels := rating.NewDuels(len(b.players))
	for _, g := range b.Games {
		duels.Add(g.Players[0].index, g.Players[1].index, g.Score(0))
	}
	b.duels = duels.Fit()
	for i, p := range b.players {
		if p.Games > 0 {
			p.Rating, p.Margin = b.duels.Rating(i)
			p.Rating += middle
		}
	}
}

func (b *Board) fitSolo() {
	sign := -1.0
	if b.Info.Score.HigherIsBetter {
		sign = 1
	}
	best := map[int]float64{} // by slot
	slots := 0
	for _, g := range b.Games {
		// Unlike in a contest's table, a reference may set the best, so that a lone entrant's versions can differ.
		if known, ok := best[g.Slot]; g.Verdict == game.OK && (!ok || sign*g.Score(0) > known) {
			best[g.Slot] = sign * g.Score(0)
		}
		slots = max(slots, g.Slot)
	}
	scores := make([]rating.Score, len(b.Games))
	b.values = make([]float64, len(b.Games))
	for i, g := range b.Games {
		b.values[i] = sign * g.Score(0)
		if b.Info.Score.Relative {
			b.values[i] = standings.RelativePoints(b.values[i], best[g.Slot])
			if _, anyFinished := best[g.Slot]; !anyFinished {
				b.values[i] = 0
			}
		}
		scores[i] = rating.Score{Player: g.Players[0].index, Input: g.Slot - 1, Value: b.values[i]}
	}
	b.solo = rating.FitSolo(len(b.players), slots, scores)
	for i, p := range b.players {
		p.Rating, p.Margin = b.solo.Rating(i)
	}
}

func (b *Board) rank() {
	isReference := map[string]bool{}
	for _, role := range b.lineUp.Roles {
		isReference[role.Label] = role.Reference
	}
	for _, label := range b.lineUp.Labels() {
		p := b.Current(label)
		row := Row{
			Bot: label, Games: p.Games, Version: b.lineUp.Playing()[label].Version,
			Reference: isReference[label], Player: p,
		}
		if p.Games > 0 {
			row.Rating = &p.Rating
		}
		if p.IsRated() {
			row.Margin = &p.Margin
		}
		b.Rows = append(b.Rows, row)
	}
	slices.SortStableFunc(b.Rows, func(x, y Row) int {
		return cmp.Or(cmp.Compare(min(y.Games, 1), min(x.Games, 1)), cmp.Compare(y.Player.Rating, x.Player.Rating))
	})
	const roundingError = 1e-6
	var above *Row
	ranked := 0
	for i := range b.Rows {
		row := &b.Rows[i]
		if row.Games == 0 || row.Reference {
			continue
		}
		ranked++
		row.Rank = ranked
		if above != nil && *above.Rating-*row.Rating < roundingError {
			row.Rank = above.Rank
		}
		above = row
	}
}

// Format writes a rating or a margin with the decimals that are worth reading.
func (b *Board) Format(figure float64) string {
	if b.Info.Seats > 1 {
		return fmt.Sprintf("%.0f", figure)
	}
	return fmt.Sprintf("%.2f", figure)
}

// Legend says what the ratings mean.
func (b *Board) Legend() string {
	if b.Info.Seats > 1 {
		return fmt.Sprintf("Ratings are in Elo, with 95%% intervals. The mean of all versions is %d.", middle)
	}
	unit := b.Info.Score.Unit
	if b.Info.Score.Relative {
		unit = "point"
	}
	return fmt.Sprintf("A rating is by how many %ss a %s a bot is better than the mean of all versions, "+
		"with a 95%% interval.", unit, b.Info.Slot)
}
