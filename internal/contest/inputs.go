package contest

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"

	"turnir/internal/game"
	"turnir/internal/store"
)

// HasInputs reports whether its game is played on inputs, which it keeps secret until it is published.
func (c *Contest) HasInputs() bool {
	_, ok := c.Rules.(game.InputRules)
	return ok
}

// HidesGames reports whether a replay could give away a secret.
func (c *Contest) HidesGames() bool { return !c.Info().PublicReplays && !c.Published }

// HashInputs commits to inputs, given as [game.InputsFile] writes them. Without the
// salt, anyone could find a short seed by trying them all against the hash.
func HashInputs(salt, file string) string {
	if file == "" {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256([]byte(salt+"\n"+file)))
}

// InputsFile returns all the stored inputs, as a file has them.
func (c *Contest) InputsFile(ctx context.Context, v store.View) (string, error) {
	texts, err := v.Fields(ctx, c.ID)
	return strings.Join(texts, "\n"), err
}

// Input returns that of a slot, or nil if the game has none.
func (c *Contest) Input(ctx context.Context, v store.View, slot int) (game.Input, error) {
	rules, ok := c.Rules.(game.InputRules)
	if !ok {
		return nil, nil
	}
	stored, err := v.Field(ctx, c.ID, slot)
	if err != nil {
		return nil, err
	}
	inputs, err := rules.ReadInputs("the database", strings.NewReader(stored))
	if err != nil {
		return nil, err
	}
	return inputs[0], nil
}

// Config returns the rules with the inputs that files have given.
func (c *Contest) Config(ctx context.Context, v store.View) (game.Config, error) {
	config := game.Config{Rules: c.Rules}
	rules, ok := c.Rules.(game.InputRules)
	if !ok {
		return config, nil
	}
	file, err := c.InputsFile(ctx, v)
	if err != nil {
		return config, err
	}
	inputs, err := rules.ReadInputs("the database", strings.NewReader(file))
	if err == nil && len(inputs) == rules.Slots() { // or else it has been changed meanwhile
		config.Given = rules.Given(inputs)
	}
	return config, err
}
