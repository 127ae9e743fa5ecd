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
	"turnir/internal/sandbox/jail"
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
	args     []string
}

// WithArguments returns the same build, to be started with some arguments.
func (p *Program) WithArguments(args []string) *Program {
	other := *p
	other.args = args
	return &other
}

// Path returns the file that is executed.
func (p *Program) Path() string { return p.spec(p.dir, p.recipe.Run(0)).Path }

// Start runs the program, confined, with env added to its environment.
func (p *Program) Start(ctx context.Context, limit process.Usage, env ...string) (*sandbox.Guest, error) {
	spec := p.spec(p.dir, p.recipe.Run(limit.Memory))
	spec.Env = append(spec.Env, env...)
	spec.Env = append(spec.Env, "HOME="+p.dir)
	policy := jail.Policy{Read: append([]string{p.dir}, p.Toolchain.Needs...)}
	if p.Kind == entry.SOAP {
		policy.Endpoint = language.EndpointSetting
		spec.Args = append(spec.Args, "--") // what comes before is for its launcher
	}
	spec.Args = append(spec.Args, p.args...)
	return sandbox.Start(ctx, spec, policy, limit)
}

// spec passes on none of the user's environment, which can hold secrets, and would
// make a result depend on who ran it.
func (p *Program) spec(dir string, c language.Command) process.Spec {
	program := c.Path
	if !filepath.IsAbs(program) {
		program = filepath.Join(dir, filepath.FromSlash(program))
	}
	compilerDir := filepath.Dir(p.Toolchain.Compiler)
	search := []string{compilerDir, "/usr/bin", "/bin"}
	env := []string{"LANG=C.UTF-8"}
	if runtime.GOOS == "windows" {
		search = []string{compilerDir, os.Getenv("PATH")}
		env = []string{"SystemRoot=" + os.Getenv("SystemRoot")}
	}
	env = append(env, "PATH="+strings.Join(search, string(os.PathListSeparator)))
	env = append(env, c.Env...)
	return process.Spec{Path: program, Args: append([]string{program}, c.Args...), Env: env, Dir: dir}
}

// Tidy rewrites a compiler's or the program's message to use its author's own file names.
func (p *Program) Tidy(message string) string {
	// A traceback can have the folder that it was built in, or the one that it runs in.
	if builds := filepath.Dir(p.dir); strings.Contains(message, builds) {
		buildFolder := regexp.MustCompile(`(file://)?` + regexp.QuoteMeta(builds) + `[/\\][\w-]+[/\\]`)
		message = buildFolder.ReplaceAllString(message, "")
	}
	pairs := []string{"turnir-entry/", "", "# turnir-entry\n", ""}
	for ours, own := range p.ownNames {
		pairs = append(pairs, path.Base(ours), path.Base(own))
	}
	return strings.NewReplacer(pairs...).Replace(message)
}

// FileHint explains a message about a missing file, if that file was ignored or the entry has it in another
// case. Its author may never have noticed that, since Windows and macOS ignore the case of a name.
func (p *Program) FileHint(message string) string {
	missingFile := regexp.MustCompile(
		`(?im)^.*(no module named|no such file|not ?found|(can't|could not|cannot) (find|open)).*$`)
	fileName := regexp.MustCompile(`[\pL\pN_.-]*[\pL\pN]`)
	for _, line := range missingFile.FindAllString(message, 5) {
		for _, name := range fileName.FindAllString(line, 50) {
			if hint := p.hintFor(name); hint != "" {
				return hint
			}
		}
	}
	return ""
}

// hintFor says why a file or a module of that name was not found, or nothing if we cannot tell.
func (p *Program) hintFor(name string) string {
	isExact := func(file string) bool { return path.Base(file) == name || language.Stem(file) == name }
	if slices.ContainsFunc(p.files, isExact) {
		return ""
	}
	for _, file := range p.files {
		if strings.EqualFold(path.Base(file), name) || strings.EqualFold(language.Stem(file), name) {
			return fmt.Sprintf("It asks for %s and has %s: only the case differs, and here that matters.", name, file)
		}
	}
	for _, file := range p.Selection.Ignored {
		if path.Base(file) == name {
			return fmt.Sprintf("It asks for %s, which was ignored as something that tools leave behind: "+
				"give that another name.", name)
		}
	}
	return ""
}
