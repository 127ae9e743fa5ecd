// Package adviser lets the site's visitors use the champions. The work is done in
// helper processes that yield to every game, so that it gets only the time that no
// game wants, and so that a position which takes too long can simply be killed.
package adviser

import (
	"context"
	"encoding/json"
	"maps"
	"time"

	"turnir/internal/game"
)

// The budgets. No question may ask for more.
const (
	AnalysisTime = 600 * time.Millisecond // for a position
	DeepTime     = 2 * time.Second        // for a position on which the visitor stays
	ReviewTime   = 3 * time.Second        // for a whole game
)

// An Adviser is a game whose pages ask questions.
type Adviser interface {
	// Questions returns their kinds, by names that begin with the game's.
	Questions() map[string]Kind
}

// A Kind is one sort of question.
type Kind struct {
	// New returns a question to decode JSON into.
	New func() Question
	// Varies is set if the same question must not always get the same answer.
	Varies bool
}

// A Question is one piece of work. It is its own JSON, and so is its answer.
type Question interface {
	// Answer returns an error for a question that makes no sense. The visitor is shown that.
	Answer(context.Context) (any, error)
}

// Encoded is a question on its way to a helper.
type Encoded struct {
	Kind string          `json:"kind"`
	Body json.RawMessage `json:"body"`
}

// Level returns the nearest of so many levels of play to the one that was asked for.
func Level(asked, levels int) game.Effort { return game.Effort{Level: min(max(asked, 1), levels)} }

func kindsOf(games game.List) map[string]Kind {
	kinds := map[string]Kind{}
	for _, g := range games {
		if adviser, ok := g.(Adviser); ok {
			maps.Copy(kinds, adviser.Questions())
		}
	}
	return kinds
}
