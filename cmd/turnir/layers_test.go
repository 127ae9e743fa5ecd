package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"turnir/internal/testkit"
)

func TestAFolderImportsOnlyFromLayersBelowIt(t *testing.T) {
	layers := []string{ // as in docs/architecture.md
		"text units",
		"textfile",
		"tomlfile sheet checkpoint store",
		"game sandbox",
		"games entry",
		"bot standings testkit",
		"arena",
		"contest",
		"server",
		"cli lab",
	}
	height := func(folder string) int {
		return slices.IndexFunc(layers, func(layer string) bool { return slices.Contains(strings.Fields(layer), folder) })
	}
	const root = "../../internal/"
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		own, _, _ := strings.Cut(name, "/")
		for _, imported := range testkit.Must(parser.ParseFile(token.NewFileSet(), root+name, nil, parser.ImportsOnly)).Imports {
			path, ours := strings.CutPrefix(strings.Trim(imported.Path.Value, `"`), "turnir/internal/")
			if other, _, _ := strings.Cut(path, "/"); ours && other != own && (height(other) < 0 || height(other) >= height(own)) {
				t.Errorf("%s imports %s", name, path)
			}
		}
		return nil
	})
	if err != nil {
		t.Error(err)
	}
}
