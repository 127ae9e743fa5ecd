package game

import (
	"maps"
	"slices"
)

// The usual names of built-in bots.
const (
	Champion = "champion"
	Greedy   = "greedy"
	Random   = "random"
)

// BuiltInNames returns those of a game's own bots, in order.
func BuiltInNames(g Game) []string {
	if portable, ok := g.(Portable); ok {
		return slices.Sorted(maps.Keys(portable.OwnBots()))
	}
	return slices.Sorted(maps.Keys(g.BuiltIns()))
}

// IsBuiltIn reports whether a name is one of the usual ones.
func IsBuiltIn(name string) bool { return slices.Contains([]string{Champion, Greedy, Random}, name) }

// AnswersAtOnce reports whether a name is that of a built-in bot that needs no core of its own.
func AnswersAtOnce(name string) bool { return name == Greedy || name == Random }
