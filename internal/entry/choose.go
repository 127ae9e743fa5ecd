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
	// Nobody sends an untouched kit beside a player of their own, and means the kit.
	func(a, b *candidate) bool { return b.isStarter() && a.isWorkedOn() },
	// A file of the same name in a subfolder is an old copy, even if the new one is a broken kit.
	func(a, b *candidate) bool {
		isNamesake := strings.EqualFold(path.Base(a.file), path.Base(b.file))
		return isNamesake && isAbove(a, b) && (a.kind == Kit || a.evidence == plays)
	},
	func(a, b *candidate) bool { return a.evidence > b.evidence },
	func(a, b *candidate) bool { return !language.IsTest(a.file) && language.IsTest(b.file) },
	isWholeOf,
	isAbove,
	likelier(func(c *candidate) bool { return c.evidence < plays && c.outline.Starts(c.file) }),
	likelier((*candidate).hasTellingName),
	func(a, b *candidate) bool { return FirstDownload(b.file) == a.file },
	// Of the parts of one class, the one that moves.
	func(a, b *candidate) bool { return a.uses(b) && b.uses(a) && a.moves(a.file) && !b.moves(b.file) },
}

// isWorkedOn reports whether it is a player that the contestant has written or edited.
func (c *candidate) isWorkedOn() bool {
	isPlayer := c.evidence == plays || c.kind == Kit && c.hasUsualName(c.file)
	return isPlayer && !language.IsTest(c.file) && !c.isDriver(c.file) && !c.isStarter()
}

// isAbove reports whether b is in a subfolder of a's.
func isAbove(a, b *candidate) bool { return isInside(b.folder(), a.folder()) }

// isWholeOf reports whether the two are one player, of which a is the file to take.
func isWholeOf(a, b *candidate) bool {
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

// likelier prefers the candidate with some sign. That cannot decide between two players
// that are in different folders, or of different kinds or languages.
func likelier(hasSign func(*candidate) bool) preference {
	return func(a, b *candidate) bool {
		comparable := a.reading == b.reading && a.kind == b.kind && (a.folder() == b.folder() || a.evidence < plays)
		return comparable && hasSign(a) && !hasSign(b)
	}
}

func (c *candidate) hasTellingName() bool {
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
	for i, prefers := range preferences {
		// Every pair is compared, and past the first three preferences that takes a while.
		const tooMany = 100
		if i >= 3 && len(candidates) > tooMany {
			break
		}
		left := slices.DeleteFunc(slices.Clone(candidates), func(b *candidate) bool {
			return slices.ContainsFunc(candidates, func(a *candidate) bool { return a != b && prefers(a, b) })
		})
		if len(left) > 0 { // files that import each other can each be preferred to the other
			candidates = left
		}
	}
	a := candidates[0]
	if len(candidates) == 1 {
		return a, nil
	}
	b := candidates[1]
	if a.reading != b.reading {
		return nil, fmt.Errorf("it has sources in both %s and %s, %s and %s; send one player, or add a file %s that says which: language = %q or language = %q",
			a.kit.Language.Name, b.kit.Language.Name, a.file, b.file, settingsFile, a.kit.Language.ID, b.kit.Language.ID)
	}
	return nil, fmt.Errorf("the player could be %s or %s; send only one of them, or add a file %s that says which: main = %q or main = %q",
		a.file, b.file, settingsFile, a.file, b.file)
}
