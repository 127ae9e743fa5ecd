package similar

import (
	"strings"

	"turnir/internal/text"
)

// A Comparison is two entries side by side.
type Comparison struct {
	Pair
	Sides [2]Side
}

// A Side is one of them.
type Side struct {
	Label   string
	Version int
	Files   []MarkedFile
}

// A MarkedFile is a source, cut into passages.
type MarkedFile struct {
	Name     string
	Passages []Passage
}

// A Passage is a part of a source that is all of one origin.
type Passage struct {
	Text   string
	Origin Origin
}

// An Origin says where else a passage is found.
type Origin string

// The origins.
const (
	Unshared Origin = ""
	Shared   Origin = "shared" // in the other entry
	Given    Origin = "given"  // in a kit
)

func compare(entries [2]Entry, given *givenCode) *Comparison {
	a, tokensA := newProfile(entries[0], given)
	b, tokensB := newProfile(entries[1], given)
	return &Comparison{pairOf(a, b), [2]Side{
		sideOf(entries[0], tokensA, originsOf(a, b)), sideOf(entries[1], tokensB, originsOf(b, a)),
	}}
}

// originsOf returns that of each of an entry's tokens.
func originsOf(p, other *profile) []Origin {
	origins := make([]Origin, len(p.isOwn))
	for i, isMatched := range p.matchedIn(other) {
		if isMatched {
			origins[i] = Shared
		} else if !p.isOwn[i] {
			origins[i] = Given
		}
	}
	return origins
}

func sideOf(e Entry, bySource [][]token, origins []Origin) Side {
	side := Side{Label: e.Label, Version: e.Version}
	for i, tokens := range bySource {
		source := e.Sources[i]
		side.Files = append(side.Files, MarkedFile{source.Name, passagesOf(source.Text, tokens, origins[:len(tokens)])})
		origins = origins[len(tokens):]
	}
	return side
}

var plainSpacing = strings.NewReplacer("\r\n", "\n", "\t", "    ")

func passagesOf(content []byte, tokens []token, origins []Origin) (passages []Passage) {
	done := 0
	cutAt := func(end int, origin Origin) {
		if end > done {
			shown := text.Printable(plainSpacing.Replace(string(content[done:end])))
			passages = append(passages, Passage{shown, origin})
			done = end
		}
	}
	for i, t := range tokens {
		if i == 0 || origins[i-1] != origins[i] {
			cutAt(t.start, Unshared)
		}
		if i == len(tokens)-1 || origins[i+1] != origins[i] {
			cutAt(t.end, origins[i])
		}
	}
	cutAt(len(content), Unshared)
	return passages
}
