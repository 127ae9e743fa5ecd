// Package testkit holds what the tests of several packages share.
package testkit

import (
	"flag"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// Check tests a property on the same cases in every run. The flags -rapid.seed
// and -rapid.checks choose other ones.
func Check(t *testing.T, cases int, property func(*rapid.T)) {
	t.Helper()
	defaults := map[string]string{
		"rapid.seed":       "1",
		"rapid.checks":     strconv.Itoa(cases),
		"rapid.nofailfile": "true",
	}
	for name, value := range defaults {
		setsFlag := func(arg string) bool { return strings.HasPrefix(arg, "-"+name) }
		if slices.ContainsFunc(os.Args, setsFlag) {
			continue
		}
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}
