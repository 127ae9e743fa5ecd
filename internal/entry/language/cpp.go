package language

import (
	"bytes"
	"fmt"
	"path"
	"runtime"
	"slices"
	"strings"
)

// cppOptions are those of the judge that can change what a source means.
const cppOptions = "-std=gnu++2a -O2 -pthread"

var cpp = &Language{
	ID: "cpp", Name: "C++", Aliases: []string{"cxx", "cc"},
	Extensions: []string{"cpp", "cc", "cxx", "c++"}, Headers: []string{"h", "hpp", "hh", "inc", "inl"},
	Arguments: "turnir::arguments",
	// The driver includes the player, so that is the one source not to name.
	ByHand: [2]string{
		"g++ " + cppOptions + " -g -o bot $(ls *.cpp | grep -vx PLAYER.cpp) && ./bot",
		"dir /b *.cpp | findstr /v /x PLAYER.cpp > sources.txt && " +
			"g++ " + cppOptions + " -g -o bot.exe @sources.txt -lws2_32 && bot.exe",
	},
	delimiters:  likeC(verbatim(`R"(`, `)"`), comment("#if 0\n", "\n#e")),
	class:       `\b(class|struct)\s+%s\b\s*(final\s*)?[:{]`,
	input:       `\b(w?cin|stdin|scanf|getchar|gets|STDIN_FILENO)\b|\bread\s*\(\s*0`,
	starts:      cppStarts,
	imports:     cppIncludes,
	definitions: cppDefinitions,
	install: map[string]string{
		"linux":   "sudo apt install g++",
		"darwin":  "xcode-select --install",
		"windows": "winget install BrechtSanders.WinLibs.POSIX.UCRT",
	},
	find:    []finder{plain("--version", "g++", "clang++", "c++")},
	recipes: []recipe{cppRecipe},
}

// cppStarts passes over a main that only its author's own build turns on, as with -DLOCAL.
// The macros that compilers define begin with an underscore.
func cppStarts(s *source) bool {
	const conditional = `(?s)#[ \t]*if(?:def[ \t]+|[ \t]+defined[ \t(]*)([A-Za-z]\w*).*?\n[ \t]*#[ \t]*e(?:ndif|l)`
	code := bytes.Clone(s.code)
	defined := captures(`#[ \t]*define[ \t]+(\w+)`, s.code)
	for _, at := range pattern(conditional).FindAllSubmatchIndex(s.code, -1) {
		macro := string(s.code[at[2]:at[3]])
		if !slices.Contains(defined, macro) {
			blank(code[at[0]:at[1]])
		}
	}
	return pattern(`\bmain\s*\(`).Match(code)
}

const cppInclude = `(?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]`

func cppIncludes(o *Outline, file, start string) (files []string) {
	for _, m := range o.statements(query{file, cppInclude, true}) {
		files = append(files, findIncluded(o, string(m[1]), file, start)...)
	}
	return files
}

// findIncluded looks where the compiler does, but like Windows it takes either slash and any case.
func findIncluded(o *Outline, name, file, start string) []string {
	name = strings.ReplaceAll(name, `\`, "/")
	return o.find(sibling(file, name), path.Clean(name), path.Join("include", name), path.Join(start, name))
}

// cppDefinitions finds functions with bodies and variables. A class has its methods in many files.
func cppDefinitions(top []byte) (whole, parts []string) {
	const (
		function    = `[^:\w]((?:\w+::)*\w+)\s*\([^;{}]*\)[^;{}]*\{`
		variable    = `(?m)^([\w:<>,*& \t]+)[ \t*&](\w+)\s*(?:\[[^;{}=]*\])?\s*[={;]` // its type and its name
		notExported = `\b(extern|static|using|typedef|class|struct|enum|namespace)\b`
		member      = `(\w+)::[~\w]+\s*(?:\([^;{}]*\)[^;{}]*\{|=)` // its class
	)
	whole = captures(function, top)
	for _, m := range pattern(variable).FindAllSubmatch(top, -1) {
		if !pattern(notExported).Match(m[1]) {
			whole = append(whole, string(m[2]))
		}
	}
	return whole, captures(member, top)
}

func cppRecipe(t *Toolchain, p *Project) Recipe { return gccRecipe(t, p, "c++", cppOptions) }

// gccRecipe builds C or C++ with GCC or Clang. The dialect is the language's name for their option -x.
func gccRecipe(t *Toolchain, p *Project, dialect, ownOptions string, libraries ...string) Recipe {
	o := p.Language.Outline(p.Files)
	start := path.Dir(p.Main)
	included := map[string]bool{}
	for _, file := range p.Used {
		for _, other := range o.Imports(file, p.Main) {
			included[other] = true
		}
		cppFixIncludes(p, o, file)
	}
	const mainDeclaration = `\b((?:int|signed|void|int32_t|auto)\s+main)\s*\(`
	p.renameOtherMains(mainDeclaration, func(file int, declaration string) string {
		// Only a function named main may leave out its return statement.
		const mayOmitReturn = `_Pragma("GCC diagnostic ignored \"-Wreturn-type\"") `
		return fmt.Sprint(mayOmitReturn, declaration, "_unused_", file)
	})
	// A source that another includes is compiled with that one.
	sources := slices.DeleteFunc(p.sources(), func(file string) bool { return file != p.Main && included[file] })

	options := append(strings.Fields(ownOptions), "-I.", "-I./include", "-I./"+start, "-o", native)
	options = append(options, "-Wreturn-type", "-Wuninitialized", "-Warray-bounds") // these explain crashes
	if (t.Name == "g++" || t.Name == "gcc") && runtime.GOOS != "darwin" {
		options = append(options, "-fmax-errors=10") // Clang has a limit of its own, and warns of this option
	}
	if runtime.GOARCH == "amd64" {
		options = append(options, "-march=native")
	}
	// Outside Linux the size of the stack is fixed when a program is linked.
	var linking []string
	switch {
	case runtime.GOOS == "windows":
		linking = []string{"-static", "-lws2_32", "-Wl,--stack,0x10000000"}
	case runtime.GOOS == "darwin":
		linking = []string{"-Wl,-stack_size,0x10000000"}
	case runtime.GOOS == "linux" && runtime.GOARCH == "amd64":
		// A huge static array then exceeds the memory limit, instead of causing an obscure linker error.
		options = append(options, "-mcmodel=medium")
	}
	return Recipe{
		Compile: t.compile(options, []string{"-x" + dialect}, arguments(sources...), libraries, linking),
		Run:     always(Command{Path: native}),
	}
}

// cppFixIncludes rewrites the includes that work only on Windows, by their case or their backslashes.
func cppFixIncludes(p *Project, o *Outline, file string) {
	const quotedInclude = `(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"`
	p.rewrite(file, o.sources[file].text, quotedInclude, func(name string) string {
		found := findIncluded(o, name, file, path.Dir(p.Main))
		if found == nil {
			return name
		}
		written := strings.TrimLeft(path.Clean(name), "./")
		if strings.HasSuffix("/"+found[0], "/"+written) {
			return name
		}
		return found[0]
	})
}
