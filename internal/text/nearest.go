package text

import "strings"

// Nearest returns the word that a mistyped one most likely stands for.
func Nearest(typed string, words []string) (nearest string, found bool) {
	maxDistance := min(len(typed)/2, 2)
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

// editDistance is the Levenshtein distance: the bytes to insert, delete or replace to turn a into b.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1) // row[j] is the distance from a[:i] to b[:j]
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			byReplacing := diagonal
			if a[i] != b[j] {
				byReplacing++
			}
			diagonal = row[j+1]
			row[j+1] = min(byReplacing, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
