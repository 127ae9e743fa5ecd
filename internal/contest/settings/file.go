package settings

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"turnir/internal/bot"
	"turnir/internal/entry"
	"turnir/internal/entry/language"
	"turnir/internal/external"
	"turnir/internal/game"
	"turnir/internal/standings"
	"turnir/internal/store"
	"turnir/internal/textfile"
	"turnir/internal/tomlfile"
)

// ReadFile reads a contest's file, and finds the bots and entries that it names.
func ReadFile(path string, games game.List) (*Plan, error) {
	return ReadFileOr(path, games, func(string) game.Portable { return nil })
}

// ReadFileOr is like [ReadFile]. If the folder of the file's game is gone, it asks stored for the
// game that the contest of that name has, which returns nil for none.
func ReadFileOr(path string, games game.List, stored func(contest string) game.Portable) (*Plan, error) {
	f, err := textfile.ReadFile(path, func(name string, in io.Reader) (*file, error) {
		return decodeFile(name, in, allSettings(games))
	})
	if err != nil {
		return nil, err
	}
	f.values.Dir, err = filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	f.Name = cmp.Or(strings.TrimSpace(f.Name), language.Stem(filepath.ToSlash(path)))
	plan, err := f.plan(games, stored)
	if mistake, ok := errors.AsType[*game.SettingError](err); ok {
		key := cmp.Or(mistake.Key, "game")
		key = strings.TrimPrefix(key, game.OwnPrefix)
		return nil, f.source.ErrorIn(mistake.Table, mistake.Row, key, "%s: %w", key, mistake.Err)
	}
	return plan, err
}

// allSettings returns those of all the games, since a file may keep another game's keys. A key comes once.
func allSettings(games game.List) []game.Setting {
	var all []game.Setting
	for _, setting := range append(builtInSettings(games), external.AllSettings()...) {
		if !hasKey(all, setting.Key) {
			all = append(all, setting)
		}
	}
	return all
}

func builtInSettings(games game.List) []game.Setting {
	var all []game.Setting
	for _, g := range games {
		all = append(all, g.Settings()...)
	}
	return all
}

func hasKey(settings []game.Setting, key string) bool {
	return slices.ContainsFunc(settings, func(s game.Setting) bool { return s.Key == key })
}

func (f *file) plan(games game.List, stored func(string) game.Portable) (*Plan, error) {
	w := written{
		name: f.Name, game: f.Game,
		seed: tomlfile.Text(f.Seed), deadline: tomlfile.Text(f.Deadline), memory: tomlfile.Text(f.Memory),
		values: f.values,
	}
	if f.Categories != nil {
		w.categories = append([]string{}, *f.Categories...)
	}
	var notices []string
	var err error
	w.billing = store.Billing{Title: f.Title, Season: tomlfile.Text(f.Season), Ladder: f.Ladder}
	if f.Description != "" {
		w.billing.Description, err = textfile.ReadFile(f.values.Path(f.Description), readDescription)
		if err != nil {
			return nil, mistakeIn("description", fmt.Errorf("%w; write the path of a file in Markdown", err))
		}
	}
	w.own, notices, err = f.ownGame(games, stored)
	if err != nil {
		return nil, mistakeIn("game", err)
	}
	plan, err := w.plan(games)
	if err != nil {
		return nil, err
	}
	plan.Notices = append(notices, plan.Notices...)
	_, errFolder := os.Stat(f.values.Path(f.Game))
	plan.isGameStored = w.own != nil && errFolder != nil
	if err := f.checkOtherKeys(plan); err != nil {
		return nil, err
	}
	return plan, f.findBots(plan)
}

// ownGame reads the game that the file names by a path. It returns nil for a built-in one.
func (f *file) ownGame(games game.List, stored func(string) game.Portable) (game.Game, []string, error) {
	path := f.values.Path(f.Game)
	_, errFolder := os.Stat(path)
	if !strings.ContainsAny(f.Game, `/\`) {
		if _, errName := games.Parse(f.Game); errName != nil && f.Game != "" && errFolder == nil {
			return nil, nil, fmt.Errorf("the path of a game has a slash in it; write %q", "./"+f.Game)
		}
		return nil, nil, nil
	}
	if errors.Is(errFolder, fs.ErrNotExist) {
		if g := stored(f.Name); g != nil {
			return g, []string{f.Game + " is gone, so the contest keeps the game that is stored with it"}, nil
		}
	}
	g, notices, err := external.Read(path)
	if err != nil {
		return nil, nil, err
	}
	return g, notices, nil
}

// checkOtherKeys refuses the keys that the game does not have. But the first release let a file
// keep one built-in game's keys while it named another, so those are only checked.
func (f *file) checkOtherKeys(p *Plan) error {
	_, isPortable := p.Game.(game.Portable)
	for _, setting := range allSettings(p.Games) {
		value := f.values.Row[setting.Key]
		if hasKey(p.Game.Settings(), setting.Key) || value == "" && f.values.Tables[setting.Key] == nil {
			continue
		}
		if isPortable || !hasKey(builtInSettings(p.Games), setting.Key) {
			return mistakeIn(setting.Key, fmt.Errorf("%s has no such setting here; leave it out", p.Game.Info().Title))
		}
		if err := setting.Validate(value); err != nil && setting.Kind != game.Table {
			return mistakeIn(setting.Key, err)
		}
	}
	return nil
}

// findBots labels the bots before the folder's entries, so that a late entry never takes a bot's label.
func (f *file) findBots(p *Plan) error {
	if err := standings.CheckSize(len(f.Bots) + len(f.Reference)); err != nil {
		return mistakeIn("bots", err)
	}
	roster := bot.Roster{Game: p.Game, Dir: f.values.Dir}
	entrants, err := roster.Name(f.Bots)
	if err != nil {
		return mistakeIn("bots", err)
	}
	references, err := roster.Name(f.Reference)
	if err != nil {
		return mistakeIn("reference", err)
	}
	p.Bots = append(entrants, references...)
	p.References = map[string]bool{}
	for _, named := range references {
		p.References[named.Label] = true
	}
	if f.Entries == "" {
		return nil
	}
	paths, err := entry.InFolder(roster.Path(f.Entries))
	if err == nil {
		err = standings.CheckSize(len(p.Bots) + len(paths))
	}
	if err != nil {
		return mistakeIn("entries", err)
	}
	for _, path := range paths {
		p.Bots = append(p.Bots, bot.Named{Label: roster.Label(entry.Label(path)), Entry: path})
	}
	return nil
}
