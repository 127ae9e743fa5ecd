package build

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"turnir/internal/entry/language"
	"turnir/internal/sandbox"
	"turnir/internal/sandbox/jail"
	"turnir/internal/sandbox/process"
	"turnir/internal/text"
)

// A Package is a library that an entry can import.
type Package struct {
	Name    string `json:"name"`
	Version string `json:"version"`
}

func (p Package) String() string { return strings.TrimSpace(p.Name + " " + p.Version) }

// Packages returns the libraries that a toolchain has besides the standard one. It asks under
// an entry's confinement, so it leaves out those that an entry cannot see.
func Packages(ctx context.Context, l *language.Language, t *language.Toolchain) ([]Package, error) {
	lister := l.PackageLister(t)
	if lister.Path == "" {
		return nil, nil
	}
	p := &Program{Toolchain: t}
	spec := p.spec(string(filepath.Separator), lister) // it has no files, and so no folder of its own
	limit := process.Usage{CPU: 20 * time.Second, Memory: 512 << 20}
	guest, err := sandbox.Start(ctx, spec, jail.Policy{Read: t.Needs}, limit)
	if err != nil {
		return nil, fmt.Errorf("cannot list the packages of %s: %w", l.Name, err)
	}
	stopWatching := context.AfterFunc(ctx, guest.Kill)
	defer stopWatching()
	_ = guest.Stdin.Close()
	awaitOutput := collectOutput(guest.Process)
	guest.Wait(3 * limit.CPU)
	guest.Kill()
	printed, complaint := awaitOutput()
	if exit := guest.Close(); exit.Code != 0 || exit.Signal != "" || exit.Err != nil {
		why := cmp.Or(firstLines(string(complaint)), "it was stopped")
		return nil, fmt.Errorf("cannot list the packages of %s: %s", l.Name, why)
	}
	var packages []Package
	for line := range strings.Lines(text.Printable(string(printed))) {
		name, version, _ := strings.Cut(strings.TrimSpace(line), " ")
		packages = append(packages, Package{name, version})
	}
	return packages, nil
}
