package contest

import (
	"context"
	"maps"
	"slices"

	"turnir/internal/game"
	"turnir/internal/standings"
	"turnir/internal/store"
)

// A LineUp is who plays in a contest now, and with what.
//
// A result belongs to the content that its entries had, and not to their versions' numbers.
// So it is in the table whenever both play with that content, however they came back to it.
type LineUp struct {
	Roles []store.Role
	// Counting has the entries that count, by label.
	Counting map[string]store.Entry
	// Entries has every version of everybody's.
	Entries []store.Entry

	playing  map[string]store.Entry // the same, less whoever is disqualified
	contents map[Version]Content
	gameNeed string // what a machine must have to run the referee
}

// A Version names one of an entrant's entries.
type Version struct {
	Label  string
	Number int
}

// A Content is what decides how an entry plays.
type Content struct {
	fingerprint string
	refused     bool // by the release that took it in, which a later one may read
}

// ContentOf returns that of an entry.
func ContentOf(e store.Entry) Content { return Content{e.Fingerprint, e.Problem != ""} }

// LineUp returns the contest's line-up as it is now.
func (c *Contest) LineUp(ctx context.Context, v store.View) (*LineUp, error) {
	roles, err := v.Roles(ctx, c.ID)
	if err != nil {
		return nil, err
	}
	entries, err := v.Entries(ctx, c.ID)
	if err != nil {
		return nil, err
	}
	l := &LineUp{Entries: entries, Counting: map[string]store.Entry{}, contents: map[Version]Content{}}
	if refereed, ok := c.Rules.(game.RefereedRules); ok {
		l.gameNeed = refereed.Need()
	}
	for _, e := range entries {
		l.contents[Version{e.Label, e.Version}] = ContentOf(e)
		if e.Counts {
			l.Counting[e.Label] = e
		}
	}
	return l.withRoles(roles), nil
}

// withRoles returns the line-up that the same entries give under other roles.
func (l *LineUp) withRoles(roles []store.Role) *LineUp {
	other := *l
	other.Roles = roles
	other.playing = maps.Clone(l.Counting)
	for _, r := range roles {
		if r.Disqualified != "" {
			delete(other.playing, r.Label)
		}
	}
	return &other
}

// Labels returns those of all who play, in order.
func (l *LineUp) Labels() []string { return slices.Sorted(maps.Keys(l.playing)) }

func (l *LineUp) participants() standings.Participants {
	who := standings.Participants{Labels: l.Labels()}
	for _, r := range l.Roles {
		if _, plays := l.playing[r.Label]; plays && r.Reference {
			who.References = append(who.References, r.Label)
		}
	}
	return who
}

// Playing returns the entries of all who play, by label. The map must not be changed.
func (l *LineUp) Playing() map[string]store.Entry { return l.playing }

// Needs returns what a machine must have to play a game between entries with those needs.
func (l *LineUp) Needs(a, b store.Entry) string { return store.Needs(a.Need, b.Need, l.gameNeed) }

// Attempt returns a game as the entries that count would play it.
func (l *LineUp) Attempt(p game.Pairing, k store.Key, standing store.Standing) store.Game {
	a, b := l.playing[p.Labels[0]], l.playing[p.Labels[1]]
	return store.Game{
		Key: k, Standing: standing, Slot: p.Slot, Labels: p.Labels,
		Versions: [2]int{a.Version, b.Version}, Needs: l.Needs(a, b),
	}
}

// SameContent reports whether the entries of an attempt had the content of those versions.
func (l *LineUp) SameContent(g store.Game, versions [2]int) bool {
	for seat, label := range g.Labels {
		had, wanted := Version{label, g.Versions[seat]}, Version{label, versions[seat]}
		if had != wanted && l.contents[had] != l.contents[wanted] {
			return false
		}
	}
	return true
}

// IsCurrent reports whether an attempt is between entries with the content that counts now.
func (l *LineUp) IsCurrent(g store.Game) bool {
	return l.SameContent(g, [2]int{l.playing[g.Labels[0]].Version, l.playing[g.Labels[1]].Version})
}

// IsResult reports whether an attempt is its game's result for the content that it was played with.
func IsResult(g store.Game) bool {
	return g.Played() && (g.Standing == store.Counts || g.Standing == store.Withdrawn)
}

// Counts reports whether an attempt is in the table. Its stored standing follows only at the next scheduling.
func (l *LineUp) Counts(g store.Game) bool { return IsResult(g) && l.IsCurrent(g) }

// Attempts returns those at a game that have been played, each with the standing that it has now.
func (c *Contest) Attempts(ctx context.Context, v store.View, id int) ([]store.Game, error) {
	lineUp, err := c.LineUp(ctx, v)
	if err != nil {
		return nil, err
	}
	attempts, err := v.Attempts(ctx, c.ID, id)
	attempts = slices.DeleteFunc(attempts, func(g store.Game) bool { return !g.Played() })
	for i, g := range attempts {
		if lineUp.Counts(g) {
			attempts[i].Standing = store.Counts
		} else if IsResult(g) {
			attempts[i].Standing = store.Withdrawn
		}
	}
	return attempts, err
}

// Rejudged returns the results that a rejudge has replaced, or that were not applied, of the games that count.
func (c *Contest) Rejudged(ctx context.Context, v store.View) ([]store.Game, error) {
	lineUp, err := c.LineUp(ctx, v)
	if err != nil {
		return nil, err
	}
	var attempts []store.Game
	for g, err := range v.Games(ctx, c.ID) {
		if err != nil {
			return nil, err
		}
		if g.Standing == store.Superseded && g.Played() && lineUp.IsCurrent(g) {
			attempts = append(attempts, g)
		}
	}
	return attempts, nil
}
