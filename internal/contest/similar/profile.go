package similar

import "slices"

// A gram is gramSize tokens in a row: the high bits of their hash, and below those the place of the first.
type gram uint64

const placeBits = 16 // enough for maxTokens

func (g gram) hash() uint64 { return uint64(g >> placeBits) }
func (g gram) place() int   { return int(g & (1<<placeBits - 1)) }

// A profile is what is kept of an entry in order to compare it.
type profile struct {
	label  string
	digest uint64 // of its files' contents, whatever their names
	isOwn  []bool // for each token of its sources in turn, whether it is not from a kit
	own    int    // the number of its own tokens
	grams  []gram // those with at least one token of its own, in order of their hashes
}

// newProfile also returns the tokens of each source.
func newProfile(e Entry, given *givenCode) (*profile, [][]token) {
	p := &profile{label: e.Label, digest: e.digest}
	bySource := make([][]token, len(e.Sources))
	for i, source := range e.Sources {
		bySource[i] = tokenize(e.Language, source.Text, maxTokens-len(p.isOwn))
		p.add(bySource[i], given.gramsIn(e.Language))
	}
	slices.Sort(p.grams)
	return p, bySource
}

func (p *profile) add(tokens []token, given map[uint64]bool) {
	isOwn := slices.Repeat([]bool{true}, len(tokens))
	for _, k := range kitGrams {
		for at := range len(tokens) - k.size + 1 {
			if given[k.hash(tokens[at:at+k.size])] {
				clear(isOwn[at : at+k.size])
			}
		}
	}
	for at := range len(tokens) - gramSize + 1 {
		if slices.Contains(isOwn[at:at+gramSize], true) {
			hash := hashGram(tokens[at : at+gramSize])
			p.grams = append(p.grams, gram(hash<<placeBits)|gram(len(p.isOwn)+at))
		}
	}
	p.isOwn = append(p.isOwn, isOwn...)
	p.own += count(isOwn)
}

func count(flags []bool) (set int) {
	for _, flag := range flags {
		if flag {
			set++
		}
	}
	return set
}

// isOnlyKit reports whether it has sources, and nothing of its own in them.
func (p *profile) isOnlyKit() bool { return p.own == 0 && len(p.isOwn) > 0 }

// matchedIn tells, for each of its tokens, whether that is its own and lies in a gram that the other has too.
func (p *profile) matchedIn(other *profile) []bool {
	matched := make([]bool, len(p.isOwn))
	theirs := other.grams
	for _, g := range p.grams {
		for len(theirs) > 0 && theirs[0].hash() < g.hash() {
			theirs = theirs[1:]
		}
		if len(theirs) > 0 && theirs[0].hash() == g.hash() {
			copy(matched[g.place():], p.isOwn[g.place():g.place()+gramSize])
		}
	}
	return matched
}
