package contest

import (
	"context"
	"maps"
	"slices"

	"turnir/internal/store"
)

// A lineUp is who plays in a contest now, and with what.
//
// A result belongs to the content that its entries had, and not to their versions' numbers.
// So it is in the table whenever both play with that content, however they came back to it.
type lineUp struct {
	entries  map[string]store.Entry // that count, by label; nobody who is disqualified
	roles    []store.Role
	counting map[string]store.Entry // the same, with those who are disqualified
	contents map[version]content
}

type version struct {
	label  string
	number int
}

// A content is what decides how an entry plays.
type content struct {
	fingerprint string
	refused     bool // by the release that took it in, which a later one may read
}

func contentOf(e store.Entry) content { return content{e.Fingerprint, e.Problem != ""} }

func (c *Contest) lineUp(ctx context.Context, v store.View) (*lineUp, error) {
	roles, err := v.Roles(ctx, c.ID)
	if err != nil {
		return nil, err
	}
	entries, err := v.Entries(ctx, c.ID)
	l := &lineUp{counting: map[string]store.Entry{}, contents: map[version]content{}}
	for _, e := range entries {
		l.contents[version{e.Label, e.Version}] = contentOf(e)
		if e.Counts {
			l.counting[e.Label] = e
		}
	}
	return l.withRoles(roles), err
}

// withRoles returns the line-up that the same entries give under other roles.
func (l *lineUp) withRoles(roles []store.Role) *lineUp {
	other := &lineUp{entries: maps.Clone(l.counting), roles: roles, counting: l.counting, contents: l.contents}
	for _, r := range roles {
		if r.Disqualified != "" {
			delete(other.entries, r.Label)
		}
	}
	return other
}

// labels returns those of all who play, in order.
func (l *lineUp) labels() []string { return slices.Sorted(maps.Keys(l.entries)) }

// references returns those of them that are no entrants.
func (l *lineUp) references() (labels []string) {
	for _, r := range l.roles {
		if _, plays := l.entries[r.Label]; plays && r.Reference {
			labels = append(labels, r.Label)
		}
	}
	return labels
}

// take returns a game as the entries that count would play it.
func (l *lineUp) take(p Pairing, k store.Key, standing store.Standing) store.Game {
	a, b := l.entries[p.Labels[0]], l.entries[p.Labels[1]]
	return store.Game{
		Key: k, Standing: standing, Slot: p.Slot, Labels: p.Labels,
		Versions: [2]int{a.Version, b.Version}, Needs: store.Needs(a.Need, b.Need),
	}
}

// sameContent reports whether the entries of a take had the content of those versions.
func (l *lineUp) sameContent(g store.Game, versions [2]int) bool {
	for seat, label := range g.Labels {
		if g.Versions[seat] != versions[seat] && l.contents[version{label, g.Versions[seat]}] != l.contents[version{label, versions[seat]}] {
			return false
		}
	}
	return true
}

// isCurrent reports whether a take is between entries with the content that counts now.
func (l *lineUp) isCurrent(g store.Game) bool {
	return l.sameContent(g, [2]int{l.entries[g.Labels[0]].Version, l.entries[g.Labels[1]].Version})
}

// isResult reports whether a take is its game's result for the content that it was played with.
func isResult(g store.Game) bool {
	return g.Played() && (g.Standing == store.Counts || g.Standing == store.Withdrawn)
}

// counts reports whether a take is in the table. Its stored standing follows only at the next scheduling.
func (l *lineUp) counts(g store.Game) bool { return isResult(g) && l.isCurrent(g) }

// Takes returns the takes of a game that have been played, each with the standing that it has now.
func (c *Contest) Takes(ctx context.Context, v store.View, id int) ([]store.Game, error) {
	l, err := c.lineUp(ctx, v)
	if err != nil {
		return nil, err
	}
	takes, err := v.Attempts(ctx, c.ID, id)
	takes = slices.DeleteFunc(takes, func(g store.Game) bool { return !g.Played() })
	for i, g := range takes {
		if l.counts(g) {
			takes[i].Standing = store.Counts
		} else if isResult(g) {
			takes[i].Standing = store.Withdrawn
		}
	}
	return takes, err
}

// Rejudged returns the results that a rejudge has replaced, or that were not applied, of the games that count.
func (c *Contest) Rejudged(ctx context.Context, v store.View) (takes []store.Game, _ error) {
	l, err := c.lineUp(ctx, v)
	if err != nil {
		return nil, err
	}
	for g, err := range v.Games(ctx, c.ID) {
		if err != nil {
			return nil, err
		}
		if g.Standing == store.Superseded && g.Played() && l.isCurrent(g) {
			takes = append(takes, g)
		}
	}
	return takes, nil
}
