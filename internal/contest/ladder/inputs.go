package ladder

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/store"
)

// Fixture returns a game of the ladder with no bots yet. Its seed comes from the contest's, and tells nothing of that.
func Fixture(c *contest.Contest, slot int) (game.Fixture, bool) {
	seed := game.Seed(fmt.Sprintf("ladder-%.16x", sha256.Sum256([]byte("ladder/"+c.Salt))))
	return c.Rules.PublicGame(seed, slot)
}

// HidesGames reports whether a contest is itself played on a public input, so that
// a replay on its ladder would show a rival's answer to that.
func HidesGames(ctx context.Context, v store.View, c *contest.Contest) (bool, error) {
	rules, hasInputs := c.Rules.(game.InputRules)
	if !hasInputs || c.Portable() == nil || c.Published {
		return false, nil
	}
	config, err := c.Config(ctx, v)
	content := func(input game.Input) string {
		_, content := input.(game.FileInput).File()
		return string(content)
	}
	isPublic := map[string]bool{}
	for _, input := range rules.PracticeInputs() {
		isPublic[content(input)] = true
	}
	return slices.ContainsFunc(config.Given, func(input game.Input) bool { return isPublic[content(input)] }), err
}
