package language

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

func isDotnet(t *Toolchain) bool { return t.Name == "dotnet" }

func findDotnet() *Toolchain {
	path := resolve(lookPath("dotnet"))
	if path == "" || newest(path, "sdk/*/Roslyn/bincore/csc.dll") == "" {
		return nil
	}
	return &Toolchain{
		Name: "dotnet", Compiler: path, Runtime: path, Needs: whole(filepath.Dir(path)), versionFlag: "--version",
	}
}

// newest returns the match, in the folder of the program dotnet, with the highest version.
func newest(dotnet, glob string) string {
	matches, _ := filepath.Glob(filepath.Join(filepath.Dir(dotnet), glob))
	digits := pattern(`\d+`)
	padded := func(s string) string {
		return digits.ReplaceAllStringFunc(s, func(n string) string { return fmt.Sprintf("%09s", n) })
	}
	return slices.MaxFunc(append(matches, ""), func(a, b string) int { return strings.Compare(padded(a), padded(b)) })
}

// dotnetSettings turn off what needs files, sockets or libraries that may be missing.
var dotnetSettings = []string{
	"DOTNET_EnableDiagnostics=0",
	"DOTNET_EnableWriteXorExecute=0",
	"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1",
	"DOTNET_TieredPGO=0",
}

// implicitUsings are those of a console project.
var implicitUsings = []string{
	"System", "System.Collections.Generic", "System.IO", "System.Linq", "System.Net.Http",
	"System.Threading", "System.Threading.Tasks",
}

// dotnetRecipe calls the compiler itself. A project would take seconds, and its
// build scripts are programs of the contestant's.
func dotnetRecipe(t *Toolchain, p *Project, options []string) Recipe {
	referenceFolder := newest(t.Compiler, "packs/Microsoft.NETCore.App.Ref/*/ref/net*")
	references, _ := filepath.Glob(filepath.Join(referenceFolder, "*.dll"))
	p.Files["turnir-references"] = []byte(`-r:"` + strings.Join(references, "\"\n-r:\"") + `"`)

	var usings []byte
	for _, space := range implicitUsings {
		usings = fmt.Appendf(usings, "global using global::%s;\n", space)
	}
	p.Files["turnir-usings.cs"] = usings

	const runtimeConfig = `{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": %q}}}`
	version := filepath.Base(newest(t.Compiler, "shared/Microsoft.NETCore.App/*"))
	p.Files[Stem(assembly)+".runtimeconfig.json"] = fmt.Appendf(nil, runtimeConfig, version)

	compile := t.compile([]string{newest(t.Compiler, "sdk/*/Roslyn/bincore/csc.dll"), "@turnir-references"}, options,
		[]string{"-debug:portable", "turnir-usings.cs"}, arguments(p.sources()...))
	compile.Env = dotnetSettings
	return Recipe{compile, t.runAssembly(assembly)}
}
