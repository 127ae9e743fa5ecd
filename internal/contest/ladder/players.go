package ladder

import (
	"cmp"
	"math"
	"slices"

	"turnir/internal/contest"
	"turnir/internal/store"
)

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

	index int // in the board's players, or -1 if it is not on the ladder
}

// IsRated reports whether its rating has an interval.
func (p *Player) IsRated() bool { return !math.IsInf(p.Margin, 0) }

// addPlayers takes the versions that count, and those that have games. Whoever is disqualified has none.
func (b *Board) addPlayers(games []store.LadderGame) {
	hasGames := map[contest.Version]bool{}
	for _, g := range games {
		for seat, label := range g.Labels {
			hasGames[contest.Version{Label: label, Number: g.Versions[seat]}] = true
		}
	}
	isListed := map[*Player]bool{}
	counts := map[*Player]bool{}
	for _, e := range b.groupByContent() {
		version := contest.Version{Label: e.Label, Number: e.Version}
		p := b.byVersion[version]
		counts[p] = counts[p] || e.Counts
		if !isListed[p] && (e.Counts || hasGames[version]) {
			isListed[p] = true
			b.players = append(b.players, p)
		}
	}
	b.players = withoutOldest(b.players, counts)
	for i, p := range b.players {
		p.index = i
	}
}

// groupByContent fills byVersion, in which an entrant's versions with the same content share a player.
// It returns the entries that it has taken, in the order of their numbers.
func (b *Board) groupByContent() []store.Entry {
	disqualified := map[string]bool{}
	for _, role := range b.lineUp.Roles {
		disqualified[role.Label] = role.Disqualified != ""
	}
	entries := slices.DeleteFunc(slices.Clone(b.lineUp.Entries), func(e store.Entry) bool {
		return disqualified[e.Label]
	})
	slices.SortStableFunc(entries, func(x, y store.Entry) int { return cmp.Compare(x.Version, y.Version) })
	type identity struct {
		label   string
		content contest.Content
	}
	players := map[identity]*Player{}
	for _, e := range entries {
		id := identity{e.Label, contest.ContentOf(e)}
		if players[id] == nil {
			players[id] = &Player{Entry: e, Margin: math.Inf(1), index: -1}
		}
		b.byVersion[contest.Version{Label: e.Label, Number: e.Version}] = players[id]
	}
	return entries
}

// withoutOldest sorts players by their arrival, and leaves out those over [maxPlayers] that no longer count.
func withoutOldest(players []*Player, counts map[*Player]bool) (kept []*Player) {
	slices.SortStableFunc(players, func(x, y *Player) int {
		return cmp.Or(cmp.Compare(x.Received, y.Received), cmp.Compare(x.Label, y.Label))
	})
	excess := len(players) - maxPlayers
	for _, p := range players {
		if excess > 0 && !counts[p] {
			excess--
			continue
		}
		kept = append(kept, p)
	}
	return kept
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
