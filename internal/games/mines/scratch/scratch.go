// Package scratch reuses the memory of slices, so that a search does not allocate.
package scratch

import "slices"

// Resize returns a slice of length n with any contents, in s's memory if it fits.
func Resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// Zeroed is like [Resize], but the contents are zero.
func Zeroed[T any](s []T, n int) []T {
	s = Resize(s, n)
	clear(s)
	return s
}
