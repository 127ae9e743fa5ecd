package language

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"turnir/internal/sandbox/process"
)

var javascript = &Language{
	ID: "js", Name: "JavaScript", Aliases: []string{"node", "nodejs"}, Origin: SecondRelease,
	Extensions: []string{"js", "mjs", "cjs"},
	Arguments:  "process.argv",
	ByHand:     [2]string{"node DRIVER.js", "node DRIVER.js"},
	Scripts:    true, Probes: true, MarksAnswers: true,
	delimiters: likeC(delimiter{open: "`", close: "`", escapes: true}),
	class:      `\bclass\s+%[1]s\b|\b%[1]s\s*=\s*class\b`,
	input:      `\bstdin\b|\b(readSync|readFileSync)\s*\(\s*0`,
	starts:     hasCode(`\brequire\.main\s*===?\s*module\b|\bimport\.meta\.main\b`),
	imports:    javascriptModules,
	install: map[string]string{
		"linux":   "sudo apt install nodejs",
		"darwin":  "brew install node",
		"windows": "winget install OpenJS.NodeJS.LTS",
	},
	find:    []finder{findNode},
	recipes: []recipe{javascriptRecipe},
}

// findNode asks Node.js where it is, since the one on the PATH is often a version manager's script.
func findNode() *Toolchain {
	program, _ := ask(cmp.Or(lookPath("node"), lookPath("nodejs")), "-p", "process.execPath")
	if !filepath.IsAbs(program) {
		return nil
	}
	return &Toolchain{Name: "node", Compiler: program, Needs: installation(program), versionFlag: "--version"}
}

func javascriptModules(o *Outline, file, _ string) (files []string) {
	const load = `\b(?:require|import|from)[\s(]*["'\x60](\.[^"'\x60\n]*)`
	for _, m := range o.statements(query{file, load, true}) {
		module := sibling(file, string(m[1]))
		files = append(files, o.find(module, module+".js", path.Join(module, "index.js"))...)
	}
	return files
}

// nodeSettings turn off what needs files or system calls that a confined program does not have.
var nodeSettings = []string{"OPENSSL_CONF=" + os.DevNull, "UV_USE_IO_URING=0"}

// nodeChecker checks the syntax of the files that it is given, and runs none of them. Node.js checks
// only one file at a time, so it is started only for those that are not plainly good CommonJS.
const nodeChecker = `const { spawnSync } = require("child_process");
const { readFileSync } = require("fs");
const { compileFunction } = require("vm");
for (const file of process.argv.slice(2)) {
  try {
    compileFunction(readFileSync(file, "utf8"));
  } catch {
    const options = ["--stack-trace-limit=0", "--no-warnings", "--check", file];
    const { status, error } = spawnSync(process.execPath, options, { stdio: "inherit" });
    if (error) throw error;
    if (status !== 0) process.exit(1);
  }
}`

func javascriptRecipe(t *Toolchain, p *Project) Recipe {
	restorePlayersExtension(p)
	declareModuleType(p)
	const checker = "turnir-check.cjs"
	p.Files[checker] = []byte(nodeChecker)
	check := t.compile([]string{checker}, arguments(p.sources()...))
	check.Env = nodeSettings
	return Recipe{
		Compile: check,
		Run: func(memory int64) Command {
			return Command{Path: t.Compiler, Args: append(nodeOptions(memory), arguments(p.Main)...), Env: nodeSettings}
		},
	}
}

// restorePlayersExtension undoes the renaming of a kit's player from .mjs or .cjs, which gives its kind of module.
func restorePlayersExtension(p *Project) {
	own := extension(p.OwnName(p.Player))
	if own != "mjs" && own != "cjs" {
		return
	}
	usual := path.Base(p.Player)
	restored := Stem(p.Player) + "." + own
	p.Files[p.Main] = bytes.ReplaceAll(p.Files[p.Main], []byte("./"+usual), []byte("./"+restored))
	p.Rename(p.Player, sibling(p.Player, restored))
}

// declareModuleType gives an entry a package.json if it has none, since an older Node.js takes
// ES modules for CommonJS without one, and any would look for one above the entry's folder.
func declareModuleType(p *Project) {
	const (
		manifest = "package.json"
		esModule = `(?m)^\s*(import\s*[\w{*"']|export\s)|\bimport\.meta\b`
		commonJS = `\bmodule\.exports\b|(?m)^\s*exports\.`
	)
	if _, exists := p.Files[manifest]; exists {
		return
	}
	anyHas := func(expression string) bool {
		return slices.ContainsFunc(p.sources(), func(file string) bool {
			return strings.HasSuffix(file, ".js") && pattern(expression).Match(p.scan(file).code)
		})
	}
	p.Files[manifest] = []byte("{}")
	if anyHas(esModule) && !anyHas(commonJS) {
		p.Files[manifest] = []byte(`{"type": "module"}`)
	}
}

func nodeOptions(memory int64) []string {
	options := []string{"--v8-pool-size=1"} // it has one core
	if runtime.GOOS == "linux" {            // elsewhere the stack was fixed when Node.js was linked
		const (
			maxStack = 1 << 30
			margin   = 1 << 20 // for the frames of Node.js itself
		)
		limits := process.Inherited()
		stack := min(limits.StackFor(memory), limits.Stack, maxStack)
		options = append(options, fmt.Sprint("--stack-size=", max(stack-margin, stack/2)>>10))
	}
	if memory > 0 {
		// The young generation takes three times its semi-space, on top of the old one.
		heapMiB := heapWithin(memory) >> 20
		semiSpaceMiB := min(16, heapMiB/64+1)
		options = append(options,
			fmt.Sprint("--max-semi-space-size=", semiSpaceMiB),
			fmt.Sprint("--max-old-space-size=", max(heapMiB-3*semiSpaceMiB, 16)))
	}
	return options
}
