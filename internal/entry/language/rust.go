package language

import (
	"cmp"
	"fmt"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"strconv"

	"turnir/internal/sandbox/process"
)

// rustEdition is that of the kits, and of a program that names none.
const rustEdition = "2021"

var rust = &Language{
	ID: "rs", Name: "Rust", Origin: SecondRelease,
	Extensions: []string{"rs"},
	Arguments:  "std::env::args()",
	ByHand: [2]string{
		"rustc --edition " + rustEdition + " -O -g -o bot DRIVER.rs && ./bot",
		"rustc --edition " + rustEdition + " -O -g -o bot.exe DRIVER.rs && bot.exe",
	},
	// An apostrophe also begins a lifetime, so only the characters that could mislead are taken as quoted.
	delimiters: []delimiter{
		comment("//", "\n"), comment("/*", "*/"),
		verbatim(`r##"`, `"##`), verbatim(`r#"`, `"#`), verbatim(`r"`, `"`), {open: `"`, close: `"`, escapes: true},
		verbatim(`'"`, "'"), verbatim(`'\"`, "'"),
	},
	class:   `\bstruct\s+%s\b`,
	input:   `\bstdin\b`,
	starts:  hasCode(`\bfn\s+main\s*\(`),
	imports: rustModules,
	install: map[string]string{
		"linux":   "sudo apt install rustc",
		"darwin":  "brew install rust",
		"windows": "winget install Rustlang.Rustup",
	},
	find:    []finder{findRust},
	recipes: []recipe{rustRecipe},
}

// findRust asks where the compiler itself is, since the one on the PATH is often rustup, which reads the
// user's files. It asks in the root folder, as rustup would obey an entry's rust-toolchain.toml in ours.
func findRust() *Toolchain {
	root, _ := askIn(string(filepath.Separator), lookPath("rustc"), "--print", "sysroot")
	compiler, err := exec.LookPath(filepath.Join(root, "bin", "rustc"))
	if err != nil || root == "" {
		return nil
	}
	t := &Toolchain{Name: "rustc", Compiler: compiler, Needs: whole(root), versionFlag: "--version"}
	if runtime.GOOS == "windows" {
		return t
	}
	t.linker = cmp.Or(lookPath("cc"), lookPath("gcc"), lookPath("clang"), "/usr/bin/cc")
	t.Needs = append(t.Needs, installation(t.linker)...)
	return t
}

func rustModules(o *Outline, file, _ string) (files []string) {
	const (
		declaration = `\bmod\s+(?:r#)?(` + word + `)\s*;`
		byPath      = `(?:#\[\s*path\s*=|\binclude!\s*\()\s*"([^"\n]+)"`
	)
	for _, m := range o.statements(query{file, declaration, false}) {
		name := string(m[1])
		nested := sibling(file, path.Join(Stem(file), name))
		beside := sibling(file, name)
		found := o.find(nested+".rs", nested+"/mod.rs", beside+".rs", beside+"/mod.rs")
		if found == nil { // it may be declared within another module's braces
			found = nearest(o.named(name), file)
		}
		files = append(files, found...)
	}
	for _, m := range o.statements(query{file, byPath, true}) {
		files = append(files, o.find(sibling(file, string(m[1])))...)
	}
	return files
}

func rustRecipe(t *Toolchain, p *Project) Recipe {
	options := []string{
		"--edition", rustEditionOf(t, p), "--crate-type", "bin", "--crate-name", "bot", "--color", "never",
		"-C", "opt-level=3", "-C", "codegen-units=1", "-C", "strip=debuginfo", "-o", native,
	}
	if runtime.GOARCH == "amd64" {
		options = append(options, "-C", "target-cpu=native")
	}
	if t.linker != "" {
		options = append(options, "-C", "linker="+t.linker)
	}
	return Recipe{Compile: t.compile(options, arguments(p.Main)), Run: rustCommand}
}

// rustCommand gives a new thread as deep a stack as the first has, and not Rust's usual 2 MiB.
func rustCommand(memory int64) Command {
	return Command{Path: native, Env: []string{fmt.Sprint("RUST_MIN_STACK=", process.Inherited().StackFor(memory))}}
}

// rustEditionOf returns the edition in a program's Cargo.toml, if the compiler knows it.
func rustEditionOf(t *Toolchain, p *Project) string {
	const firstWith2024 = 85 // the minor version
	manifest := p.Files[p.above(p.Main, "Cargo.toml")]
	named := captures(`(?m)^\s*edition\s*=\s*["'](\d{4})["']`, manifest)
	if named == nil || p.Player != "" {
		return rustEdition
	}
	if named[0] <= rustEdition {
		return named[0]
	}
	for _, digits := range captures(`^rustc 1\.(\d+)`, []byte(t.Version())) {
		if minor, _ := strconv.Atoi(digits); minor < firstWith2024 {
			return rustEdition
		}
	}
	return named[0]
}
