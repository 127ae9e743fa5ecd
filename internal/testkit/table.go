package testkit

import (
	"os"
	"strings"
	"testing"
)

// Table returns the words of each line of a file, which must have some.
func Table(t testing.TB, path string) (rows [][]string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil || len(data) == 0 {
		t.Fatalf("no lines in %s: %v", path, err)
	}
	for line := range strings.Lines(string(data)) {
		rows = append(rows, strings.Fields(line))
	}
	return rows
}

// Must returns a value that the test cannot go on without.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
