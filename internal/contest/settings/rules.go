package settings

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/refusal"
	"turnir/internal/store"
	"turnir/internal/text"
)

// gameKey names the game in a contest's file.
const gameKey = "game"

// adoptRules stores the contest with the plan's rules and inputs. It returns the key of the first setting that has
// changed. Once games have been played, all that may change is the version of an organiser's game.
func adoptRules(
	ctx context.Context, tx store.Tx, c *contest.Contest, p *Plan,
) (changed string, _ Replacement, _ error) {
	changed = changedKey(c, p)
	if p.Seed != "" && string(p.Seed) != c.Seed {
		changed = "seed"
		c.Seed = string(p.Seed)
	}
	var inputs []string
	if rules, ok := p.Rules.(game.InputRules); ok {
		for input := range rules.Inputs(game.Seed(c.Seed), p.Given) {
			inputs = append(inputs, input.String())
		}
	}
	if hash := contest.HashInputs(c.Salt, strings.Join(inputs, "\n")); hash != c.FieldsHash {
		changed = cmp.Or(changed, inputsKey(p.Game))
		c.FieldsHash = hash
	}
	if changed == "" && !isNewVersion(c, p) {
		return "", Replacement{}, errors.Join(c.Save(ctx, tx), tx.Revise(ctx, c.ID))
	}
	played, err := tx.Results(ctx, c.ID)
	switch {
	case err != nil:
		return "", Replacement{}, err
	case played == 0 && !c.Published:
		return cmp.Or(changed, gameKey), Replacement{}, startAfresh(ctx, tx, c, p, inputs)
	case changed != "":
		return "", Replacement{}, refuseChange(c, changed, played)
	}
	replaced, err := replaceGame(ctx, tx, c, p)
	return gameKey, replaced, err
}

// startAfresh gives new rules to a contest that has no result.
func startAfresh(ctx context.Context, tx store.Tx, c *contest.Contest, p *Plan, inputs []string) error {
	c.Game, c.Rules = p.Game, p.Rules
	if err := c.Save(ctx, tx); err != nil {
		return err
	}
	if err := tx.SetFields(ctx, c.ID, inputs); err != nil {
		return err
	}
	if err := tx.DropGameFiles(ctx, c.ID); err != nil {
		return err
	}
	if g := c.Portable(); g != nil {
		if err := tx.AddGameFiles(ctx, c.ID, g.Hash(), g.Archive()); err != nil {
			return err
		}
	}
	// A game that is being played under the old rules must not count.
	return errors.Join(tx.Supersede(ctx, c.ID, store.Counts), tx.StampGames(ctx, c.ID))
}

// inputsKey returns the key of the setting that gives a game's inputs.
func inputsKey(g game.Game) string {
	for _, setting := range g.Settings() {
		if setting.Kind == game.Folder {
			return setting.Key
		}
	}
	return g.Info().Slots()
}

// changedKey names the first rule in which a plan differs from the contest, as the contest's file does.
func changedKey(c *contest.Contest, p *Plan) string {
	_, isPortable := p.Game.(game.Portable)
	info := p.Game.Info()
	isSameGame := c.Info().Name == info.Name && c.Info().Seats == info.Seats && isPortable == (c.Portable() != nil)
	if c.Rules == nil || !isSameGame {
		return gameKey
	}
	stored, _ := json.Marshal(c.Rules) // rules are their own JSON
	planned, _ := json.Marshal(p.Rules)
	if bytes.Equal(stored, planned) {
		return ""
	}
	if c.Rules.Allowance().Memory != p.Rules.Allowance().Memory {
		return "memory"
	}
	old, wanted := c.Rules.Values(nil), p.Rules.Values(nil)
	for _, setting := range p.Game.Settings() {
		key := setting.Key
		if !hasKey(c.Game.Settings(), key) { // a new version of the game has added it
			continue
		}
		if old.Row[key] != wanted.Row[key] || !reflect.DeepEqual(old.Tables[key], wanted.Tables[key]) {
			return key
		}
	}
	if isNewVersion(c, p) && c.Rules.Slots() == p.Rules.Slots() {
		return ""
	}
	return inputsKey(p.Game) // only what files have given is left
}

func refuseChange(c *contest.Contest, key string, played int) error {
	cause := fmt.Sprintf("differs from that under which %s has already played %s", c.Name, text.Count(played, "game"))
	return refusal.Worded{
		ByCommand: fmt.Sprintf("the setting %s %s; change it back, give the contest a new name, "+
			"or start again with `turnir contest delete`", key, cause),
		OnSite: fmt.Sprintf("the setting “%s” %s; change it back, or create a new contest",
			formLabel(c.Game, key), cause),
	}
}
