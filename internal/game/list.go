package game

import (
	"strings"

	"turnir/internal/refusal"
	"turnir/internal/text"
)

// A List is the games that a program knows. The first is the default.
type List []Game

// Names returns the games' names.
func (l List) Names() []string {
	names := make([]string, len(l))
	for i, g := range l {
		names[i] = g.Info().Name
	}
	return names
}

// Named returns the game with exactly that name, or nil.
func (l List) Named(name string) Game {
	for _, g := range l {
		if g.Info().Name == name {
			return g
		}
	}
	return nil
}

// Parse returns the game that a user has named, in any case and with or without hyphens.
func (l List) Parse(typed string) (Game, error) {
	name := strings.ToLower(strings.ReplaceAll(text.Trim(typed), "-", ""))
	if g := l.Named(name); g != nil {
		return g, nil
	}
	choices := text.Either(l.Names())
	if name == "" {
		return nil, refusal.Errorf("no game is named; choose %s", choices)
	}
	if near, ok := text.Nearest(name, l.Names()); ok {
		return nil, refusal.Errorf("there is no game %s; did you mean %q?", text.Quote(typed), near)
	}
	return nil, refusal.Errorf("there is no game %s; choose %s", text.Quote(typed), choices)
}

// Service returns the web service of the first game that has one, or nil.
func (l List) Service() *Service {
	for _, g := range l {
		if service := g.Kits().Service; service != nil {
			return service
		}
	}
	return nil
}
