package language

import (
	"fmt"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
)

var golang = &Language{
	ID: "go", Name: "Go", Aliases: []string{"golang"},
	Extensions:   []string{"go"},
	Arguments:    "os.Args",
	ByHand:       [2]string{"go run *.go", "go run DRIVER.go PLAYER.go"},
	MarksAnswers: true,
	delimiters:   likeC(verbatim("`", "`")),
	class:        `\btype\s+%s\b`,
	input:        `\bos\.Stdin\b|\bfmt\.Scan`,
	starts:       hasCode(goMain),
	imports:      goImports,
	definitions:  goDefinitions,
	install: map[string]string{
		"linux":   "sudo apt install golang-go",
		"darwin":  "brew install go",
		"windows": "winget install GoLang.Go",
	},
	find:    []finder{findGo},
	recipes: []recipe{goRecipe},
}

const goMain = `(?m)^func (main)\(`

func findGo() *Toolchain {
	root, _ := ask(lookPath("go"), "env", "GOROOT")
	compiler, err := exec.LookPath(filepath.Join(root, "bin", "go"))
	if err != nil || root == "" {
		return nil
	}
	return &Toolchain{Name: "go", Compiler: compiler, Needs: whole(root), versionFlag: "version"}
}

// goImports returns the files of the entry's own packages that a file imports.
func goImports(o *Outline, file, _ string) []string {
	const importLine = `(?m)^\s*(?:import\s+)?[\w.]*\s*"([^"\n]{1,200})"\s*$`
	// An import path begins with the module's name, so any of its endings may be a folder of the entry.
	folders := map[string]bool{}
	for _, m := range o.statements(query{file, importLine, true}) {
		importPath := string(m[1])
		folders["vendor/"+importPath] = true
		for i, c := range importPath {
			if c == '/' {
				folders[importPath[i+1:]] = true
			}
		}
	}
	return o.where(func(other string) bool { return folders[path.Dir(other)] && !strings.HasSuffix(other, "_test.go") })
}

// goDefinitions takes a method for a part of its type.
func goDefinitions(top []byte) (whole, parts []string) {
	for _, list := range captures(`(?m)^(?:func |type |var |const |\t)(`+word+`(?:, *`+word+`)*)`, top) {
		whole = append(whole, pattern(word).FindAllString(list, -1)...)
	}
	return whole, captures(`(?m)^func \(\w*[ *]*(`+word+`)`, top)
}

func goRecipe(t *Toolchain, p *Project) Recipe {
	mainFolder := path.Dir(p.Main)
	// Go compiles every source in the folder.
	p.dropUnused(func(file string) bool { return path.Dir(file) == mainFolder })
	p.renameOtherMains(goMain, func(int, string) string { return "_" })

	module := mainFolder
	for module != "." && p.Files[path.Join(module, "go.mod")] == nil {
		module = path.Dir(module)
	}
	top := "" // the path from the module to the entry's top folder
	if module != "." {
		top = strings.Repeat("../", strings.Count(module, "/")+1)
	} else if p.Files["go.mod"] == nil {
		version := pattern(`1\.\d+`).FindString(t.Version())
		p.Files["go.mod"] = fmt.Appendf(nil, "module turnir-entry\ngo %s\n", version)
	}
	compile := t.compile([]string{
		"build", "-C", "./" + module, "-trimpath", "-buildvcs=false", "-o", top + native,
		"./" + path.Join(top, mainFolder),
	})
	// Its cache saves each build from compiling the standard library. With no C compiler and
	// no downloads, none of an entry's code runs, so none can poison that cache.
	compile.Env = []string{
		"GOCACHE=CACHE", "CGO_ENABLED=0", "GOPROXY=off", "GOTOOLCHAIN=local", "GOWORK=off", "GOENV=off", "GOFLAGS=",
		"GO_TELEMETRY_CHILD=2", // or it would try to start a reporter, and warn that it cannot
	}
	return Recipe{Compile: compile, Run: goCommand}
}

func goCommand(memory int64) Command {
	if memory == 0 {
		return Command{Path: native}
	}
	return Command{Path: native, Env: []string{fmt.Sprint("GOMEMLIMIT=", heapWithin(memory))}}
}
