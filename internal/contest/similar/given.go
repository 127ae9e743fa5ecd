package similar

import (
	"maps"
	"slices"

	"turnir/internal/entry/kit"
	"turnir/internal/entry/language"
	"turnir/internal/game"
)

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

// gramsIn returns the hashes of its k-grams in a language.
func (c *givenCode) gramsIn(l *language.Language) map[uint64]bool {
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
