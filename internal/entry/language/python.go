package language

import (
	"path"
	"slices"
	"strings"
)

var python = &Language{
	ID: "py", Name: "Python", Aliases: []string{"python3"},
	Extensions: []string{"py"},
	Scripts:    true,
	delimiters: []delimiter{comment("#", "\n"), quoted(`"""`), quoted("'''"), quoted(`"`), quoted("'")},
	class:      `(?m)^class\s+%s\b`,
	input:      `\bsys\.stdin\b|\bimport\b.*\b(stdin|fileinput)\b|\binput\s*[(,]|\b(open|read)\(0`,
	starts:     hasCode(`\b__name__\s*==\s*["']`),
	imports:    pythonModules,
	Arguments:  "sys.argv",
	ByHand:     [2]string{"python3 DRIVER.py", "py DRIVER.py"},
	install: map[string]string{
		"linux":   "sudo apt install python3",
		"darwin":  "brew install python",
		"windows": "winget install Python.Python.3.13",
	},
	find:    []finder{findPython("python3"), findPython("py"), findPython("python")},
	recipes: []recipe{pythonRecipe},

	listPackages: pythonPackages,
}

// pythonPackages leaves out the user's own packages, as an entry's command does. Of two
// versions of a package it gives the one that comes first on the path.
func pythonPackages(t *Toolchain) Command {
	const script = `from importlib.metadata import distributions
found = {}
for package in distributions():
    about = package.metadata
    if about and about.get("Name"):
        found.setdefault(about["Name"].lower(), (about["Name"], about.get("Version", "")))
for key in sorted(found):
    print(*found[key])`
	return Command{Path: t.Compiler, Args: []string{"-I", "-B", "-X", "utf8", "-c", script}}
}

// findPython asks the interpreter where it is, since the one on the PATH is often
// a launcher or a version manager's script.
func findPython(name string) finder {
	return func() *Toolchain {
		const where = "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')"
		answer, _ := ask(lookPath(name), "-I", "-X", "utf8", "-c", where)
		paths := strings.Split(answer, "\n")
		if len(paths) != 3 {
			return nil
		}
		needs := slices.Concat(installation(paths[0]), whole(paths[1]), whole(paths[2]))
		return &Toolchain{Name: name, Compiler: paths[0], Needs: needs, versionFlag: "--version"}
	}
}

func pythonModules(o *Outline, file, start string) (files []string) {
	const (
		// Its groups are the leading dots, the module after "from", and the list after "import".
		statement     = `(?m)(?:^|[;:])[ \t]*(?:from[ \t]+(\.*)(\S*)[ \t]+)?import[ \t]+(\([^)]*\)|[^\n;]*)`
		listedName    = `(?:^|,)[\s(]*([\pL\pN_.*]+)`
		dynamicImport = `\b(?:import_module|__import__)\(\s*["'](?:[\w.]*\.)?(\w+)`
	)
	for _, m := range o.statements(query{file, statement, false}) {
		dots, from, list := m[1], m[2], m[3]
		base := start
		if len(dots) > 0 {
			base = path.Join(file, strings.Repeat("../", len(dots)))
		}
		for _, name := range captures(listedName, list) {
			files = append(files, findPythonModules(o, file, base, string(from)+"."+name)...)
		}
	}
	for _, m := range o.statements(query{file, dynamicImport, true}) {
		files = append(files, nearest(o.named(string(m[1])), file)...)
	}
	return files
}

// findPythonModules returns the files that an import of a.b.c loads from the folder base.
// Each part may be a package or a module, and the last may be a name in one.
func findPythonModules(o *Outline, importer, base, dottedName string) (files []string) {
	extendsPath := len(o.thatHave(`\bsys\.path\b`)) > 0
	module := ""
	for part := range strings.SplitSeq(dottedName, ".") {
		module = path.Join(module, part)
		var found []string
		for _, file := range []string{path.Join(base, module+".py"), path.Join(base, module, "__init__.py")} {
			if module != "" && o.sources[file] != nil {
				found = append(found, file)
			}
		}
		if len(found) == 0 && extendsPath {
			found = nearest(o.named(part), importer)
		}
		files = append(files, found...)
	}
	return files
}

func pythonRecipe(t *Toolchain, p *Project) Recipe {
	// The sources are UTF-8 by now, whatever they say of themselves.
	declared := pattern(`\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`)
	for file := range p.Files {
		if p.Language.Compiles(file) {
			p.Files[file] = declared.ReplaceAll(p.Files[file], []byte("${1}utf-8"))
		}
	}
	// Isolated, so that no file of the entry's is imported in place of a library.
	check := t.compile([]string{"-I", "-X", "utf8", "-m", "compileall", "-q"}, arguments(p.sources()...))
	run := Command{
		Path: t.Compiler,
		Args: append([]string{"-s", "-B", "-X", "utf8"}, arguments(p.Main)...),
		Env:  []string{"PYTHONHASHSEED=0"},
	}
	return Recipe{Compile: check, Run: always(run)}
}
