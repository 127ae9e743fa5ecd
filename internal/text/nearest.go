package text

import "strings"

// Nearest returns the word that a mistyped one most likely stands for.
func Nearest(typed string, words []string) (nearest string, found bool) {
	least := min(len(typed)/2, 2) + 1
	for _, word := range words {
		d := editDistance(strings.ToLower(typed), strings.ToLower(word))
		if len(typed) >= 3 && strings.HasPrefix(word, typed) {
			d = min(d, 1)
		}
		if d < least {
			nearest, least = word, d
		}
	}
	return nearest, nearest != ""
}

// editDistance counts the bytes to insert, delete or replace to turn a into b.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
