package language

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
)

// An Outline knows what the files in one language declare, and which of them use which.
type Outline struct {
	Language *Language
	Names    []string // of the sources and headers, in order

	sources map[string]*source
	byStem  map[string][]string // in lower case

	// These are caches, since every candidate for the player asks about the same files.
	submatchCache  map[query][][][]byte
	matchCache     map[query]bool
	importCache    map[importKey][]string
	starts         map[string]bool
	filesByPattern map[string][]string // by an expression, the files whose code matches it

	defines  map[string][]string // by file
	definers map[scopedName][]string
	scopes   map[string]string   // by file, its package or namespace
	scopesOf map[string][]string // by name, the scopes that define it
	mentions map[string][]string // by file, the names in it that some file defines
}

// An importKey is a file, and the folder in which its program starts.
type importKey struct{ file, start string }

// Outline reads those of the files that are in this language.
func (l *Language) Outline(files map[string][]byte) *Outline {
	o := &Outline{
		Language:       l,
		sources:        map[string]*source{},
		byStem:         map[string][]string{},
		submatchCache:  map[query][][][]byte{},
		matchCache:     map[query]bool{},
		importCache:    map[importKey][]string{},
		starts:         map[string]bool{},
		filesByPattern: map[string][]string{},
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if l.Reads(name) {
			o.Names = append(o.Names, name)
			stem := strings.ToLower(Stem(name))
			o.byStem[stem] = append(o.byStem[stem], name)
			o.sources[name] = scan(files[name], l.delimiters)
		}
	}
	return o
}

// Has reports whether an expression matches a file's code, outside its comments and strings.
func (o *Outline) Has(file, expression string) bool {
	return o.sources[file] != nil && o.matches(query{file, expression, false}, o.sources[file].code)
}

// Says is like [Outline.Has], and looks in the strings too.
func (o *Outline) Says(file, expression string) bool {
	return o.sources[file] != nil && o.matches(query{file, expression, true}, o.sources[file].text)
}

// A query is a search for a regular expression in a file.
type query struct {
	file, expression string
	inStrings        bool
}

func (o *Outline) matches(q query, view []byte) bool {
	answer, known := o.matchCache[q]
	if !known {
		answer = pattern(q.expression).Match(view)
		o.matchCache[q] = answer
	}
	return answer
}

// Strings returns the content of a file's string literals.
func (o *Outline) Strings(file string) [][]byte {
	if o.sources[file] == nil {
		return nil
	}
	return o.sources[file].strings
}

// Declares reports whether a file declares a class.
func (o *Outline) Declares(file, class string) bool {
	return o.Language.HasKit() && o.Has(file, fmt.Sprintf(o.Language.class, class))
}

// Starts reports whether a file has a main function, or its language's equivalent.
func (o *Outline) Starts(file string) bool {
	if _, known := o.starts[file]; !known {
		o.starts[file] = o.sources[file] != nil && o.Language.Compiles(file) && o.Language.starts(o.sources[file])
	}
	return o.starts[file]
}

// ReadsInput reports whether a file reads the standard input.
func (o *Outline) ReadsInput(file string) bool { return o.Has(file, o.Language.input) }

// thatHave returns the files whose code matches an expression.
func (o *Outline) thatHave(expression string) []string {
	if _, known := o.filesByPattern[expression]; !known {
		o.filesByPattern[expression] = o.where(func(file string) bool { return o.Has(file, expression) })
	}
	return o.filesByPattern[expression]
}

// Imports returns the files that a program's file includes or imports by their names.
func (o *Outline) Imports(file, main string) []string {
	if o.Language.imports == nil || o.sources[file] == nil {
		return nil
	}
	key := importKey{file: file, start: path.Dir(main)}
	if _, known := o.importCache[key]; !known {
		files := o.Language.imports(o, file, key.start)
		o.importCache[key] = slices.Compact(slices.Sorted(slices.Values(files)))
	}
	return o.importCache[key]
}

// find returns the first of the paths that is one of the files, in any case if need be.
func (o *Outline) find(paths ...string) []string {
	for _, wanted := range paths {
		if o.sources[wanted] != nil {
			return []string{wanted}
		}
	}
	for _, wanted := range paths {
		for _, name := range o.named(Stem(wanted)) {
			if strings.EqualFold(name, wanted) {
				return []string{name}
			}
		}
	}
	return nil
}

// named returns the files that have a stem, in any case.
func (o *Outline) named(stem string) []string { return o.byStem[strings.ToLower(stem)] }

// statements returns the matches of an expression in a file, with its strings or without, and remembers them.
func (o *Outline) statements(q query) [][][]byte {
	if _, known := o.submatchCache[q]; !known {
		view := o.sources[q.file].code
		if q.inStrings {
			view = o.sources[q.file].text
		}
		o.submatchCache[q] = pattern(q.expression).FindAllSubmatch(view, -1)
	}
	return o.submatchCache[q]
}

// where returns the files that fit.
func (o *Outline) where(fits func(file string) bool) []string {
	return slices.DeleteFunc(slices.Clone(o.Names), func(file string) bool { return !fits(file) })
}
