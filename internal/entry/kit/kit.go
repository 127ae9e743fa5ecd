// Package kit puts starter kits together. A kit is two sources: the player, which a
// contestant edits, and the driver, which talks to the judge. A game brings its own,
// and in any other language gets the general one that is kept here.
//
// The drivers of a language repeat each other's connection code, because a kit must
// be whole in its two files, and each is kept as the plain source that users get.
package kit

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"turnir/internal/entry/language"
	"turnir/internal/game"
)

//go:embed all:_kits
var generalFiles embed.FS

//go:embed README.md.tmpl
var readme string

// A Kit is one game's kit in one language.
type Kit struct {
	game.Kits
	Game      game.Game
	Language  *language.Language
	calls     bool // it calls the game's service, through a client class in place of a driver
	isGeneral bool
}

// Of returns a game's kit in a language.
func Of(g game.Game, l *language.Language) Kit {
	k := Kit{Kits: g.Kits(), Game: g, Language: l}
	if k.Kits.Files != nil {
		if _, err := fs.Stat(k.Kits.Files, l.ID); err == nil {
			return k
		}
	}
	return General(g, l)
}

// General returns the kit that knows nothing of a game, even if the game has its own.
func General(g game.Game, l *language.Language) Kit {
	return Kit{Kits: general(g), Game: g, Language: l, isGeneral: true}
}

// general returns the kits that suit any game. They keep what the game has said of its commands.
func general(g game.Game) game.Kits {
	info, kits := g.Info(), g.Kits()
	kits.Files, _ = fs.Sub(generalFiles, "_kits") // the name is valid
	kits.Player, kits.Driver, kits.Class = "player", "driver", "Player"
	kits.Methods = map[string]string{"turn": "play_turn", game.AnyVerb: "receive_line"}
	kits.Title = cmp.Or(kits.Title, "A player of "+info.Title)

	match := "turnir " + info.Name + " match"
	opponents := strings.Repeat(" .", info.Seats-1)
	kits.Play = cmp.Or(kits.Play, match+" ."+opponents)
	kits.Wait = cmp.Or(kits.Wait, match+opponents+" --listen 7011")
	return kits
}

// Calling returns the kit that calls a game's service. The game must have one.
func Calling(g game.Game) Kit {
	return Kit{Kits: g.Kits(), Game: g, Language: language.CSharp(), calls: true}
}

// Named returns a game's kit for a language as a user names it, or the one that calls its service.
func Named(g game.Game, name string) (Kit, error) {
	if service := g.Kits().Service; service != nil && name == service.Kit {
		return Calling(g), nil
	}
	l, err := language.Named(name)
	if err != nil {
		return Kit{}, err
	}
	if !l.HasKit() && g.Kits().Starters[l.ID] == nil {
		return Kit{}, fmt.Errorf("%s has no kit; write a program that speaks the protocol, or choose one of %s",
			l.Name, strings.Join(language.KitIDs(), ", "))
	}
	return Of(g, l), nil
}

// IsGeneral reports whether it is a kit that knows nothing of its game.
func (k Kit) IsGeneral() bool { return k.isGeneral }

// GameName returns the name of the kit's game.
func (k Kit) GameName() string { return k.Game.Info().Name }

// GameArgument returns the game as a command line names it.
func (k Kit) GameArgument() string { return cmp.Or(k.Argument, k.GameName()) }

// PlayCommand returns a command that plays the kit, once it is in a folder. The folder is a word for the shell.
func (k Kit) PlayCommand(dir string) string {
	words := strings.Split(k.Play, " ")
	for i, word := range words {
		if word == "." {
			words[i] = dir
		}
	}
	return strings.Join(words, " ")
}

// MethodPattern returns a pattern for the method that a verb calls, in any language's spelling.
func (k Kit) MethodPattern(verb string) string {
	return `(?i)\b` + strings.ReplaceAll(k.Methods[verb], "_", "_?") + `\b`
}

// MethodNames is like Methods, with the names as this kit spells them.
func (k Kit) MethodNames() map[string]string {
	names := map[string]string{}
	for verb := range k.Methods {
		declaration := regexp.MustCompile("(" + k.MethodPattern(verb) + `)\(`)
		names[verb] = string(declaration.FindSubmatch(k.Source(k.PlayerFile()))[1])
	}
	return names
}

// MarkSetting names, in the environment of a driver that [language.Language.MarksAnswers], the mark to use.
const MarkSetting = "TURNIR_MARK"

// PlayerFile returns the name of the file that a contestant edits.
func (k Kit) PlayerFile() string { return k.Player + "." + k.Language.ID }

// DriverFile returns the name of the file that talks to the judge.
func (k Kit) DriverFile() string { return k.Driver + "." + k.Language.ID }

// Source returns one of the kit's own files.
func (k Kit) Source(name string) []byte {
	folder := k.Language.ID
	if k.calls {
		folder = k.Service.Kit
	}
	content, err := fs.ReadFile(k.Kits.Files, path.Join(folder, name))
	if err != nil {
		panic(err)
	}
	return content
}

// ByHand returns the commands that build and run the kit on Unix and on Windows.
func (k Kit) ByHand() (unix, windows string) {
	names := strings.NewReplacer("DRIVER", k.Driver, "PLAYER", k.Player)
	return names.Replace(k.Language.ByHand[0]), names.Replace(k.Language.ByHand[1])
}

// Files returns the kit's files by name.
func (k Kit) Files() map[string][]byte {
	files := map[string][]byte{k.PlayerFile(): k.Source(k.PlayerFile())}
	if k.calls {
		files["README.md"] = k.Source("README.md")
		files[k.Service.Class+".cs"] = k.Service.Proxy
	} else {
		files["README.md"] = k.readme()
		files[k.DriverFile()] = k.Source(k.DriverFile())
	}
	return files
}

// ForContestant returns the files that a contestant starts from: the game's own starter, if it has one
// in this language. A starter that is only a player gets the general driver.
func (k Kit) ForContestant() map[string][]byte {
	starter := k.Starters[k.Language.ID]
	if starter == nil {
		return k.Files()
	}
	files := map[string][]byte{}
	hasDriver := slices.ContainsFunc(slices.Collect(maps.Keys(starter)), func(name string) bool {
		return name != k.PlayerFile() && k.Language.Compiles(name)
	})
	if !hasDriver && k.Language.HasKit() && regexp.MustCompile(k.MethodPattern("turn")).Match(starter[k.PlayerFile()]) {
		files = k.Files()
	}
	maps.Copy(files, starter)
	return files
}

// FileToEdit returns the one of those that a contestant begins with.
func (k Kit) FileToEdit() string {
	files := k.ForContestant()
	names := slices.Sorted(maps.Keys(files))
	if i := slices.IndexFunc(names, k.Language.Compiles); i >= 0 && files[k.PlayerFile()] == nil {
		return names[i]
	}
	return k.PlayerFile()
}

func (k Kit) readme() []byte {
	var page bytes.Buffer
	unix, windows := k.ByHand()
	argument, ownGame := k.GameArgument(), ""
	if k.Argument != "" {
		// The game's path is not the same from the kit's folder, and a contestant may not have the game at all.
		argument, ownGame = "GAME", k.GameName()
	}
	withArgument := func(command string) string {
		return strings.Replace(command, " "+k.GameArgument()+" ", " "+argument+" ", 1)
	}
	err := template.Must(template.New("").Parse(readme)).Execute(&page, map[string]string{
		"Title": k.Title, "Language": k.Language.Name, "Game": argument, "OwnGame": ownGame, "Player": k.PlayerFile(),
		"Play": withArgument(k.Play), "Wait": withArgument(k.Wait), "Linux": unix, "Windows": windows,
		"Arguments": strings.ReplaceAll(k.Language.Arguments, "DRIVER", k.Driver),
	})
	if err != nil {
		panic(err)
	}
	return page.Bytes()
}
