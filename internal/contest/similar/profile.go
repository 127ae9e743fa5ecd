package similar

import (
	"cmp"
	"hash/fnv"
	"maps"
	"slices"

	"turnir/internal/entry/kit"
	"turnir/internal/entry/language"
	"turnir/internal/game"
)

const (
	// gramSize is the fewest tokens in a row that count as a match.
	gramSize = 12
	// maxTokens bounds the time and the memory of one entry. It is about 3,000 lines.
	maxTokens = 25_000
	// maxTableRun is how much is read of a table of numbers, which could use up all of that.
	maxTableRun = 200
)

// A token is one of a source.
type token struct {
	start, end int
	text       uint64 // a hash of it
	isName     bool
	back       int // for a name, how many tokens ago it last came; 0 if never
}

func hashOf(content []byte) uint64 {
	h := fnv.New64a()
	_, _ = h.Write(content) // a hash cannot fail
	return h.Sum64()
}

// tokenize returns the first tokens of a source, up to a limit.
func tokenize(l *language.Language, content []byte, limit int) (tokens []token) {
	lastUse := map[uint64]int{}
	tableRun := 0
	for t := range l.Tokens(content) {
		if len(tokens) >= limit {
			break
		}
		tableRun++
		if t.Kind == language.Name || t.Kind == language.Keyword {
			tableRun = 0
		}
		if tableRun > maxTableRun {
			continue
		}
		next := token{start: t.Start, end: t.End, text: hashOf(t.Text), isName: t.Kind == language.Name}
		if next.isName {
			if last, ok := lastUse[next.text]; ok {
				next.back = len(tokens) - last
			}
			lastUse[next.text] = len(tokens)
		}
		tokens = append(tokens, next)
	}
	return tokens
}

// hashGram is the same for two runs of tokens if a one-to-one renaming turns one into the other.
// This is parameterised matching: a name counts as the distance to its last use within the run.
func hashGram(run []token) (hash uint64) {
	for i, t := range run {
		switch {
		case !t.isName:
			hash = mix(hash, t.text)
		case t.back <= i:
			hash = mix(hash, uint64(t.back))
		default:
			hash = mix(hash, 0)
		}
	}
	return hash
}

// hashVerbatim is the same only for runs that have the same names too.
func hashVerbatim(run []token) (hash uint64) {
	for _, t := range run {
		hash = mix(hash, t.text)
	}
	return hash
}

func mix(hash, value uint64) uint64 {
	hash = ((hash ^ value) + 1) * 0x9e3779b97f4a7c15
	return hash ^ hash>>29
}

// kitGrams are the runs by which a kit's code is known. They are short, so that what is left of it between
// two edits is still found. The shortest must have the kit's names, or any loop would pass for one of a kit's.
var kitGrams = []struct {
	size int
	hash func([]token) uint64
}{{4, hashVerbatim}, {10, hashGram}}

// givenCode knows the code that every contestant of a game was given.
type givenCode struct {
	game  game.Game
	grams map[*language.Language]map[uint64]bool
}

func newGivenCode(g game.Game) *givenCode {
	return &givenCode{game: g, grams: map[*language.Language]map[uint64]bool{}}
}

// in returns the hashes of its k-grams in a language.
func (c *givenCode) in(l *language.Language) map[uint64]bool {
	if c.grams[l] != nil {
		return c.grams[l]
	}
	grams := map[uint64]bool{}
	for _, files := range c.folders(l) {
		for name, content := range files {
			if !l.Reads(name) {
				continue
			}
			tokens := tokenize(l, content, maxTokens)
			for _, k := range kitGrams {
				for at := range len(tokens) - k.size + 1 {
					grams[k.hash(tokens[at:at+k.size])] = true
				}
			}
		}
	}
	c.grams[l] = grams
	return grams
}

func (c *givenCode) folders(l *language.Language) []game.Files {
	folders := slices.Collect(maps.Values(c.game.Kits().Starters))
	if l.HasKit() {
		folders = append(folders, kit.Of(c.game, l).Files(), kit.General(c.game, l).Files())
	}
	if c.game.Kits().Service != nil {
		folders = append(folders, kit.Calling(c.game).Files())
	}
	if portable, ok := c.game.(game.Portable); ok {
		folders = slices.AppendSeq(folders, maps.Values(portable.OwnBots()))
	}
	return folders
}

// A gram is gramSize tokens in a row: the high bits of their hash, and below those the place of the first.
type gram uint64

const placeBits = 16 // enough for maxTokens

func (g gram) hash() uint64 { return uint64(g >> placeBits) }
func (g gram) place() int   { return int(g & (1<<placeBits - 1)) }

// A profile is what is kept of an entry in order to compare it.
type profile struct {
	label  string
	digest uint64 // of its files' contents, whatever their names
	isOwn  []bool // for each token of its sources in turn: it is not from a kit
	own    int    // how many are
	grams  []gram // those that have such a token, in order of their hashes
}

// newProfile also returns the tokens of each source.
func newProfile(e Entry, given *givenCode) (*profile, [][]token) {
	p := &profile{label: e.Label, digest: e.digest}
	bySource := make([][]token, len(e.Sources))
	for i, source := range e.Sources {
		bySource[i] = tokenize(e.Language, source.Text, maxTokens-len(p.isOwn))
		p.add(bySource[i], given.in(e.Language))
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

// sketch returns its digest and its smallest hashes. Two entries that share much code share many of
// those (MinHash), and a short entry keeps all of its own.
func (p *profile) sketch() []uint64 {
	const size = 256
	hashes := []uint64{p.digest}
	for _, g := range p.grams {
		if len(hashes) == size {
			break
		}
		if g.hash() != hashes[len(hashes)-1] {
			hashes = append(hashes, g.hash())
		}
	}
	return hashes
}

// candidates returns the pairs that are worth comparing in full, each with the lower index first.
// Their number grows only as that of the entries does.
func candidates(profiles []*profile) [][2]int {
	// A hash that a crowd has ties each of them only to the next few. That still links a large group of copies.
	const crowd, neighbours = 32, 2
	holders := map[uint64][]int{}
	for i, p := range profiles {
		for _, hash := range p.sketch() {
			holders[hash] = append(holders[hash], i)
		}
	}
	votes := make([][]int32, len(profiles))
	for i := range votes {
		votes[i] = make([]int32, len(profiles))
	}
	for _, all := range holders {
		for i, a := range all {
			others := all[i+1:]
			if len(all) > crowd {
				others = others[:min(len(others), neighbours)]
			}
			for _, b := range others {
				votes[a][b]++
				votes[b][a]++
			}
		}
	}
	chosen := map[[2]int]bool{}
	for a, row := range votes {
		for _, b := range mostVoted(row, max(5, 5000/len(profiles))) {
			chosen[[2]int{min(a, b), max(a, b)}] = true
		}
	}
	return slices.Collect(maps.Keys(chosen))
}

func mostVoted(votes []int32, most int) (indices []int) {
	for i, n := range votes {
		if n > 0 {
			indices = append(indices, i)
		}
	}
	slices.SortStableFunc(indices, func(a, b int) int { return cmp.Compare(votes[b], votes[a]) })
	return indices[:min(len(indices), most)]
}
