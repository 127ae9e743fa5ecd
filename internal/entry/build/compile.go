package build

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"turnir/internal/sandbox"
	"turnir/internal/sandbox/process"
	"turnir/internal/text"
	"turnir/internal/textfile"
	"turnir/internal/units"
)

// The limits on a compiler. Its own wall time is three times its CPU time.
const (
	maxCPU      = time.Minute
	maxMemory   = 2 << 30
	maxThreads  = 2000
	maxOutput   = 1 << 20
	maxLogLines = 60
)

// warningsFile is hidden, and so is never one of an entry's own.
const warningsFile = ".warnings"

// Warnings returns what the compiler said, although it succeeded.
func (p *Program) Warnings() string {
	said, _ := os.ReadFile(filepath.Join(p.dir, warningsFile)) // most say nothing
	return string(said)
}

// compile runs the compiler in dir. It may keep things of its own in cache.
func (p *Program) compile(ctx context.Context, dir, cache string, limit process.Usage) error {
	if p.recipe.Compile.Path == "" {
		return nil
	}
	scratch := filepath.Join(dir, "turnir-scratch")
	if err := share(dir, scratch); err != nil {
		return cacheError(err)
	}
	defer os.RemoveAll(scratch)
	spec, policy := p.spec(dir, p.recipe.Compile), sandbox.Policy{Read: p.Toolchain.Needs, Write: []string{dir}, Compiler: true}
	for i, setting := range spec.Env {
		if key, ok := strings.CutSuffix(setting, "=CACHE"); ok {
			if sandbox.Probe().Has(sandbox.Namespaces) {
				cache += "-isolated" // its files may be nobody's, and must not mix with root's
			}
			if err := share(cache, cache); err != nil {
				return cacheError(err)
			}
			spec.Env[i], policy.Write = key+"="+cache, append(policy.Write, cache)
		}
	}
	for _, key := range []string{"HOME", "TMPDIR", "TEMP", "TMP"} {
		spec.Env = append(spec.Env, key+"="+scratch)
	}
	limit = process.Usage{CPU: cmp.Or(limit.CPU, maxCPU), Memory: cmp.Or(limit.Memory, maxMemory), Threads: maxThreads}
	compiler, err := sandbox.Start(ctx, spec, policy, limit)
	if err != nil {
		return fmt.Errorf("cannot start %s: %w", p.Toolchain.Name, err)
	}
	defer context.AfterFunc(ctx, compiler.Kill)()
	_ = compiler.Stdin.Close()
	output := collect(compiler.Process)
	waited, inTime := compiler.Wait(3 * limit.CPU)
	compiler.Kill()
	said := p.Tidy(textfile.Decode(output()))
	exit := compiler.Close()

	var why string
	succeeded := exit.Code == 0 && exit.Signal == ""
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case waited.Err != nil || exit.Err != nil:
		return fmt.Errorf("%s could not finish: %w", p.Toolchain.Name, cmp.Or(waited.Err, exit.Err))
	case succeeded && p.madeProgram(dir):
		if said != "" && os.WriteFile(filepath.Join(dir, warningsFile), []byte(firstLines(said)), 0o600) != nil {
			return cacheError(errDiskFull)
		}
		return nil
	case succeeded:
		why = "It compiles, but to a library: it has no main program."
	case !inTime || exit.Usage.CPU > limit.CPU:
		why = fmt.Sprintf("The compiler was stopped, as it may take only %s of CPU time.", units.Duration(limit.CPU))
	case exit.Usage.Memory > limit.Memory:
		why = fmt.Sprintf("The compiler was stopped, as it may use only %s of memory.", units.Size(limit.Memory))
	case said == "":
		why = fmt.Sprintf("The compiler failed with no message (status %d %s).", exit.Code, exit.Signal)
	default:
		why = p.FileHint(said)
	}
	return &Failure{Log: strings.TrimSpace(firstLines(fromFirstError(said)) + "\n" + why), Selection: p.Selection, killed: exit.Outside}
}

// collect reads both of a compiler's outputs, and keeps the start of each. The function
// that it returns waits for their end.
func collect(compiler *process.Process) func() []byte {
	var said [2][]byte
	var wg sync.WaitGroup
	for i, pipe := range []process.Pipe{compiler.Stdout, compiler.Stderr} {
		wg.Go(func() {
			defer pipe.Close()
			said[i], _ = io.ReadAll(io.LimitReader(pipe, maxOutput))
			_, _ = io.Copy(io.Discard, pipe)
		})
	}
	return func() []byte {
		wg.Wait()
		return append(said[0], said[1]...)
	}
}

// madeProgram tells a program from nothing, and from the archive that Go makes of a library.
// A runtime is not looked at: Python from the Microsoft Store can be run, but not opened.
func (p *Program) madeProgram(dir string) bool {
	run := p.recipe.Run(0)
	if filepath.IsAbs(run.Path) {
		return true
	}
	file, err := os.Open(p.spec(dir, run).Path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 7))
	return string(start) != "!<arch>"
}

// fromFirstError leaves out the warnings that would push the first error off the log.
func fromFirstError(log string) string {
	const context = 5
	lines := strings.Split(log, "\n")
	isError := regexp.MustCompile(`(?i)\b(error|fatal)\b( \w+)?:|undefined reference`).MatchString
	if first := slices.IndexFunc(lines, isError); first > maxLogLines/2 {
		return fmt.Sprintf("[... %d lines of warnings ...]\n%s", first-context, strings.Join(lines[first-context:], "\n"))
	}
	return log
}

// firstLines keeps the first errors, from which the later ones mostly follow.
func firstLines(log string) string {
	lines := strings.Split(strings.TrimRight(text.Printable(log), " \n"), "\n")
	if len(lines) > maxLogLines {
		lines = append(lines[:maxLogLines], fmt.Sprintf("[... %d more lines ...]", len(lines)-maxLogLines))
	}
	for i := range lines {
		lines[i] = text.Shorten(lines[i], 400)
	}
	return strings.Join(lines, "\n")
}
