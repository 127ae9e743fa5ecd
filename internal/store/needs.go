package store

import (
	"slices"
	"strings"
)

// Needs joins what a game's entries need into one string: sorted, without repeats, and separated by spaces.
func Needs(needs ...string) string {
	sorted := slices.Sorted(slices.Values(needs))
	return strings.TrimSpace(strings.Join(slices.Compact(sorted), " "))
}

// Unmet returns the needs that are not among the offers.
func Unmet(needs string, offers []string) []string {
	isOffered := func(need string) bool { return slices.Contains(offers, need) }
	return slices.DeleteFunc(strings.Fields(needs), isOffered)
}
