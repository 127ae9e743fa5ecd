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

	sources  map[string]*source
	byStem   map[string][]string // in lower case
	matched  map[question][][][]byte
	answers  map[question]bool
	imported map[[2]string][]string // by the file and the folder in which its program starts
	starts   map[string]bool
	having   map[string][]string // by an expression, the files whose code matches it

	defines  map[string][]string // by file
	definers map[scopedName][]string
	scopes   map[string]string   // by file, its package or namespace
	scopesOf map[string][]string // by name, the scopes that define it
	mentions map[string][]string // by file, the names that somebody defines
}

// Outline reads those of the files that are in this language.
func (l *Language) Outline(files map[string][]byte) *Outline {
	o := &Outline{
		Language: l, sources: map[string]*source{},
		byStem: map[string][]string{}, matched: map[question][][][]byte{}, answers: map[question]bool{},
		imported: map[[2]string][]string{}, starts: map[string]bool{}, having: map[string][]string{},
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
	return o.sources[file] != nil && o.matches(question{file, expression, false}, o.sources[file].code)
}

// Says is like [Outline.Has], and looks in the strings too.
func (o *Outline) Says(file, expression string) bool {
	return o.sources[file] != nil && o.matches(question{file, expression, true}, o.sources[file].text)
}

type question struct {
	file, expression string
	inStrings        bool
}

// matches remembers its answers, since every candidate for the player asks about the same files.
func (o *Outline) matches(q question, view []byte) bool {
	answer, known := o.answers[q]
	if !known {
		answer = pattern(q.expression).Match(view)
		o.answers[q] = answer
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
	return o.Has(file, fmt.Sprintf(o.Language.class, class))
}

// Starts reports whether a file has a main function, or its language's like of one.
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
	if _, known := o.having[expression]; !known {
		o.having[expression] = o.where(func(file string) bool { return o.Has(file, expression) })
	}
	return o.having[expression]
}

// Imports returns the files that a program's file includes or imports by their names.
func (o *Outline) Imports(file, main string) []string {
	if o.Language.imports == nil || o.sources[file] == nil {
		return nil
	}
	key := [2]string{file, path.Dir(main)}
	if _, known := o.imported[key]; !known {
		o.imported[key] = slices.Compact(slices.Sorted(slices.Values(o.Language.imports(o, file, key[1]))))
	}
	return o.imported[key]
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
func (o *Outline) statements(q question) [][][]byte {
	if _, known := o.matched[q]; !known {
		view := o.sources[q.file].code
		if q.inStrings {
			view = o.sources[q.file].text
		}
		o.matched[q] = pattern(q.expression).FindAllSubmatch(view, -1)
	}
	return o.matched[q]
}

// where returns the files that fit.
func (o *Outline) where(fits func(file string) bool) []string {
	return slices.DeleteFunc(slices.Clone(o.Names), func(file string) bool { return !fits(file) })
}
