package entry

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"turnir/internal/entry/kit"
	"turnir/internal/entry/language"
	"turnir/internal/text"
)

// A Kind says how an entry talks to the judge.
type Kind string

// The kinds.
const (
	Kit     Kind = "kit"     // a player's class, for our driver to call
	Program Kind = "program" // it speaks the line protocol itself
	SOAP    Kind = "soap"    // it calls the EhoGame service
)

// An Entry is files of which the language, the kind and the player are known.
type Entry struct {
	language.Project
	Kind Kind
	Kit  kit.Kit // of its game and language, whatever its kind

	sources []string // that were sent, in any language
	ignored []string
	rivals  []string // the other files that are players
}

// Detect works out what has been sent, as an entry for a game. It leaves the files as
// they are: the entry has its own copy, in UTF-8 and with our driver.
func Detect(s Submission, game string) (*Entry, error) {
	shape, err := kit.ShapeOf(game)
	if err != nil {
		return nil, err
	}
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

	var candidates []*candidate
	for _, l := range languages {
		r := readAs(files, kit.Kit{Shape: shape, Language: l})
		candidates = append(candidates, said.narrow(r, r.candidates())...)
	}
	if candidates == nil {
		return nil, fmt.Errorf("it has no source in a language that the judge knows (%s), only %s",
			language.List(), text.Shorten(strings.Join(s.Files.names(), ", "), 200))
	}
	player, err := choose(candidates)
	if misdirected := findMisdirected(candidates); misdirected != nil && (err != nil || player.evidence < plays || player.isOurs(player.file)) {
		return nil, misdirected
	} else if err != nil {
		return nil, err
	}
	if err := player.check(); err != nil {
		return nil, err
	}
	e := player.assemble(candidates, ownNames)
	e.ignored = s.Ignored
	return e, nil
}

// findMisdirected recognises a kit of another game.
func findMisdirected(candidates []*candidate) error {
	for _, shape := range kit.Shapes() {
		var last *reading
		for _, c := range candidates {
			if shape.Game == c.kit.Game || c.reading == last {
				continue
			}
			last = c.reading
			other := *c.reading
			other.kit.Shape = shape
			for _, player := range other.players() {
				if player.evidence >= hasClass && other.outline.Declares(player.file, shape.Class) && player.moves(player.file) {
					return fmt.Errorf("%s is a player of %s, not of %s", player.file, shape.Game, c.kit.Game)
				}
			}
		}
	}
	return nil
}

// check refuses what cannot be a player, whatever a compiler would say of it.
func (c *candidate) check() error {
	switch {
	case c.kind == SOAP && (c.kit.Game != "exo" || c.kit.Language != language.CSharp()):
		return errors.New("a SOAP player is a C# source or a .NET program, and plays exo")
	case len(bytes.TrimSpace(c.files[c.file])) == 0 && (len(c.files) == 1 || c.kind == Kit):
		return fmt.Errorf("%s is empty; save it, and send it again", c.file)
	case c.kind == Program && c.isOurs(c.file) && c.moves(c.file) && !slices.ContainsFunc(c.needs, c.declaresPlayer):
		return fmt.Errorf("%s only talks to the judge; give %s, or the folder that has both", c.file, c.kit.PlayerFile())
	}
	return nil
}

func (r *reading) declaresPlayer(file string) bool { return r.outline.Declares(file, r.kit.Class) }
