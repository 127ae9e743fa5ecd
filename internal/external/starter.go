package external

import (
	"embed"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/text"
)

// starters has a folder for each number of seats. It holds game.toml and rules.md, and a folder
// for each language with the referee and the bots.
//
//go:embed all:_starters
var starters embed.FS

// Starter returns the files of a small game that works. It is named after its folder, if that can be a name.
func Starter(dir string, l *language.Language, seats int) (game.Files, error) {
	if seats > game.MaxSeats {
		return nil, fmt.Errorf("a game has 1 or %d seats", game.MaxSeats)
	}
	top := fmt.Sprint("_starters/", seats)
	sources, _ := fs.Sub(starters, top+"/"+l.ID) // the name is valid
	files := game.Files{}
	err := fs.WalkDir(sources, ".", func(name string, item fs.DirEntry, err error) error {
		if err == nil && !item.IsDir() {
			files[name], err = fs.ReadFile(sources, name)
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("there is no starter in %s; take another language's, and replace its referee", l.Name)
	}
	absolute, _ := filepath.Abs(dir)
	name := strings.Join(strings.Fields(strings.ToLower(filepath.Base(absolute))), "-")
	if !isName(name) {
		name = "my-game"
	}
	names := strings.NewReplacer("NAME", name, "TITLE", text.Capital(name))
	for _, file := range []string{definitionFile, rulesFile} {
		content, _ := starters.ReadFile(top + "/" + file) // a test reads each
		files[file] = []byte(names.Replace(string(content)))
	}
	return files, nil
}
