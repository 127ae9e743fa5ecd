package entry

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"turnir/internal/entry/language"
)

// A preference reports whether one candidate is the player rather than another.
type preference func(a, b *candidate) bool

// preferences are applied in turn, each to the candidates that the earlier ones have left.
var preferences = []preference{
	ownsHeader,
	// A player of the contestant's own beats an untouched starter kit.
	func(a, b *candidate) bool { return b.isStarter() && a.isOwnWork() },
	// A file of the same name in a subfolder is an old copy, even if the new one is a broken kit.
	func(a, b *candidate) bool {
		isNamesake := strings.EqualFold(path.Base(a.file), path.Base(b.file))
		return isNamesake && isAbove(a, b) && (a.kind == Kit || a.evidence == plays)
	},
	// What was a player before the other's language was known still is, unless only the other is seen to play.
	func(a, b *candidate) bool {
		return a.kit.Language.Origin < b.kit.Language.Origin && (a.evidence == plays || b.evidence < plays)
	},
	func(a, b *candidate) bool { return a.evidence > b.evidence },
	func(a, b *candidate) bool { return !language.IsTest(a.file) && language.IsTest(b.file) },
	isMainFileOf,
	isAbove,
	preferSign(func(c *candidate) bool { return c.evidence < plays && c.outline.Starts(c.file) }),
	preferSign((*candidate).hasConventionalName),
	// "bot.py" beats "bot (1).py".
	func(a, b *candidate) bool { return FirstDownload(b.file) == a.file },
	// Of the parts of one class, the one that moves.
	func(a, b *candidate) bool { return a.uses(b) && b.uses(a) && a.moves(a.file) && !b.moves(b.file) },
}

// ownsHeader reports whether a is in C, and b is only a header of a's that has been read as C++.
func ownsHeader(a, b *candidate) bool {
	if a.kit.Language != language.C() || a.reading == b.reading || !a.kit.Language.Reads(b.file) {
		return false
	}
	// C++ may have its code in a file named as C, if the header includes that.
	if slices.ContainsFunc(b.needs, b.kit.Language.Compiles) || b.outline.Says(b.file, `(?i)#\s*include.*\.c"`) {
		return false
	}
	return slices.ContainsFunc(a.needs, func(file string) bool {
		return a.kit.Language.Compiles(file) && slices.Contains(a.outline.Imports(file, a.file), b.file)
	})
}

// isOwnWork reports whether it is a player that the contestant has written or edited.
func (c *candidate) isOwnWork() bool {
	isPlayer := c.evidence == plays || (c.kind == Kit && c.hasUsualName(c.file))
	return isPlayer && !language.IsTest(c.file) && !c.isDriver(c.file) && !c.isStarter()
}

// isAbove reports whether b is in a subfolder of a's.
func isAbove(a, b *candidate) bool { return isInside(b.folder(), a.folder()) }

// isMainFileOf reports whether the two are one player, of which a is the file to take.
func isMainFileOf(a, b *candidate) bool {
	switch {
	case a.kind != Kit && b.kind == Kit: // the program drives the class by itself
		return a.uses(b)
	case a.kind == Kit && b.kind == Kit:
		return !b.hasUsualName(b.file) && slices.Contains(a.outline.Imports(a.file, a.file), b.file)
	case a.kind == b.kind && b.uses(a) && !a.uses(b): // b is a tool that tries a out, or a has a main for testing
		return a.haveLines(a.file) && !b.haveLines(b.file) && !b.isNamedMain()
	}
	return a.kind == b.kind && a.uses(b) && (a.haveLines(a.file) || a.isNamedMain()) && !b.uses(a)
}

// preferSign prefers the candidate that shows a sign of being the player. A sign cannot decide
// between two players that are in different folders, or of different kinds or languages.
func preferSign(hasSign func(*candidate) bool) preference {
	return func(a, b *candidate) bool {
		isAlike := a.reading == b.reading && a.kind == b.kind
		placeIsIrrelevant := a.folder() == b.folder() || a.evidence < plays
		return isAlike && placeIsIrrelevant && hasSign(a) && !hasSign(b)
	}
}

func (c *candidate) hasConventionalName() bool {
	if c.kind == Kit {
		return c.hasUsualName(c.file)
	}
	return c.isNamedMain() || strings.EqualFold(language.Stem(c.file), "bot")
}

func (c *candidate) isNamedMain() bool {
	return slices.Contains([]string{"main", "__main__", "program"}, strings.ToLower(language.Stem(c.file)))
}

// choose returns the player, or refuses if two are equally likely.
func choose(candidates []*candidate) (*candidate, error) {
	// Every pair is compared, which is slow for all but the first few preferences.
	const (
		cheapPreferences = 5
		maxCandidates    = 100 // for the others
	)
	for i, prefers := range preferences {
		if i >= cheapPreferences && len(candidates) > maxCandidates {
			break
		}
		left := unbeaten(candidates, prefers)
		if len(left) > 0 { // files that import each other can each be preferred to the other
			candidates = left
		}
	}
	if len(candidates) > 1 {
		return nil, errAmbiguous(candidates[0], candidates[1])
	}
	return candidates[0], nil
}

// unbeaten returns the candidates to which no other is preferred.
func unbeaten(candidates []*candidate, prefers preference) (left []*candidate) {
	for _, c := range candidates {
		beatsIt := func(other *candidate) bool { return other != c && prefers(other, c) }
		if !slices.ContainsFunc(candidates, beatsIt) {
			left = append(left, c)
		}
	}
	return left
}

func errAmbiguous(a, b *candidate) error {
	if a.reading != b.reading {
		first, second := a.kit.Language, b.kit.Language
		return fmt.Errorf("it has sources in both %s and %s, %s and %s; "+
			"send one player, or add a file %s that says which: language = %q or language = %q",
			first.Name, second.Name, a.file, b.file, settingsFile, first.ID, second.ID)
	}
	return fmt.Errorf("the player could be %s or %s; "+
		"send only one of them, or add a file %s that says which: main = %q or main = %q",
		a.file, b.file, settingsFile, a.file, b.file)
}
