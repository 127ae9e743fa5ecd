package text

import "strings"

// Nearest returns the word that a mistyped one most likely stands for.
func Nearest(typed string, words []string) (nearest string, found bool) {
	// Two mistakes turn one short word into another, as "title" into "file".
	const longEnoughForTwo = 6
	maxDistance := min(len(typed)/2, 1)
	if len(typed) >= longEnoughForTwo {
		maxDistance = 2
	}
	least := maxDistance + 1
	for _, word := range words {
		d := editDistance(strings.ToLower(typed), strings.ToLower(word))
		if len(typed) >= 3 && strings.HasPrefix(word, typed) {
			d = min(d, 1) // an abbreviation counts as one mistake
		}
		if d < least {
			nearest = word
			least = d
		}
	}
	return nearest, nearest != ""
}

// editDistance is the optimal string alignment distance: how many bytes to insert, delete,
// replace or swap with a neighbour, to turn a into b.
func editDistance(a, b string) int {
	// row[j] is the distance from a[:i+1] to b[:j]. The other two are the rows before it.
	row, last, beforeLast := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		row, last, beforeLast = beforeLast, row, last
		row[0] = i + 1
		for j := range len(b) {
			byReplacing := last[j]
			if a[i] != b[j] {
				byReplacing++
			}
			row[j+1] = min(byReplacing, row[j]+1, last[j+1]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], beforeLast[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
