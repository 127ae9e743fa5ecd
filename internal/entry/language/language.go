// Package language is the one table of the languages that entries are written in:
// how to tell each, see which files a program uses, find its toolchain, compile it and
// run it. It only describes commands; package build runs them.
package language

import (
	"fmt"
	"path"
	"runtime"
	"slices"
	"strings"
)

// BuiltIn returns the languages that every machine knows, which are those that have kits.
// To add one, write its file, list it here, and add its general kit.
func BuiltIn() []*Language {
	return []*Language{cpp, csharp, python, java, lua, pascal, golang, clang, rust, javascript}
}

// All returns the built-in languages, and then those of this machine's languages.toml.
// If that file has a mistake it adds none, and [CheckConfigured] says why.
func All() []*Language {
	added, _ := configured()
	return append(BuiltIn(), added...)
}

// An Origin says when a language became known. Until then its files were data, so an entry that has
// them beside a player in a language of an earlier origin must still be taken for that player.
type Origin int

// The origins, from the earliest.
const (
	FirstRelease Origin = iota
	SecondRelease
	Configured // in languages.toml
)

// A Language is a row of the table.
type Language struct {
	ID, Name string // the ID is also the extension of its kits' files
	Origin   Origin
	Aliases  []string
	// Extensions are those of its sources, and Headers of the files that they include.
	Extensions, Headers []string
	// ByHand builds and runs a kit without the judge, on Unix and on Windows. The
	// words DRIVER and PLAYER stand for the stems of its two files.
	ByHand [2]string
	// Arguments is where a kit's player finds those of its entry, with DRIVER as in ByHand.
	Arguments string
	// Scripts means that any source can be where a program starts.
	Scripts bool
	// Probes means that its runtime tries forbidden things by itself, and does without them.
	Probes bool
	// MarksAnswers means that a kit's driver cannot keep stdout to itself. It then begins
	// each answer with a mark, by which the judge tells that from what the player prints.
	MarksAnswers bool

	delimiters []delimiter // of its comments and strings; of two that begin alike, the longer first
	class      string      // a pattern for the declaration of a class, with %s for the name
	input      string      // a pattern for reading the standard input
	scope      string      // a pattern for the name of a file's package or namespace, if that qualifies its names
	// starts reports whether a source has a main function, or its like.
	starts func(*source) bool
	// imports returns the files that one names, in a program that starts in a folder.
	imports func(o *Outline, file, start string) []string
	// definitions returns the names that a source offers to the others with no import, given its
	// top level. Parts are those that other sources may define too, such as a partial class.
	definitions func(top []byte) (whole, parts []string)

	install map[string]string // by system
	find    []finder          // in order of preference
	// suitable chooses the toolchains for a project, if the first that is installed may not do.
	suitable func(*Project) ([]*Toolchain, error)
	recipes  []recipe // in the order in which to try them
	// listPackages returns a command that prints each library that an entry can import, with its version.
	listPackages func(*Toolchain) Command

	toolchains lazyToolchains
}

// A recipe says how to build a project, and may first rename or rewrite its files.
type recipe func(*Toolchain, *Project) Recipe

// IDs returns the languages' IDs.
func IDs() []string { return idsOf(All()) }

// KitIDs returns the IDs of the languages that have kits.
func KitIDs() []string { return idsOf(BuiltIn()) }

func idsOf(languages []*Language) (ids []string) {
	for _, l := range languages {
		ids = append(ids, l.ID)
	}
	return ids
}

// List returns the languages' IDs, for a message.
func List() string { return strings.Join(IDs(), ", ") }

// Named returns a language by its ID or any usual name.
func Named(name string) (*Language, error) {
	for _, l := range All() {
		if l.isNamed(name) {
			return l, nil
		}
	}
	return nil, fmt.Errorf("there is no language %q; choose one of %s", name, List())
}

func (l *Language) isNamed(name string) bool {
	lower := strings.ToLower(name)
	return lower == l.ID || lower == strings.ToLower(l.Name) || slices.Contains(l.Aliases, lower)
}

// HasKit reports whether there are starter kits in it. If not, every entry in it is a whole program.
func (l *Language) HasKit() bool { return l.Origin != Configured }

// Quotes returns the characters that a string may begin with, as far as the choice of a player goes.
func (l *Language) Quotes() string {
	if l == javascript {
		return "\"'`"
	}
	return `"'`
}

// PackageLister returns a command that prints a line with the name and the version of each library
// that an entry can import. It has no Path if the language's entries get only the standard library.
func (l *Language) PackageLister(t *Toolchain) Command {
	if l.listPackages == nil {
		return Command{}
	}
	return l.listPackages(t)
}

// Of returns the language of a source file, or nil.
func Of(file string) *Language {
	for _, l := range All() {
		if l.Compiles(file) {
			return l
		}
	}
	return nil
}

// Compiles reports whether file is a source in this language.
func (l *Language) Compiles(file string) bool { return slices.Contains(l.Extensions, extension(file)) }

// Reads reports whether file is a source or a header in this language.
func (l *Language) Reads(file string) bool {
	return l.Compiles(file) || slices.Contains(l.Headers, extension(file))
}

// Install returns the command that installs the toolchain on this system.
func (l *Language) Install() string {
	if command, ok := l.install[runtime.GOOS]; ok {
		return command
	}
	return l.install["linux"]
}

func extension(file string) string { return strings.ToLower(strings.TrimPrefix(path.Ext(file), ".")) }

// Stem returns a file's name with no folder and no extension.
func Stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// IsTest reports whether a file is named as a test is, or is in a folder of tests.
func IsTest(file string) bool {
	return pattern(`(?i)(^|[/_.-])(unit_?)?tests?([/_.-])|(?-i:[a-z]Tests?[./]|(^|/)Test[A-Z])`).MatchString(file)
}
