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
// The file calls the game by the name or the path in named.
func Init(path string, g game.Game, named string) error {
	name := strconv.Quote(language.Stem(filepath.ToSlash(path)))
	var references []string
	for _, bot := range game.BuiltInNames(g) {
		if bot != game.Champion {
			references = append(references, strconv.Quote(bot))
		}
	}
	content := strings.NewReplacer(
		"NAME", name, "GAME", strconv.Quote(named), "REFERENCES", strings.Join(references, ", "),
		"MEMORY", NewDraft(g).Memory,
	).Replace(commonTemplate) + template(g)
	dir := filepath.Dir(path)
	if err := textfile.Create(dir, map[string][]byte{filepath.Base(path): []byte(content)}); err != nil {
		return err
	}
	return os.MkdirAll(filepath.Join(dir, "entries"), 0o777)
}

// template returns a game's own part of the file. The tables come last, as TOML demands.
func template(g game.Game) string {
	var keys, own, tables strings.Builder
	for _, setting := range g.Settings() {
		comment := "\n# " + strings.ReplaceAll(cmp.Or(setting.Comment, setting.Label), "\n", "\n# ") + "\n"
		switch {
		case strings.HasPrefix(setting.Key, game.OwnPrefix):
			own.WriteString("# " + strings.TrimPrefix(assignment(setting, setting.Default), game.OwnPrefix))
		case setting.Kind == game.Table:
			tables.WriteString(comment + tableTemplate(setting))
		case setting.Default != "":
			keys.WriteString(comment + assignment(setting, setting.Default))
		default:
			keys.WriteString(comment + "# " + assignment(setting, setting.Example))
		}
	}
	if own.Len() > 0 {
		keys.WriteString("\n# The game's own settings.\n[settings]\n" + own.String())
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
