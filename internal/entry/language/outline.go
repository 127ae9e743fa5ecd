package language

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"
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
	global   []string               // the files that every source uses, in a language that has such
	defines  map[string][]string    // by file
	definers map[string][]string    // by name
	mentions map[string][]string    // by file, the names that somebody defines
}

// Outline reads those of the files that are in this language.
func (l *Language) Outline(files map[string][]byte) *Outline {
	o := &Outline{
		Language: l, sources: map[string]*source{},
		byStem: map[string][]string{}, matched: map[question][][][]byte{}, answers: map[question]bool{},
		imported: map[[2]string][]string{},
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
	return o.Language.start != "" && o.Language.Compiles(file) && o.Has(file, o.Language.start)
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

// Needs returns main, and then all the files that it uses, directly or through others. A name
// that several files define is taken from those nearest to main, and not from an old copy.
func (o *Outline) Needs(main string) []string {
	o.index()
	var needed []string
	taken, defined := map[string]bool{}, map[string]bool{}
	var take func(file string)
	take = func(file string) {
		if taken[file] {
			return
		}
		taken[file] = true
		needed = append(needed, file)
		for _, name := range o.defines[file] {
			defined[name] = true
		}
		for _, imported := range o.Imports(file, main) {
			take(imported)
		}
	}
	take(main)
	for i := 0; i < len(needed); i++ {
		for _, name := range o.mentions[needed[i]] {
			if defined[name] {
				continue
			}
			defined[name] = true
			for _, definer := range nearest(o.definers[name], main) {
				take(definer)
			}
		}
	}
	return needed
}

// index finds who defines and who mentions each name, in a language whose files use each other by those.
func (o *Outline) index() {
	if o.Language.definitions == nil || o.definers != nil {
		return
	}
	o.defines, o.definers, o.mentions = map[string][]string{}, map[string][]string{}, map[string][]string{}
	for _, file := range o.Names {
		if !o.Language.Compiles(file) {
			continue
		}
		whole, parts := o.Language.definitions(o.sources[file].topLevel())
		o.defines[file] = whole
		for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(whole, parts)))) {
			o.definers[name] = append(o.definers[name], file)
		}
	}
	delete(o.definers, "main")
	isBreak := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for _, file := range o.Names {
		seen := map[string]bool{}
		// The strings count too, as a class can be loaded by its name.
		for name := range bytes.FieldsFuncSeq(o.sources[file].text, isBreak) {
			if o.definers[string(name)] != nil && !seen[string(name)] {
				seen[string(name)] = true
				o.mentions[file] = append(o.mentions[file], string(name))
			}
		}
	}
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

// nearest returns those of the files whose folders are the fewest steps from that of another.
func nearest(files []string, to string) (best []string) {
	least := 0
	for _, file := range files {
		switch d := steps(file, to); {
		case best == nil || d < least:
			best, least = []string{file}, d
		case d == least:
			best = append(best, file)
		}
	}
	return best
}

func steps(a, b string) int {
	up, down := strings.Split(a, "/"), strings.Split(b, "/")
	for len(up) > 1 && len(down) > 1 && up[0] == down[0] {
		up, down = up[1:], down[1:]
	}
	return len(up) + len(down) - 2
}
