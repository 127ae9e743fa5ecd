package language

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"turnir/internal/text"
)

// A Toolchain is a language's programs on this machine.
type Toolchain struct {
	Name     string // of the compiler or interpreter, as people know it
	Compiler string // or the interpreter
	Runtime  string // what runs the compiled program, if anything does
	// Needs are the files and folders that it reads, besides the system's own.
	Needs []string

	// Dated says which version of the language it stops at, and how to get a newer one. It
	// is empty for a toolchain that is kept current.
	Dated string

	linker      string // if the compiler has to be told of one
	versionFlag string
}

// A finder returns nil if its kind of toolchain is not installed.
type finder func() *Toolchain

type lazyToolchains struct {
	once  sync.Once
	found []*Toolchain
}

// A MissingError means that this machine lacks a toolchain.
type MissingError struct{ What, Install string }

func (e MissingError) Error() string {
	return fmt.Sprintf("%s is not installed, or not on the PATH; install it with: %s", e.What, e.Install)
}

// Toolchains returns the language's toolchains that are installed, in order of preference.
// It stops at the first, unless the choice depends on the entry.
func (l *Language) Toolchains() []*Toolchain {
	l.toolchains.once.Do(func() {
		for _, find := range l.find {
			if t := find(); t != nil {
				l.toolchains.found = append(l.toolchains.found, t)
			}
			if l.toolchains.found != nil && l.suitable == nil {
				return
			}
		}
	})
	return l.toolchains.found
}

// Toolchain returns the first of those.
func (l *Language) Toolchain() (*Toolchain, error) {
	if l.Toolchains() == nil {
		return nil, MissingError{l.Name, l.Install()}
	}
	return l.Toolchains()[0], nil
}

// Version returns the first line of what the toolchain says of itself.
func (t *Toolchain) Version() string {
	stdout, stderr := ask(t.Compiler, t.versionFlag)
	first, _, _ := strings.Cut(cmp.Or(stdout, stderr), "\n")
	return text.Shorten(strings.TrimSpace(first), 60)
}

// plain finds a toolchain that is one program, under any of its names.
func plain(versionFlag string, names ...string) finder {
	return func() *Toolchain {
		for _, name := range names {
			if path := lookPath(name); path != "" {
				return &Toolchain{Name: name, Compiler: path, Needs: installation(path), versionFlag: versionFlag}
			}
		}
		return nil
	}
}

// lookPath passes over compiler caches, which would need the user's own files.
func lookPath(name string) string {
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		path, err := exec.LookPath(filepath.Join(dir, name))
		if err != nil || !filepath.IsAbs(path) {
			continue
		}
		if Stem(filepath.ToSlash(resolve(path))) != "ccache" {
			return path
		}
	}
	return ""
}

func resolve(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// ask runs a toolchain's program, on no entry, and returns nothing if it fails. Its two
// outputs are kept apart, since a launcher can warn of something and still work.
func ask(path string, args ...string) (stdout, stderr string) { return askIn("", path, args...) }

// askIn is like [ask], in another working folder.
func askIn(dir, path string, args ...string) (stdout, stderr string) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "GOTOOLCHAIN=local", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1")
	var out, errOut strings.Builder
	cmd.Stdout = &out
	cmd.Stderr = &errOut
	if err := cmd.Run(); err != nil {
		return "", ""
	}
	tidy := func(s string) string { return strings.TrimSpace(strings.ReplaceAll(s, "\r", "")) }
	return tidy(out.String()), tidy(errOut.String())
}

// installation returns what belongs to a program: the folder above its bin, both
// where it was found and where its link leads.
func installation(program string) (paths []string) {
	for _, file := range []string{program, resolve(program)} {
		paths = append(paths, file)
		if dir := filepath.Dir(file); filepath.Base(dir) == "bin" {
			paths = append(paths, whole(filepath.Dir(dir))...)
		}
	}
	return paths
}

// whole returns a toolchain's folder, or only the parts that toolchains are installed in if
// the folder is one that has other things in it too, as /usr or a home has.
func whole(folder string) (paths []string) {
	home, _ := os.UserHomeDir()
	work, _ := os.Getwd()
	holds := func(inner string) bool { return strings.HasPrefix(inner+"/", strings.TrimSuffix(folder, "/")+"/") }
	sharedFolders := []string{"/usr/local", "/opt", "/tmp", filepath.Join(home, ".local"), work}
	if !slices.ContainsFunc(sharedFolders, holds) {
		return []string{folder}
	}
	parts := []string{"lib", "lib64", "libexec", "include", "*-linux-*"}
	if folder == "/usr/local" {
		parts = append(parts, "bin") // for its own linker; in a home, it would have private scripts
	}
	for _, part := range parts {
		matches, _ := filepath.Glob(filepath.Join(folder, part))
		paths = append(paths, matches...)
	}
	return paths
}

// with adds the files that match the patterns to what a toolchain needs.
func (f finder) with(patterns ...string) finder {
	return func() *Toolchain {
		t := f()
		if t == nil {
			return nil
		}
		for _, glob := range patterns {
			matches, _ := filepath.Glob(glob)
			t.Needs = append(t.Needs, matches...)
		}
		return t
	}
}

func (t *Toolchain) compile(args ...[]string) Command {
	return Command{Path: t.Compiler, Args: slices.Concat(args...)}
}
