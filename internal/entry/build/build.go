// Package build turns an entry into a program. The compiler is confined, since a
// source can make it read any file, and the result is cached by content.
package build

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sys/cpu"

	"turnir/internal/entry"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/sandbox"
	"turnir/internal/sandbox/jail"
	"turnir/internal/sandbox/process"
)

// A Failure means that the entry is at fault. Any other error is ours.
type Failure struct {
	Log string // what the compiler said, or why it was stopped
	// Selection is empty if it is not even clear which file is the player.
	Selection entry.Selection

	killed bool // the compiler was, and not by us
}

func (f *Failure) Error() string { return "it does not build:\n" + f.Log }

// A Builder builds entries.
type Builder struct {
	// Notify, if set, is told when a compiler is started.
	Notify func(string)
	// Limit is what a compiler may use, where it is not zero.
	Limit process.Usage
}

// Build returns the program of an entry, from the cache if it is there and whole. It
// returns a [*Failure] only once this machine has shown that it can build the language's kit, if there is one.
func (b Builder) Build(ctx context.Context, e *entry.Entry) (*Program, error) {
	toolchains, err := e.Toolchains()
	if err != nil {
		return nil, err
	}
	if e.Kind == entry.SOAP && !sandbox.Probe().CanServe() {
		return nil, sandbox.ErrNoEndpoint
	}
	ways, err := waysToBuild(e, toolchains)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(ways, way.isCached); i >= 0 {
		return ways[i].Program, nil
	}
	failures := map[*language.Toolchain]*Failure{}
	for i, w := range ways {
		isNewToolchain := i == 0 || w.Toolchain != ways[i-1].Toolchain
		if b.Notify != nil && isNewToolchain {
			b.Notify(fmt.Sprintf("building %s with %s", w.Selection.File, w.Toolchain.Name))
		}
		err := w.buildPatiently(ctx, b.Limit)
		if err == nil {
			return w.Program, nil
		}
		failure, isFailure := errors.AsType[*Failure](err)
		if !isFailure {
			return nil, err
		}
		if w.plan.Likeliest {
			failures[w.Toolchain] = failure
		}
	}
	if !e.Language.HasKit() {
		return nil, joinFailures(toolchains, failures)
	}
	for _, t := range toolchains {
		if _, err := Starter(ctx, e.Kit, e.Kind, t); err != nil {
			return nil, err
		}
	}
	return nil, joinFailures(toolchains, failures)
}

// joinFailures gives the words of each toolchain, and says so if all of them are dated.
func joinFailures(toolchains []*language.Toolchain, failures map[*language.Toolchain]*Failure) *Failure {
	joined := *failures[toolchains[0]]
	if len(toolchains) > 1 {
		var logs []string
		for _, t := range slices.Backward(toolchains) {
			logs = append(logs, fmt.Sprintf("With %s:\n%s", t.Name, failures[t].Log))
		}
		joined.Log = strings.Join(logs, "\n")
	}
	if !slices.ContainsFunc(toolchains, func(t *language.Toolchain) bool { return t.Dated == "" }) {
		joined.Log += "\n" + toolchains[0].Dated
	}
	return &joined
}

// A way is a plan for an entry, and the program that it would give.
type way struct {
	*Program
	plan  *language.Plan
	cache string
}

func waysToBuild(e *entry.Entry, toolchains []*language.Toolchain) (ways []way, _ error) {
	cache, err := cacheDir()
	if err != nil {
		return nil, err
	}
	for _, t := range toolchains {
		for _, plan := range e.Plans(t) {
			p := &Program{
				Kind: e.Kind, Kit: e.Kit, Toolchain: t, Selection: e.Selection(&plan.Project),
				recipe: plan.Recipe, ownNames: plan.OwnNames, files: ownNames(e),
			}
			p.dir = filepath.Join(cache, buildsDir, p.key(plan.Files))
			ways = append(ways, way{p, plan, cache})
		}
	}
	return ways, nil
}

// ownNames returns the names that an entry's files came with.
func ownNames(e *entry.Entry) (names []string) {
	for _, file := range slices.Sorted(maps.Keys(e.Files)) {
		names = append(names, e.OwnName(file))
	}
	return names
}

// isCached also notes the use.
func (w way) isCached() bool {
	if !isWhole(w.dir) {
		return false
	}
	now := time.Now()
	_ = os.Chtimes(w.dir, now, now) // at worst it is evicted, and built again
	return true
}

// machineTrouble matches what compilers say when the machine fails them. A source can
// make a compiler say anything, so this is only a reason to look closer.
var machineTrouble = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)no space left|disk quota|disk full|not enough space|input/output error|` +
		`cannot allocate memory|temporarily unavailable|too many open files|\bkilled\b`)
})

// buildPatiently tries a second time after a failure that may have been the machine's, and has passed.
func (w way) buildPatiently(ctx context.Context, limit process.Usage) error {
	err := w.build(ctx, limit)
	failure, failed := errors.AsType[*Failure](err)
	mayBeTheMachine := failed && (failure.killed || machineTrouble().MatchString(failure.Log))
	if !mayBeTheMachine {
		return err
	}
	if !hasRoom(w.cache, jail.MaxFileSize) {
		return cacheError(errDiskFull)
	}
	err = w.build(ctx, limit)
	if failure, ok := errors.AsType[*Failure](err); ok && failure.killed {
		return fmt.Errorf("%w: %s was killed twice, and not by the judge; is the machine out of memory?",
			game.ErrMachine, w.Toolchain.Name)
	}
	return err
}

// build compiles in a folder of its own, which takes its place in the cache once it is sealed.
func (w way) build(ctx context.Context, limit process.Usage) error {
	evict(w.cache)
	work, err := os.MkdirTemp(filepath.Join(w.cache, buildsDir), unfinished)
	if err != nil {
		return cacheError(err)
	}
	defer os.RemoveAll(work)
	if err := lay(work, w.plan.Files); err != nil {
		return cacheError(err)
	}
	err = w.compile(ctx, work, filepath.Join(w.cache, w.plan.Language.ID), limit)
	if !exists(work) {
		return cacheError(errors.New("its folder was removed meanwhile"))
	} else if err != nil {
		return err
	}
	return keep(work, w.dir)
}

// CanPlaySOAP says why this machine cannot build and run a SOAP player, if it cannot.
func CanPlaySOAP() error {
	if _, err := language.FrameworkToolchains(language.CSharp()); err != nil {
		return err
	} else if !sandbox.Probe().CanServe() {
		return sandbox.ErrNoEndpoint
	}
	return nil
}

// key names all that a build depends on. That includes the processor, for which
// C++ is optimised, and the confinement, without which a source could have
// included a private file.
func (p *Program) key(files entry.Files) string {
	hash := sha256.New()
	var changed time.Time
	if info, err := os.Stat(p.Toolchain.Compiler); err == nil {
		changed = info.ModTime()
	}
	fmt.Fprintf(hash, "%q %d %s %v %v %s",
		p.recipe.Compile, changed.UnixNano(), runtime.GOARCH, cpu.X86, sandbox.Probe().Confines(), files.Hash())
	return fmt.Sprintf("%x", hash.Sum(nil)[:16])
}

// lay writes the files so that a compiler that runs as nobody can use them. The
// cache's own folder keeps other users out.
func lay(dir string, files map[string][]byte) error {
	for name, content := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		errFolder := share(dir, filepath.Dir(path))
		errWrite := os.WriteFile(path, content, 0o644)
		errMode := os.Chmod(path, 0o755)
		if err := errors.Join(errFolder, errWrite, errMode); err != nil {
			return err
		}
	}
	return nil
}

// share makes the folder dir, and opens it and those above it up to top to all.
func share(top, dir string) error {
	err := os.MkdirAll(dir, 0o777)
	for ; err == nil && len(dir) >= len(top); dir = filepath.Dir(dir) {
		err = os.Chmod(dir, 0o777)
	}
	return err
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
