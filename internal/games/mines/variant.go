package mines

import (
	"fmt"
	"math"
	"slices"

	"turnir/internal/text"
)

// A Variant is a choice of rules: which cells are sure to be safe, and what a mine does.
type Variant uint8

// The variants. The last two are Minesweeper's usual rules, under which a mine ends the game.
const (
	Contest Variant = iota // the corners are safe
	Classic                // the first cell opened is safe
	Modern                 // the first cell opened is safe, and so are its neighbours
)

var variantNames = []string{Contest: "contest", Classic: "classic", Modern: "modern"}

// ParseVariant reads a variant's name.
func ParseVariant(name string) (Variant, error) {
	index := slices.Index(variantNames, name)
	if index < 0 {
		return Contest, fmt.Errorf("there are no rules %s; choose %s", text.Quote(name), text.Either(variantNames))
	}
	return Variant(index), nil
}

func (v Variant) String() string { return variantNames[v] }

// MarshalText returns the name.
func (v Variant) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads the name.
func (v *Variant) UnmarshalText(name []byte) (err error) {
	*v, err = ParseVariant(string(name))
	return err
}

// EndsAtMine reports whether a mine loses the game.
func (v Variant) EndsAtMine() bool { return v != Contest }

// Usual returns the rules for a file of ordinary Minesweeper: v itself, or Classic in place of the contest's.
func (v Variant) Usual() Variant {
	if v == Contest {
		return Classic
	}
	return v
}

// Cost turns an expected number of mines hit into what a player minimises. Where a mine ends the game, that
// number is the chance of losing, and the cost is minus the logarithm of the chance of winning. So in every
// variant the costs of a game's moves add up, and so do those of separate regions.
func (v Variant) Cost(hits float64) float64 {
	if v.EndsAtMine() {
		return -math.Log1p(-hits)
	}
	return hits
}

// Hits is the inverse of [Variant.Cost].
func (v Variant) Hits(cost float64) float64 {
	if v.EndsAtMine() {
		return -math.Expm1(-cost)
	}
	return cost
}
