package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"turnir/internal/refusal"
	"turnir/internal/text"
)

// A Config is what settings come to.
type Config struct {
	Rules   Rules
	Given   []Input // the inputs that files have given
	Notices []string
}

// A SettingError is a mistake in a setting. Whoever has read the settings adds where it stands.
type SettingError struct {
	Key   string // empty if it is about the settings as a whole
	Table string // that has the key, if one does
	Row   int    // of that table, counted from 1
	Err   error
}

func (e *SettingError) Error() string { return e.Err.Error() }
func (e *SettingError) Unwrap() error { return refusal.Mark(e.Err) }

// Configure checks values, fills in the defaults, and gives them to the game.
func Configure(g Game, v Values) (Config, error) {
	if err := checkOwnKeys(g, v.Row); err != nil {
		return Config{}, err
	}
	v.Memory = cmp.Or(v.Memory, g.Info().Memory, DefaultMemory)
	written := v.Row
	v.Row = Row{}
	maps.Copy(v.Row, written)
	for _, s := range g.Settings() {
		v.Row[s.Key] = cmp.Or(v.Row[s.Key], s.Default)
		if err := validate(s, v.Row); err != nil {
			return Config{}, &SettingError{Key: s.Key, Err: err}
		}
		for i, row := range v.Tables[s.Key] {
			for _, part := range s.Parts {
				if err := validate(part, row); err != nil {
					return Config{}, &SettingError{Key: part.Key, Table: s.Key, Row: i + 1, Err: err}
				}
			}
		}
	}
	return g.Configure(v)
}

// checkOwnKeys refuses a misspelt setting, which would silently change nothing.
func checkOwnKeys(g Game, row Row) error {
	var known []string
	for _, s := range g.Settings() {
		if name, isOwn := strings.CutPrefix(s.Key, OwnPrefix); isOwn {
			known = append(known, name)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(row)) {
		name, isOwn := strings.CutPrefix(key, OwnPrefix)
		if !isOwn || slices.Contains(known, name) {
			continue
		}
		remedy := "it has none of its own"
		if known != nil {
			remedy = "choose " + text.Either(known)
		}
		err := fmt.Errorf("%s has no setting %s; %s", g.Info().Title, text.Quote(name), remedy)
		return &SettingError{Key: key, Err: err}
	}
	return nil
}

func validate(s Setting, row Row) error {
	if row[s.Key] == "" {
		return nil
	}
	return s.Validate(row[s.Key])
}

// CheckCount returns an error unless a contest or a match can have so many slots.
func (v Values) CheckCount(slots int) error {
	if slots < 1 || slots > v.MaxSlots {
		return fmt.Errorf("write a number from 1 to %d", v.MaxSlots)
	}
	return nil
}
