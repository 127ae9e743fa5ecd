package language

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

var csharp = &Language{
	ID: "cs", Name: "C#", Aliases: []string{"csharp"},
	Extensions: []string{"cs"},
	Arguments:  "System.Environment.GetCommandLineArgs()",
	ByHand: [2]string{
		"mcs -debug -out:bot.exe *.cs && mono --debug bot.exe",
		`%WINDIR%\Microsoft.NET\Framework64\v4.0.30319\csc -debug -out:bot.exe *.cs && bot.exe`,
	},
	Probes: true, MarksAnswers: true,
	delimiters:  likeC(verbatim(`"""`, `"""`), verbatim(`@"`, `"`)),
	class:       `\b(class|struct)\s+%s\b`,
	input:       `\bConsole\s*(\.\s*(In|Read\w*|OpenStandardInput)\b|;)`,
	scope:       csharpNamespace,
	starts:      csharpStarts,
	imports:     csharpGlobals,
	definitions: csharpDefinitions,
	install: map[string]string{
		"linux":   "sudo apt install mono-devel",
		"darwin":  "brew install mono",
		"windows": "winget install Microsoft.DotNet.SDK.10",
	},
	// What Mono can build stays with Mono. The compiler that comes with Windows is the last resort.
	find:     []finder{framework("mcs", "--version"), framework("csc", "-version"), findDotnet, findWindowsCsc},
	suitable: csharpToolchains,
	recipes:  []recipe{csharpRecipe},
}

const getDotnet = "For current C#, the judge's machine needs the .NET SDK, with dotnet on the PATH."

const (
	csharpMain      = `\bstatic\s+[\w<>.\s]+\sMain\s*\(`
	csharpNamespace = `\bnamespace\s+([\pL\pN_.]+)`
)

// csharpStarts also knows top-level statements, which are whatever comes between the directives and the first type.
func csharpStarts(s *source) bool {
	const (
		directives  = `\A(\s+|#.*|(global\s+)?using\s[\pL\pN_\s.=<>,:]+;|extern\s+alias\s+\w+;)*`
		declaration = `\A(\[|\z|(\w+\s+)*?(namespace|class|struct|interface|enum|record|delegate)\b)`
	)
	rest := s.code[len(pattern(directives).Find(s.code)):]
	return !pattern(declaration).Match(rest) || pattern(csharpMain).Match(s.code)
}

// csharpGlobals returns the files that reach all the others unnamed: by a global using or an extension method.
func csharpGlobals(o *Outline, file, start string) []string {
	if path.Dir(file) != start {
		return nil
	}
	o.index()
	global := slices.DeleteFunc(slices.Clone(o.thatHave(`\bglobal\s+using\b|\(\s*this\s+\w`)), IsTest)
	return o.originals(global, file)
}

func csharpDefinitions(top []byte) (whole, parts []string) {
	const (
		keyword     = `(?:record\s+)?(?:class|struct|interface|enum|record|delegate\s+\S+)`
		declaration = `(\bpartial\s+)?\b` + keyword + `\s+(` + word + `)`
	)
	for _, match := range pattern(declaration).FindAllSubmatch(top, -1) {
		isPartial, name := match[1] != nil, string(match[2])
		if isPartial {
			parts = append(parts, name)
		} else {
			whole = append(whole, name)
		}
		if short, isAttribute := strings.CutSuffix(name, "Attribute"); isAttribute {
			parts = append(parts, short) // as it is written in brackets
		}
	}
	return whole, parts
}

// csharpToolchains returns the toolchains that suit a project. A program for the .NET Framework cannot use the SDK,
// and one that was built for the SDK cannot use Mono.
func csharpToolchains(p *Project) ([]*Toolchain, error) {
	built := !p.Language.Compiles(p.Main)
	switch {
	case built && p.Service == nil && p.Files[sibling(p.Main, Stem(p.Main)+".runtimeconfig.json")] != nil:
		missing := MissingError{"the .NET SDK, which this program is built for,", "its installer from Microsoft"}
		return keepToolchains(p.Language, isDotnet, missing)
	case built || p.Service != nil:
		return FrameworkToolchains(p.Language)
	}
	missing := MissingError{p.Language.Name, p.Language.Install()}
	return keepToolchains(p.Language, func(*Toolchain) bool { return true }, missing)
}

// FrameworkToolchains returns those toolchains of C# that build and run programs for the .NET Framework.
func FrameworkToolchains(l *Language) ([]*Toolchain, error) {
	const needed = "Mono, which a program for the .NET Framework needs and the .NET SDK does not replace,"
	isFramework := func(t *Toolchain) bool { return !isDotnet(t) }
	return keepToolchains(l, isFramework, MissingError{needed, l.Install()})
}

// PlaysSOAP reports whether it builds and runs SOAP players.
func (t *Toolchain) PlaysSOAP() bool { return slices.Contains(csharp.Toolchains(), t) && !isDotnet(t) }

func keepToolchains(l *Language, fits func(*Toolchain) bool, ifNone error) (kept []*Toolchain, _ error) {
	for _, t := range l.Toolchains() {
		if fits(t) {
			kept = append(kept, t)
		}
	}
	if kept == nil {
		return nil, ifNone
	}
	return kept, nil
}

// CSharp returns the language under which a .NET program runs.
func CSharp() *Language { return csharp }

const assembly = "turnir-bot.exe"

// framework finds a compiler for the .NET Framework, with Mono where that is needed.
func framework(compiler, versionFlag string) finder {
	return func() *Toolchain {
		t := plain(versionFlag, compiler).with("/etc/mono")()
		if t == nil || runtime.GOOS == "windows" {
			return t
		}
		t.Runtime = lookPath("mono")
		if t.Runtime == "" {
			return nil
		}
		t.Needs = append(t.Needs, installation(t.Runtime)...)
		if compiler == "mcs" {
			t.Dated = "Mono's compiler knows C# 6, and only part of C# 7. " + getDotnet
		}
		return t
	}
}

func findWindowsCsc() *Toolchain {
	path := filepath.Join(os.Getenv("WINDIR"), `Microsoft.NET\Framework64\v4.0.30319\csc.exe`)
	if _, err := os.Stat(path); err != nil || runtime.GOOS != "windows" {
		return nil
	}
	return &Toolchain{
		Name: "csc", Compiler: path, versionFlag: "-help",
		Dated: "The compiler that comes with Windows knows only C# 5. " + getDotnet,
	}
}

func csharpRecipe(t *Toolchain, p *Project) Recipe {
	if !p.Language.Compiles(p.Main) && p.Service == nil {
		return Recipe{Run: t.runAssembly(p.Main)}
	}
	options := []string{"-nologo", "-optimize+", "-debug", "-unsafe", "-warn:1", "-codepage:65001", "-out:" + assembly}
	if p.Player != "" {
		options = append(options, "-main:TurnirJudge") // the player may have a Main too, for testing
		if space := captures(csharpNamespace, p.scan(p.Player).code); space != nil {
			p.Files[p.Main] = fmt.Appendf(nil, "using %s; %s", space[0], p.Files[p.Main])
		}
	} else if class := csharpMainClass(p); class != "" && p.Service == nil {
		options = append(options, "-main:"+class)
	}
	if namespaces := namespacesLeftOut(p); namespaces != nil {
		p.Files["turnir-namespaces.cs"] = namespaces
		options = append(options, "turnir-namespaces.cs")
	}
	if isDotnet(t) {
		return dotnetRecipe(t, p, options)
	}
	options = append(options, t.frameworkReferences()...)
	if p.Service != nil {
		return soapRecipe(t, p, options)
	}
	return Recipe{t.compile(options, arguments(p.sources()...)), t.runAssembly(assembly)}
}

// namespacesLeftOut declares the namespaces of the sources that are not used, since an idle using may still name one.
func namespacesLeftOut(p *Project) (source []byte) {
	var usings []string
	for _, file := range p.sources() {
		usings = append(usings, captures(`\busing\s+([\pL\pN_.]+)\s*;`, p.scan(file).code)...)
	}
	for _, file := range slices.Sorted(maps.Keys(p.Files)) {
		if !p.Language.Compiles(file) || slices.Contains(p.Used, file) {
			continue
		}
		for _, space := range captures(csharpNamespace, p.scan(file).code) {
			if slices.Contains(usings, space) {
				source = fmt.Appendf(source, "namespace %s {}\n", space)
			}
		}
	}
	return source
}

// csharpMainClass returns the class to start in, if another source that is used has a Main too.
func csharpMainClass(p *Project) string {
	starts := pattern(csharpMain)
	main := p.scan(p.Main)
	at := starts.FindIndex(main.code)
	isAnotherMain := func(file string) bool { return file != p.Main && starts.Match(p.scan(file).code) }
	if at == nil || !slices.ContainsFunc(p.sources(), isAnotherMain) {
		return ""
	}
	before := main.topLevel()[:at[0]]
	classes := captures(`\b(?:class|struct)\s+(`+word+`)`, before)
	if classes == nil {
		return ""
	}
	return strings.Join(append(captures(csharpNamespace, before), classes[len(classes)-1]), ".")
}

// frameworkLibraries are those that Microsoft's compiler or a new project in Visual Studio refers to by itself.
const frameworkLibraries = `Microsoft.CSharp System.Configuration System.Data System.Data.DataSetExtensions
	System.Data.Linq System.Drawing System.Management System.Net.Http System.Numerics System.Runtime.Remoting
	System.Runtime.Serialization System.Runtime.Serialization.Formatters.Soap System.Security System.ServiceModel
	System.ServiceModel.Web System.Transactions System.Web System.Web.Extensions System.Web.Services
	System.Windows.Forms System.Xml.Linq`

// frameworkReferences leaves out the libraries that a small installation of Mono lacks.
func (t *Toolchain) frameworkReferences() (options []string) {
	folder := filepath.Join(filepath.Dir(resolve(t.Runtime)), "../lib/mono/4.5")
	_, err := os.Stat(folder)
	isElsewhere := err != nil // then we cannot tell which libraries there are, and name them all
	for library := range strings.FieldsSeq(frameworkLibraries) {
		if _, err := os.Stat(filepath.Join(folder, library+".dll")); err == nil || isElsewhere {
			options = append(options, "-r:"+library+".dll")
		}
	}
	return options
}

func (t *Toolchain) runAssembly(file string) func(int64) Command {
	return func(memory int64) Command {
		if t.Runtime == "" {
			return Command{Path: file}
		}
		if isDotnet(t) {
			env := append([]string{fmt.Sprintf("DOTNET_GCHeapHardLimit=%x", heapWithin(memory))}, dotnetSettings...)
			return Command{t.Runtime, arguments(file), env}
		}
		env := []string{"MONO_DISABLE_SHARED_AREA=1", "MONO_CRASH_NOFILE=1", "MONO_DEBUG=no-gdb-backtrace"}
		if memory > 0 {
			env = append(env, fmt.Sprint("MONO_GC_PARAMS=soft-heap-limit=", heapWithin(memory)))
		}
		return Command{t.Runtime, append([]string{"--debug"}, arguments(file)...), env}
	}
}
