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
	"turnir/internal/sandbox/jail"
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
	warnings, _ := os.ReadFile(filepath.Join(p.dir, warningsFile)) // most builds have none
	return string(warnings)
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
	spec, policy, err := p.compilerSpec(dir, cache, scratch)
	if err != nil {
		return err
	}
	limit = process.Usage{CPU: cmp.Or(limit.CPU, maxCPU), Memory: cmp.Or(limit.Memory, maxMemory), Threads: maxThreads}
	compiler, err := sandbox.Start(ctx, spec, policy, limit)
	if err != nil {
		return fmt.Errorf("cannot start %s: %w", p.Toolchain.Name, err)
	}
	stopWatching := context.AfterFunc(ctx, compiler.Kill)
	defer stopWatching()
	_ = compiler.Stdin.Close()
	awaitOutput := collectOutput(compiler.Process)
	waited, inTime := compiler.Wait(3 * limit.CPU)
	compiler.Kill()
	stdout, stderr := awaitOutput()
	said := p.Tidy(textfile.Decode(slices.Concat(stdout, stderr)))
	exit := compiler.Close()

	var why string
	succeeded := exit.Code == 0 && exit.Signal == ""
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case waited.Err != nil || exit.Err != nil:
		return fmt.Errorf("%s could not finish: %w", p.Toolchain.Name, cmp.Or(waited.Err, exit.Err))
	case succeeded && p.madeProgram(dir):
		return saveWarnings(dir, said)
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
	log := strings.TrimSpace(firstLines(fromFirstError(said)) + "\n" + why)
	return &Failure{Log: log, Selection: p.Selection, killed: exit.Outside}
}

// compilerSpec returns how to run the compiler, and what it may touch. It makes the
// compiler's own cache if the recipe asks for one.
func (p *Program) compilerSpec(dir, cache, scratch string) (process.Spec, jail.Policy, error) {
	spec := p.spec(dir, p.recipe.Compile)
	policy := jail.Policy{Read: p.Toolchain.Needs, Write: []string{dir}, Compiler: true}
	for i, setting := range spec.Env {
		key, wantsCache := strings.CutSuffix(setting, "=CACHE")
		if !wantsCache {
			continue
		}
		if sandbox.Probe().Has(jail.Namespaces) {
			cache += "-isolated" // its files may belong to the user nobody, and must not mix with root's
		}
		if err := share(cache, cache); err != nil {
			return spec, policy, cacheError(err)
		}
		spec.Env[i] = key + "=" + cache
		policy.Write = append(policy.Write, cache)
	}
	for _, key := range []string{"HOME", "TMPDIR", "TEMP", "TMP"} {
		spec.Env = append(spec.Env, key+"="+scratch)
	}
	return spec, policy, nil
}

func saveWarnings(dir, warnings string) error {
	if warnings == "" {
		return nil
	}
	if err := os.WriteFile(filepath.Join(dir, warningsFile), []byte(firstLines(warnings)), 0o600); err != nil {
		return cacheError(errDiskFull)
	}
	return nil
}

// collectOutput reads both of a compiler's outputs, and keeps the start of each. The function
// that it returns waits for their end.
func collectOutput(compiler *process.Process) func() (stdout, stderr []byte) {
	var said [2][]byte
	var wg sync.WaitGroup
	for i, pipe := range []process.Pipe{compiler.Stdout, compiler.Stderr} {
		wg.Go(func() {
			defer pipe.Close()
			said[i], _ = io.ReadAll(io.LimitReader(pipe, maxOutput))
			_, _ = io.Copy(io.Discard, pipe)
		})
	}
	return func() (stdout, stderr []byte) {
		wg.Wait()
		return said[0], said[1]
	}
}

// madeProgram reports whether the compiler made a program, and not the archive that Go makes of a library.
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
	const archiveMagic = "!<arch>"
	start, _ := io.ReadAll(io.LimitReader(file, int64(len(archiveMagic))))
	return string(start) != archiveMagic
}

// fromFirstError leaves out the warnings that would push the first error off the log.
func fromFirstError(log string) string {
	const linesOfContext = 5
	lines := strings.Split(log, "\n")
	isError := regexp.MustCompile(`(?i)\b(error|fatal)\b( \w+)?:|undefined reference`).MatchString
	first := slices.IndexFunc(lines, isError)
	if first <= maxLogLines/2 {
		return log
	}
	skipped := first - linesOfContext
	return fmt.Sprintf("[... %d lines of warnings ...]\n%s", skipped, strings.Join(lines[skipped:], "\n"))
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
