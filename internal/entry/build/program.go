package build

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"turnir/internal/entry"
	"turnir/internal/entry/kit"
	"turnir/internal/entry/language"
	"turnir/internal/sandbox"
	"turnir/internal/sandbox/process"
)

// A Program is a built entry.
type Program struct {
	Kind      entry.Kind
	Kit       kit.Kit // of its game and language, whatever its kind
	Toolchain *language.Toolchain
	Selection entry.Selection

	dir      string
	recipe   language.Recipe
	ownNames map[string]string
	files    []string
}

// Path returns the file that is executed.
func (p *Program) Path() string { return p.spec(p.dir, p.recipe.Run(0)).Path }

// Start runs the program, confined, with env added to its settings.
func (p *Program) Start(ctx context.Context, limit process.Usage, env ...string) (*sandbox.Guest, error) {
	spec := p.spec(p.dir, p.recipe.Run(limit.Memory))
	spec.Env = append(spec.Env, append(env, "HOME="+p.dir)...)
	policy := sandbox.Policy{Read: append([]string{p.dir}, p.Toolchain.Needs...)}
	if p.Kind == entry.SOAP {
		policy.Endpoint = language.EndpointSetting
	}
	return sandbox.Start(ctx, spec, policy, limit)
}

// spec passes on none of the user's settings, which can hold secrets, and would
// make a result depend on who ran it.
func (p *Program) spec(dir string, c language.Command) process.Spec {
	program := c.Path
	if !filepath.IsAbs(program) {
		program = filepath.Join(dir, filepath.FromSlash(program))
	}
	search := []string{filepath.Dir(p.Toolchain.Compiler), "/usr/bin", "/bin"}
	env := []string{"LANG=C.UTF-8"}
	if runtime.GOOS == "windows" {
		search, env = append(search[:1], os.Getenv("PATH")), []string{"SystemRoot=" + os.Getenv("SystemRoot")}
	}
	env = append(env, "PATH="+strings.Join(search, string(os.PathListSeparator)))
	return process.Spec{Path: program, Args: append([]string{program}, c.Args...), Env: slices.Concat(env, c.Env), Dir: dir}
}

// Tidy words a compiler's or the program's messages in its author's own file names.
func (p *Program) Tidy(message string) string {
	// A traceback can have the folder that it was built in, or the one that it runs in.
	if builds := filepath.Dir(p.dir); strings.Contains(message, builds) {
		message = regexp.MustCompile(regexp.QuoteMeta(builds)+`[/\\][\w-]+[/\\]`).ReplaceAllString(message, "")
	}
	pairs := []string{"turnir-entry/", "", "# turnir-entry\n", ""}
	for ours, own := range p.ownNames {
		pairs = append(pairs, path.Base(ours), path.Base(own))
	}
	return strings.NewReplacer(pairs...).Replace(message)
}

// FileHint says so if a message misses a file that was ignored, or that the entry has in another
// case. Its author may never have noticed that, since Windows and macOS ignore the case of a name.
func (p *Program) FileHint(message string) string {
	missing := regexp.MustCompile(`(?im)^.*(no module named|no such file|not ?found|(can't|could not|cannot) (find|open)).*$`)
	for _, line := range missing.FindAllString(message, 5) {
		for _, word := range regexp.MustCompile(`[\pL\pN_.-]*[\pL\pN]`).FindAllString(line, 50) {
			isNamed := func(file string) bool { return path.Base(file) == word || language.Stem(file) == word }
			isAlike := func(file string) bool {
				return strings.EqualFold(path.Base(file), word) || strings.EqualFold(language.Stem(file), word)
			}
			if slices.ContainsFunc(p.files, isNamed) {
				continue
			}
			if i := slices.IndexFunc(p.files, isAlike); i >= 0 {
				return fmt.Sprintf("It asks for %s and has %s: only the case differs, and here that matters.", word, p.files[i])
			}
			if slices.ContainsFunc(p.Selection.Ignored, func(file string) bool { return path.Base(file) == word }) {
				return fmt.Sprintf("It asks for %s, which was ignored as something that tools leave behind: give that another name.", word)
			}
		}
	}
	return ""
}
