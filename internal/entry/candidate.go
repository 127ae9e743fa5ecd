package entry

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"turnir/internal/entry/kit"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/textfile"
)

// A reading is the files taken as an entry in one language.
type reading struct {
	kit     kit.Kit
	files   Files // with that language's in UTF-8
	outline *language.Outline
	service *game.Service // whose callers it recognises, if any game has one
}

func readAs(files Files, k kit.Kit, service *game.Service) *reading {
	r := &reading{kit: k, files: Files{}, service: service}
	for name, content := range files {
		if k.Language.Reads(name) {
			content = textfile.Clean(content)
		}
		r.files[name] = content
	}
	r.outline = k.Language.Outline(r.files)
	return r
}

// A candidate is a file that could be the player.
type candidate struct {
	*reading
	file     string
	kind     Kind
	evidence evidence
	needs    []string // the file, and all that it uses
}

// Evidence is how sure it is that a file is a player.
type evidence int

const (
	onlyItsName evidence = iota // it is named as a kit's player, and nothing in it says so
	canStart                    // it is a program of some kind
	hasClass                    // it has a kit's class, but not the method that moves
	plays                       // it makes moves
)

// candidates returns the files that could be the player in this language.
func (r *reading) candidates() []*candidate {
	players, programs := r.players(), r.programs()
	// A driver speaks the protocol too, but it is a program of its own only with no player to drive.
	all := slices.Concat(players, programs)
	return slices.DeleteFunc(slices.Clone(all), func(c *candidate) bool {
		return c.kind != Kit && r.isDriver(c.file) && slices.ContainsFunc(all, c.givesWayTo)
	})
}

// givesWayTo reports whether a driver has another file beside it that plays instead.
func (c *candidate) givesWayTo(other *candidate) bool {
	if other.evidence != plays || other.file == c.file {
		return false
	}
	return other.kind == Kit || c.isOurs(c.file) && !c.isOurs(other.file)
}

// players returns the files that could be a kit's player.
func (r *reading) players() (found []*candidate) {
	if !r.kit.Language.HasKit() {
		return nil
	}
	o := r.outline
	hasDriver, hasProgram := slices.ContainsFunc(o.Names, r.isOurs), slices.ContainsFunc(o.Names, o.Starts)
	for _, file := range o.Names {
		declares := o.Declares(file, r.kit.Class)
		if !declares && (!r.hasUsualName(file) || r.speak(file)) {
			continue
		}
		c := &candidate{reading: r, file: file, kind: Kit, needs: o.Needs(file)}
		moves := slices.ContainsFunc(c.needs, func(used string) bool {
			return r.moves(used) && (used == file || !r.isDriver(used))
		})
		if moves || hasDriver {
			c.evidence = plays
		} else if declares && !hasProgram {
			c.evidence = hasClass
		}
		found = append(found, c)
	}
	return found
}

// programs returns the files in which a whole program could start.
func (r *reading) programs() (found []*candidate) {
	o, l := r.outline, r.kit.Language
	sources := slices.DeleteFunc(slices.Clone(o.Names), func(file string) bool { return !l.Compiles(file) })
	if len(sources) == 0 {
		return r.assemblies()
	}
	// With no main function to tell by, a program starts in a source that no other uses.
	anyRoot := l.Scripts || !slices.ContainsFunc(sources, o.Starts)
	needs, isUsed := map[string][]string{}, map[string]bool{}
	for _, file := range sources {
		if anyRoot || o.Starts(file) {
			needs[file] = o.Needs(file)
		}
	}
	for _, file := range sources {
		for _, used := range needs[file] {
			isLeftover := r.isOurs(file) && r.speak(used) // its player has become a program
			isUsed[used] = isUsed[used] || !language.IsTest(file) && !isLeftover && !slices.Contains(needs[used], file)
		}
	}
	for _, file := range sources {
		if o.Starts(file) || anyRoot && !isUsed[file] {
			found = append(found, r.program(file, needs[file]))
		}
	}
	return found
}

func (r *reading) program(file string, needs []string) *candidate {
	c := &candidate{reading: r, file: file, kind: Program, evidence: canStart, needs: needs}
	canCall := r.service != nil && r.kit.Language == language.CSharp()
	if canCall && r.anySays(needs, `\b`+r.service.Move+`\b`) && r.anySays(needs, r.service.Class) {
		c.kind, c.evidence = SOAP, plays
	} else if r.speak(needs...) {
		c.evidence = plays
	}
	return c
}

// assemblies returns the .NET programs that are already built.
func (r *reading) assemblies() (found []*candidate) {
	for _, file := range r.files.names() {
		content := r.files[file]
		if r.kit.Language != language.CSharp() || !isAssembly(bytes.NewReader(content)) {
			continue
		}
		c := &candidate{reading: r, file: file, kind: Program, evidence: canStart, needs: []string{file}}
		mentions := func(name string) bool { return bytes.Contains(content, []byte(name)) }
		if r.service != nil && mentions(r.service.Move) && mentions(r.service.Class) {
			c.kind, c.evidence = SOAP, plays
		}
		found = append(found, c)
	}
	return found
}

func (r *reading) anySays(files []string, expression string) bool {
	return slices.ContainsFunc(files, func(file string) bool { return r.outline.Says(file, expression) })
}

// speak reports whether some files are a bot's side of the protocol. A referee of
// the contestant's own has the same lines, but does not read them from its input.
func (r *reading) speak(files ...string) bool {
	return r.haveLines(files...) && slices.ContainsFunc(files, r.outline.ReadsInput)
}

// haveLines reports whether some files have both of a bot's lines in quotes, and not as the keys of a table.
func (r *reading) haveLines(files ...string) bool {
	quote := "[" + r.kit.Language.Quotes() + "]"
	return r.anySays(files, quote+r.kit.Move+`\b`) && r.anySays(files, quote+`(name( |`+quote+`\s*[^\s:\]])|hello)`)
}

// moves reports whether a file has the kit's method that chooses a move.
func (r *reading) moves(file string) bool { return r.outline.Has(file, r.kit.MethodPattern("turn")) }

func (r *reading) hasUsualName(file string) bool {
	return r.kit.Language.Compiles(file) && strings.EqualFold(language.Stem(file), r.kit.Player)
}

// isOurs knows a driver of any game and release, also under a name such as "driver (1).py".
func (r *reading) isOurs(file string) bool {
	return r.kit.Language.Compiles(file) && bytes.Contains(r.files[file], []byte("the judge uses its own copy"))
}

// isDriver also knows one that somebody else wrote. A file of the player's own that
// only has a driver's name does not call all of the player's methods.
func (r *reading) isDriver(file string) bool {
	isNamedSo := r.kit.Language.Compiles(file) && strings.EqualFold(language.Stem(file), r.kit.Driver)
	canStart := r.outline.Starts(file) || r.kit.Language.Scripts
	return r.isOurs(file) || isNamedSo && canStart && r.hasAllMethods(file) && !r.declaresPlayer(file)
}

func (r *reading) hasAllMethods(file string) bool {
	for verb := range r.kit.Methods {
		if !r.outline.Has(file, r.kit.MethodPattern(verb)) {
			return false
		}
	}
	return true
}

func (c *candidate) folder() string { return path.Dir(c.file) }

// isStarter reports whether it is a kit's player that nobody has edited.
func (c *candidate) isStarter() bool {
	return c.kind == Kit && c.kit.Language.HasKit() && bytes.Equal(c.files[c.file], c.kit.Source(c.kit.PlayerFile()))
}

func (c *candidate) uses(other *candidate) bool {
	return c.reading == other.reading && slices.Contains(c.needs, other.file)
}
