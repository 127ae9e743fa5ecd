package similar

import (
	"hash/fnv"

	"turnir/internal/entry/language"
)

const (
	// gramSize is the fewest tokens in a row that count as a match.
	gramSize = 12
	// maxTokens bounds the time and the memory of one entry. It is about 3,000 lines.
	maxTokens = 25_000
	// maxTableRun is how much is read of a table of numbers, which could use up all of that.
	maxTableRun = 200
)

// A token is a word, a number or a mark of a source.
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
