package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"turnir/internal/games"
	"turnir/internal/testkit"
)

// sources returns the files that the program is made of, by their paths below internal.
func sources(t *testing.T) map[string]string {
	folder := os.DirFS("../../internal")
	files := map[string]string{}
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		isTest := strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testdata/")
		if testkit.Must(entry, err).IsDir() || isTest {
			return nil
		}
		files[name] = string(testkit.Must(fs.ReadFile(folder, name)))
		return nil
	})
	if err != nil || len(files) < 100 {
		t.Fatalf("got %d files and %v, want the whole program", len(files), err)
	}
	return files
}

// ownImports returns the packages of ours that a file imports, by their paths below internal.
func ownImports(name, content string) []string {
	if !strings.HasSuffix(name, ".go") {
		return nil
	}
	var paths []string
	for _, spec := range testkit.Must(parser.ParseFile(token.NewFileSet(), name, content, parser.ImportsOnly)).Imports {
		if path, ok := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "turnir/internal/"); ok {
			paths = append(paths, path)
		}
	}
	return paths
}

func TestAFolderImportsOnlyFromLayersBelowIt(t *testing.T) {
	layers := []string{ // as in docs/architecture.md
		"text units refusal neon",
		"textfile",
		"tomlfile sheet checkpoint store markdown",
		"game sandbox",
		"entry viewer",
		"bot standings testkit",
		"arena",
		"external",
		"contest",
		"server",
		"cli",
		"games",
		"lab packaging",
	}
	height := map[string]int{}
	for i, layer := range layers {
		for folder := range strings.FieldsSeq(layer) {
			height[folder] = i + 1
		}
	}
	checked := 0
	for name, content := range sources(t) {
		own, _, _ := strings.Cut(name, "/")
		if height[own] == 0 {
			t.Errorf("%s is in no layer", name)
		}
		for _, path := range ownImports(name, content) {
			checked++
			if other, _, _ := strings.Cut(path, "/"); other != own && height[other] >= height[own] {
				t.Errorf("%s imports %s, which is not below it", name, path)
			}
		}
	}
	if checked == 0 {
		t.Error("got no import to check")
	}
}

// Go initializes net late, and the shim cannot run before all that it imports.
func TestTheShimDoesNotWaitForNet(t *testing.T) {
	listed := testkit.Must(exec.Command("go", "list", "-deps", "turnir/internal/sandbox/jail").Output())
	imports := strings.Fields(string(listed))
	if slices.Contains(imports, "net") || !slices.Contains(imports, "os") {
		t.Errorf("got the imports %v, want os and not net", imports)
	}
}

func TestOnlyItsOwnFolderAndTheListNameAGame(t *testing.T) {
	t.Parallel()
	words := map[string]*regexp.Regexp{
		"mines": regexp.MustCompile(`(?i:\bmines|igralec)|Mines`),
		"exo":   regexp.MustCompile(`(?i:\be-?xo|ehogame)|Exo`),
	}
	files := sources(t)
	for _, name := range games.All().Names() {
		if words[name] == nil {
			t.Fatalf("the test has no words for the game %s", name)
		}
		inOwnFolder := 0
		for path, content := range files {
			found := words[name].FindString(content)
			switch {
			case found == "", path == "games/games.go",
				strings.HasPrefix(path, "lab/"), strings.HasPrefix(path, "testkit/"):
			case strings.HasPrefix(path, "games/"+name+"/"):
				inOwnFolder++
			default:
				t.Errorf("%s says %q", path, found)
			}
		}
		if inOwnFolder == 0 {
			t.Errorf("the words for %s are not found even in its own folder", name)
		}
	}
}
