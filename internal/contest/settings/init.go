package settings

import (
	"cmp"
	_ "embed"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/textfile"
)

//go:embed common.toml
var commonTemplate string

// Init writes a commented file for a new contest of a game, and makes its folder of entries.
func Init(path string, g game.Game) error {
	name := strconv.Quote(language.Stem(filepath.ToSlash(path)))
	content := strings.NewReplacer("NAME", name, "GAME", g.Info().Name).Replace(commonTemplate) + template(g)
	dir := filepath.Dir(path)
	if err := textfile.Create(dir, map[string][]byte{filepath.Base(path): []byte(content)}); err != nil {
		return err
	}
	return os.MkdirAll(filepath.Join(dir, "entries"), 0o777)
}

// template returns a game's own part of the file. The tables come last, as TOML demands.
func template(g game.Game) string {
	var keys, tables strings.Builder
	for _, setting := range g.Settings() {
		comment := "\n# " + strings.ReplaceAll(cmp.Or(setting.Comment, setting.Label), "\n", "\n# ") + "\n"
		switch {
		case setting.Kind == game.Table:
			tables.WriteString(comment + tableTemplate(setting))
		case setting.Default != "":
			keys.WriteString(comment + assignment(setting, setting.Default))
		default:
			keys.WriteString(comment + "# " + assignment(setting, setting.Example))
		}
	}
	return keys.String() + tables.String()
}

// tableTemplate has one row to start with, and a commented one for each part that is a file.
func tableTemplate(table game.Setting) string {
	header := "[[" + table.Key + "]]\n"
	var row, files strings.Builder
	for _, part := range table.Parts {
		if part.Kind == game.File {
			files.WriteString("\n# " + header + "# " + assignment(part, part.Example))
		} else {
			row.WriteString(assignment(part, part.Example))
		}
	}
	return header + row.String() + files.String()
}

func assignment(setting game.Setting, value string) string {
	if setting.Kind != game.Number {
		value = strconv.Quote(value)
	}
	return setting.Key + " = " + value + "\n"
}
