package entry

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"turnir/internal/entry/kit"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/text"
)

// A Kind says how an entry talks to the judge.
type Kind string

// The kinds.
const (
	Kit     Kind = "kit"     // a player's class, for our driver to call
	Program Kind = "program" // it speaks the line protocol itself
	SOAP    Kind = "soap"    // it calls its game's web service
)

// An Entry is files of which the language, the kind and the player are known.
type Entry struct {
	language.Project
	Kind Kind
	Kit  kit.Kit // of its game and language, whatever its kind

	sources []string // that were sent, in any language
	ignored []string
	rivals  []string // the other files that are players

	uninstalled []string // notices of the packages that it asks for
}

// Detect works out what has been sent, as an entry for a game. It leaves the files as
// they are: the entry has its own copy, in UTF-8 and with our driver. An entry that is
// for one of the other games is refused as such.
func Detect(s Submission, g game.Game, others game.List) (*Entry, error) {
	said, err := s.Files.settings()
	if err != nil {
		return nil, err
	}
	languages, err := said.languages()
	if err != nil {
		return nil, err
	}
	files := maps.Clone(s.Files)
	delete(files, settingsFile)
	ownNames := said.nameOnlyFile(files, languages)

	g = kitsFor(files, languages, g, others)
	var candidates []*candidate
	for _, l := range languages {
		r := readAs(files, kit.Of(g, l), cmp.Or(g.Kits().Service, others.Service()))
		candidates = append(candidates, said.narrow(r, r.candidates())...)
	}
	if candidates == nil {
		return nil, fmt.Errorf("it has no source in a language that the judge knows (%s), only %s",
			language.List(), text.Shorten(strings.Join(s.Files.names(), ", "), 200))
	}
	player, err := choose(candidates)
	isDoubtful := err != nil || player.evidence < plays || player.isOurs(player.file)
	if isDoubtful {
		err = cmp.Or(findMisdirected(candidates, others), err)
	}
	if err != nil {
		return nil, err
	}
	if err := player.check(others); err != nil {
		return nil, err
	}
	e := player.assemble(candidates, ownNames)
	e.ignored = s.Ignored
	return e, nil
}

// kitsFor returns the game whose kits an entry is read by. That is its own, unless an organiser has written
// a referee for a built-in game, whose players must then play unchanged.
func kitsFor(files Files, languages []*language.Language, g game.Game, others game.List) game.Game {
	namesake := others.Named(g.Info().Name)
	if _, isPortable := g.(game.Portable); !isPortable || namesake == nil {
		return g
	}
	for _, l := range languages {
		if l.HasKit() && readAs(files, kit.Of(namesake, l), nil).surePlayer() != "" {
			return namesake
		}
	}
	return g
}

// findMisdirected recognises a kit of another game.
func findMisdirected(candidates []*candidate, others game.List) error {
	var readings []*reading
	for _, c := range candidates {
		readings = append(readings, c.reading)
	}
	for _, other := range others {
		for _, r := range slices.Compact(slices.Clone(readings)) {
			if other.Info().Name == r.kit.GameName() {
				continue
			}
			asOther := *r
			asOther.kit = kit.Of(other, r.kit.Language)
			if file := asOther.surePlayer(); file != "" && !asOther.kit.IsGeneral() {
				return fmt.Errorf("%s is a player of %s, not of %s", file, other.Info().Name, r.kit.GameName())
			}
		}
	}
	return nil
}

// surePlayer returns a file that has both the kit's class and its method that moves, if there is one.
func (r *reading) surePlayer() string {
	for _, c := range r.players() {
		if c.evidence >= hasClass && r.declaresPlayer(c.file) && r.moves(c.file) {
			return c.file
		}
	}
	return ""
}

// check refuses what cannot be a player, whatever a compiler would say of it.
func (c *candidate) check(others game.List) error {
	switch {
	case c.kind == SOAP && (c.kit.Service == nil || c.kit.Language != language.CSharp()):
		served := slices.DeleteFunc(slices.Clone(others), func(g game.Game) bool { return g.Kits().Service == nil })
		return fmt.Errorf("a SOAP player is a C# source or a .NET program, and plays %s",
			cmp.Or(strings.Join(served.Names(), " or "), "a game that has a web service"))
	case c.kind == Kit && !c.kit.Language.HasKit():
		return fmt.Errorf("%s has no kit; send a program that speaks the protocol, with kind = %q",
			c.kit.Language.Name, Program)
	case len(bytes.TrimSpace(c.files[c.file])) == 0 && (len(c.files) == 1 || c.kind == Kit):
		return fmt.Errorf("%s is empty; save it, and send it again", c.file)
	case c.kind == Program && c.isOurs(c.file) && c.moves(c.file) && !slices.ContainsFunc(c.needs, c.declaresPlayer):
		return fmt.Errorf("%s only talks to the judge; give %s, or the folder that has both",
			c.file, c.kit.PlayerFile())
	}
	return nil
}

func (r *reading) declaresPlayer(file string) bool { return r.outline.Declares(file, r.kit.Class) }
