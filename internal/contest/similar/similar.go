// Package similar finds the entries of a contest that look alike. It only informs an organiser.
//
// Sources are compared as k-grams of tokens, so names, comments, layout and the order of
// functions and files do not matter. Whatever is also in a kit is left out.
package similar

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"turnir/internal/contest"
	"turnir/internal/entry"
	"turnir/internal/refusal"
	"turnir/internal/store"
	"turnir/internal/text"
)

const (
	// NearlyIdentical is the similarity from which an organiser is told without asking.
	NearlyIdentical = 0.8
	// MaxPairs is the most that a report lists.
	MaxPairs = 1000
	// fewestTokens is the least code that can match in full. Any two people may make the same tiny edit of a kit.
	fewestTokens = 20
)

// A Pair is two entries that have code in common.
type Pair struct {
	A string `json:"a"`
	B string `json:"b"`
	// Similarity is the geometric mean of the shares of their own code that each has in common with the other.
	Similarity float64 `json:"similarity"`
	Identical  bool    `json:"identical,omitempty"` // their files have the same contents
}

// Percent returns the similarity for people.
func (p Pair) Percent() string { return fmt.Sprintf("%.0f%%", 100*p.Similarity) }

// IsClose reports whether they are identical, or nearly.
func (p Pair) IsClose() bool { return p.Similarity >= NearlyIdentical }

func pairOf(a, b *profile) Pair {
	p := Pair{A: a.label, B: b.label, Similarity: 1, Identical: a.digest == b.digest}
	if !p.Identical || a.isOnlyKit() {
		shareA := float64(count(a.matchedIn(b))) / float64(max(a.own, fewestTokens))
		shareB := float64(count(b.matchedIn(a))) / float64(max(b.own, fewestTokens))
		p.Similarity = math.Round(1000*math.Sqrt(shareA*shareB)) / 1000
	}
	return p
}

// A Report is what has been found among a contest's entries. It is its own JSON.
type Report struct {
	Compared int      `json:"compared"`
	Pairs    []Pair   `json:"pairs"`    // the likeliest first
	OnlyKit  []string `json:"only_kit"` // the entrants who have no code of their own
}

// Warning names the entries that are identical or nearly so. It is empty if there are none.
func (r *Report) Warning() string {
	const most = 3
	var named []string
	for _, p := range r.Pairs {
		if p.Identical {
			named = append(named, fmt.Sprintf("%s and %s are identical", p.A, p.B))
		} else if p.IsClose() {
			named = append(named, fmt.Sprintf("%s and %s are %s alike", p.A, p.B, p.Percent()))
		}
	}
	if len(named) > most {
		named = append(named[:most], "and there are more")
	}
	if len(r.OnlyKit) > 1 {
		named = append(named, entry.List(r.OnlyKit)+" have no code but a kit's")
	}
	if named == nil {
		return ""
	}
	return "some entries look alike: " + strings.Join(named, "; ")
}

// Find compares the entries that play in a contest, but for references and bots that have no sources.
func Find(ctx context.Context, v store.View, c *contest.Contest) (*Report, error) {
	lineUp, err := c.LineUp(ctx, v)
	if err != nil {
		return nil, err
	}
	given := newGivenCode(c.Game)
	var profiles []*profile
	for _, role := range lineUp.Roles {
		stored, plays := lineUp.Playing()[role.Label]
		if !plays || role.Reference || !hasFiles(stored) {
			continue
		}
		e, err := load(ctx, v, c, stored)
		if err != nil {
			return nil, err
		}
		p, _ := newProfile(e, given)
		profiles = append(profiles, p)
	}
	return reportOf(profiles), nil
}

func reportOf(profiles []*profile) *Report {
	r := &Report{Compared: len(profiles), Pairs: []Pair{}, OnlyKit: []string{}}
	slices.SortFunc(profiles, func(a, b *profile) int { return cmp.Compare(a.label, b.label) })
	for _, p := range profiles {
		if p.isOnlyKit() {
			r.OnlyKit = append(r.OnlyKit, p.label)
		}
	}
	profiles = slices.DeleteFunc(profiles, (*profile).isOnlyKit)
	for _, two := range candidates(profiles) {
		if p := pairOf(profiles[two[0]], profiles[two[1]]); p.Similarity > 0 {
			r.Pairs = append(r.Pairs, p)
		}
	}
	slices.SortFunc(r.Pairs, func(p, q Pair) int {
		return cmp.Or(cmp.Compare(q.Similarity, p.Similarity), cmp.Compare(p.A, q.A), cmp.Compare(p.B, q.B))
	})
	r.Pairs = r.Pairs[:min(len(r.Pairs), MaxPairs)]
	return r
}

// Compare returns the entries of two entrants, with what they have in common marked.
func Compare(ctx context.Context, v store.View, c *contest.Contest, a, b string) (*Comparison, error) {
	lineUp, err := c.LineUp(ctx, v)
	if err != nil {
		return nil, err
	}
	var entries [2]Entry
	for i, label := range []string{a, b} {
		stored, ok := lineUp.Counting[label]
		if !ok || !hasFiles(stored) {
			return nil, refusal.Errorf("%s has no entry %s whose sources could be compared", c.Name, text.Quote(label))
		}
		entries[i], err = load(ctx, v, c, stored)
		if err != nil {
			return nil, err
		}
	}
	return compare(entries, newGivenCode(c.Game)), nil
}
