package ladder

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"

	"turnir/internal/contest"
	"turnir/internal/game"
)

// Key returns a digest of all in a contest's rules that ratings depend on. Games under other rules are not rated.
func Key(c *contest.Contest) string {
	key, ok := keys.Get(c.Contest.Rules)
	if !ok {
		key = digestRules(c)
		keys.Add(c.Contest.Rules, key)
	}
	return key
}

// keys are by the JSON of the rules. A game's cases are too many to hash for each game.
var keys, _ = lru.New[string, string](100) // it fails only for a size below 1

func digestRules(c *contest.Contest) string {
	values := c.Rules.Values(nil)
	for _, setting := range c.Game.Settings() {
		if setting.Kind == game.Number && setting.Least > 0 { // how many games the contest itself has
			delete(values.Row, setting.Key)
		}
	}
	parts := []any{c.Info().Name, c.Rules.Allowance(), values.Row, values.Tables, c.HasInputs()}
	if g := c.Portable(); g != nil {
		parts = append(parts, g.RefereeHash())
		if rules, ok := c.Rules.(game.InputRules); ok {
			parts = append(parts, rules.PracticeInputs())
		}
	}
	encoded, _ := json.Marshal(parts) // it holds nothing that could fail
	return fmt.Sprintf("%.8x", sha256.Sum256(encoded))
}
