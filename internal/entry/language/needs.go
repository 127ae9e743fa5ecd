package language

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// Needs returns main, and then all the files that it uses, directly or through others. A name
// that several files define is taken from those nearest to main, and not from an old copy.
func (o *Outline) Needs(main string) []string {
	return o.trace(main, func(string, string) bool { return false })
}

// NeedsAtLeast is like [Outline.Needs], but leaves out another program that main's files only
// share a word with. It keeps one that a string names, since a class can be loaded by its name.
func (o *Outline) NeedsAtLeast(main string) []string {
	return o.trace(main, func(user, definer string) bool {
		isLoaded := func(literal []byte) bool { return bytes.HasSuffix(literal, []byte(Stem(definer))) }
		return o.Starts(definer) && !slices.ContainsFunc(o.Strings(user), isLoaded)
	})
}

// A tracer follows one program from file to file.
type tracer struct {
	*Outline
	main    string
	needed  []string
	taken   map[string]bool
	headers map[string]bool // those taken, with no extension
	defined map[scopedName]bool
}

type scopedName struct{ scope, name string }

// trace returns the files that main uses. It does not follow a name from its user to a definer if skips says so.
func (o *Outline) trace(main string, skips func(user, definer string) bool) []string {
	o.index()
	t := &tracer{
		Outline: o,
		main:    main,
		taken:   map[string]bool{},
		headers: map[string]bool{},
		defined: map[scopedName]bool{},
	}
	t.take(main)
	for i := 0; i < len(t.needed); i++ { // the list grows meanwhile
		user := t.needed[i]
		for _, name := range o.mentions[user] {
			for _, definer := range t.resolve(name, user) {
				if !skips(user, definer) {
					t.take(definer)
				}
			}
		}
	}
	return t.needed
}

func (t *tracer) take(file string) {
	if t.taken[file] {
		return
	}
	t.taken[file] = true
	t.needed = append(t.needed, file)
	if !t.Language.Compiles(file) {
		t.headers[sibling(file, Stem(file))] = true
	}
	for _, name := range t.defines[file] {
		t.defined[scopedName{t.scopes[file], name}] = true
	}
	for _, imported := range t.Imports(file, t.main) {
		t.take(imported)
	}
}

// resolve returns the files to take for a name that a file mentions, in each scope that the file sees.
func (t *tracer) resolve(name, user string) (files []string) {
	scopes := t.scopesOf[name]
	if len(scopes) > 1 {
		visible := slices.DeleteFunc(slices.Clone(scopes), func(scope string) bool { return !t.sees(user, scope) })
		if len(visible) == 0 {
			nearestDefiner := nearest(t.definersIn(scopes, name), t.main)[0]
			visible = []string{t.scopes[nearestDefiner]}
		}
		scopes = visible
	}
	for _, scope := range scopes {
		key := scopedName{scope, name}
		if t.defined[key] {
			continue
		}
		t.defined[key] = true
		definers := t.preferWithHeader(t.definers[key])
		definers = nearest(definers, t.main)
		files = append(files, t.originals(definers, t.main)...)
	}
	return files
}

func (o *Outline) definersIn(scopes []string, name string) (files []string) {
	for _, scope := range scopes {
		files = append(files, o.definers[scopedName{scope, name}]...)
	}
	return files
}

// sees reports whether a file is in a package or a namespace, or names it.
func (o *Outline) sees(file, scope string) bool {
	return o.scopes[file] == scope || (scope != "" && bytes.Contains(o.sources[file].code, []byte(scope)))
}

// preferWithHeader chooses among sources that define the same names. It prefers the one
// that has a used header of the same name beside it, as ai.cpp has ai.h.
func (t *tracer) preferWithHeader(files []string) []string {
	claimed := map[string]bool{}
	for _, file := range files {
		if t.hasHeader(file) {
			for _, name := range t.defines[file] {
				claimed[name] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(files), func(file string) bool {
		isClaimed := func(name string) bool { return claimed[name] }
		return !t.hasHeader(file) && slices.ContainsFunc(t.defines[file], isClaimed)
	})
}

func (t *tracer) hasHeader(file string) bool { return t.headers[sibling(file, Stem(file))] }

// originals leaves out each file that defines what a nearer one does, or one whose name it
// extends, as "board - Copy" and "board_old" do.
func (o *Outline) originals(files []string, main string) (kept []string) {
	files = slices.SortedStableFunc(slices.Values(files), func(a, b string) int {
		return cmp.Or(
			cmp.Compare(folderDistance(a, main), folderDistance(b, main)),
			cmp.Compare(len(Stem(a)), len(Stem(b))),
		)
	})
	firstDefiner := map[scopedName]string{}
	for _, file := range files {
		isCopy := slices.ContainsFunc(o.defines[file], func(name string) bool {
			first, known := firstDefiner[scopedName{o.scopes[file], name}]
			extendsName := Stem(file) != Stem(first) && strings.Contains(Stem(file), Stem(first))
			return known && (extendsName || folderDistance(first, main) < folderDistance(file, main))
		})
		if isCopy {
			continue
		}
		kept = append(kept, file)
		for _, name := range o.defines[file] {
			key := scopedName{o.scopes[file], name}
			firstDefiner[key] = cmp.Or(firstDefiner[key], file)
		}
	}
	return kept
}

// index finds the files that define and that mention each name, in a language whose files need no imports.
func (o *Outline) index() {
	if o.Language.definitions == nil || o.definers != nil {
		return
	}
	o.defines = map[string][]string{}
	o.definers = map[scopedName][]string{}
	o.mentions = map[string][]string{}
	o.scopes = map[string]string{}
	o.scopesOf = map[string][]string{}
	for _, file := range o.Names {
		o.indexDefinitions(file)
	}
	for _, file := range o.Names {
		seen := map[string]bool{}
		// The strings count too, as a class can be loaded by its name.
		for name := range bytes.FieldsFuncSeq(o.sources[file].text, isWordBreak) {
			if o.scopesOf[string(name)] != nil && !seen[string(name)] {
				seen[string(name)] = true
				o.mentions[file] = append(o.mentions[file], string(name))
			}
		}
	}
}

func isWordBreak(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }

func (o *Outline) indexDefinitions(file string) {
	top := o.sources[file].topLevel()
	whole, parts := o.Language.definitions(top)
	o.defines[file] = slices.DeleteFunc(whole, func(name string) bool { return name == "main" })
	if !o.Language.Compiles(file) {
		return // a header is used only by being included
	}
	if o.Language.scope != "" {
		o.scopes[file] = strings.Join(captures(o.Language.scope, top), ".")
	}
	names := slices.Concat(o.defines[file], parts)
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		key := scopedName{o.scopes[file], name}
		if o.definers[key] == nil {
			o.scopesOf[name] = append(o.scopesOf[name], key.scope)
		}
		o.definers[key] = append(o.definers[key], file)
	}
}

// nearest returns those of the files whose folders are the fewest steps from that of another.
func nearest(files []string, to string) (best []string) {
	least := 0
	for _, file := range files {
		distance := folderDistance(file, to)
		switch {
		case best == nil || distance < least:
			best = []string{file}
			least = distance
		case distance == least:
			best = append(best, file)
		}
	}
	return best
}

// folderDistance counts the steps up and down from the folder of one file to that of another.
func folderDistance(a, b string) int {
	up, down := strings.Split(a, "/"), strings.Split(b, "/")
	for len(up) > 1 && len(down) > 1 && up[0] == down[0] {
		up, down = up[1:], down[1:]
	}
	return len(up) + len(down) - 2
}
