// Package kit holds the starter kits. A kit is two sources: the player, which a
// contestant edits, and the driver, which talks to the judge.
//
// The drivers of a language repeat each other's connection code, because a kit must
// be whole in its two files, and each is kept as the plain source that users get.
package kit

import (
	"bytes"
	"embed"
	"path"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"turnir/internal/entry/language"
	"turnir/internal/game"
)

//go:embed all:_kits
var files embed.FS

// A Shape is what a game's kits share in every language.
type Shape struct {
	Game, Title    string
	Player, Driver string // the stems of the two files
	Class          string
	Move           string // the verb of a bot's line that makes a move
	// Methods are those of the class, by the verb of the judge's line that calls each. A language
	// may spell them in its own way.
	Methods    map[string]string
	Play, Wait string // commands for the README
}

// Shapes returns the shape of each game's kits.
func Shapes() []Shape {
	return []Shape{
		{
			Game: game.Mines, Title: "A Mines player", Player: "igralec", Driver: "mine", Class: "Igralec", Move: "open",
			Methods: map[string]string{"start": "zacni_igro", "turn": "naslednja_poteza", "result": "izid", "end": "konec_igre"},
			Play:    "turnir mines judge . greedy --size 16x16 --mines 40 --games 10", Wait: "turnir mines judge --size 9x9 --mines 10 --games 3",
		},
		{
			Game: game.Exo, Title: "An E-XO player", Player: "player", Driver: "exo", Class: "Player", Move: "drop",
			Methods: map[string]string{"turn": "next_move", "end": "game_over"},
			Play:    "turnir exo match . random greedy", Wait: "turnir exo match greedy --listen 7011 --move-time off",
		},
	}
}

// MethodPattern returns a pattern for the method that a verb calls, in any language's spelling.
func (s Shape) MethodPattern(verb string) string {
	return `(?i)\b` + strings.ReplaceAll(s.Methods[verb], "_", "_?") + `\b`
}

// ShapeOf returns the shape of a game's kits.
func ShapeOf(name string) (Shape, error) {
	name, err := game.ParseName(name)
	if err != nil {
		return Shape{}, err
	}
	return Shapes()[slices.IndexFunc(Shapes(), func(s Shape) bool { return s.Game == name })], nil
}

// A Kit is one game's kit in one language.
type Kit struct {
	Shape
	Language *language.Language
	soap     bool // it calls the EhoGame service, through a client class in place of a driver
}

// SOAP names the E-XO kit for the web service, in place of a language.
const SOAP = "cs-soap"

// Named returns the kit for a game and a language, as a user names them.
func Named(name, lang string) (k Kit, err error) {
	if k.Shape, err = ShapeOf(name); err != nil {
		return k, err
	}
	if k.soap = k.Game == game.Exo && lang == SOAP; k.soap {
		lang = language.CSharp().ID
	}
	k.Language, err = language.Named(lang)
	return k, err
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

// Source returns one of the two sources.
func (k Kit) Source(name string) []byte {
	folder := k.Language.ID
	if k.soap {
		folder = SOAP
	}
	content, err := files.ReadFile(path.Join("_kits", k.Game, folder, name))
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
	if k.soap {
		return map[string][]byte{"README.md": k.Source("README.md"), k.PlayerFile(): k.Source(k.PlayerFile()), "EhoGame.cs": language.Proxy}
	}
	var readme bytes.Buffer
	unix, windows := k.ByHand()
	err := template.Must(template.ParseFS(files, "_kits/README.md")).Execute(&readme, map[string]string{
		"Title": k.Title, "Language": k.Language.Name, "Game": k.Game, "Player": k.PlayerFile(),
		"Play": k.Play, "Wait": k.Wait, "Linux": unix, "Windows": windows,
	})
	if err != nil {
		panic(err)
	}
	return map[string][]byte{"README.md": readme.Bytes(), k.PlayerFile(): k.Source(k.PlayerFile()), k.DriverFile(): k.Source(k.DriverFile())}
}
