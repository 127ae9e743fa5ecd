package cli

import (
	"context"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"turnir/internal/arena/check"
	"turnir/internal/cli/view"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/sandbox"
	"turnir/internal/sandbox/cores"
	"turnir/internal/sandbox/process"
	"turnir/internal/text"
)

func (a *app) doctor() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "doctor",
		Short:   "Try the languages and the protections of this machine",
		Long:    "List this machine's languages and protections. Each language's kits are built and played, as an entry would be.",
		Example: "  turnir doctor",
		Args:    arguments(0, 0),
		RunE: interruptible(func(ctx context.Context, _ []string) error {
			m := a.examine(ctx)
			if ctx.Err() != nil {
				return ctx.Err()
			} else if a.json {
				return a.printJSON(m)
			}
			a.screen().Machine(m)
			return nil
		}),
	}
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) examine(ctx context.Context) view.Machine {
	m := view.Machine{
		Format: game.Format, Version: version(), System: runtime.GOOS + "/" + runtime.GOARCH, Caveat: process.Caveat,
		Cores: cores.Count(), Threads: cores.Threads(),
		Confined: sandbox.Probe().Confines(), Protections: sandbox.Probe(), Languages: make([]view.Installed, len(language.All())),
	}
	a.status.Notice("building and playing each language's kits")
	var trials errgroup.Group
	trials.SetLimit(cores.Count())
	for i, l := range language.All() {
		trials.Go(func() error {
			m.Languages[i] = a.tryLanguage(ctx, l)
			return nil
		})
	}
	_ = trials.Wait() // a language's failure is part of the answer
	return m
}

func (a *app) tryLanguage(ctx context.Context, l *language.Language) view.Installed {
	toolchains := l.Toolchains()
	if toolchains == nil {
		return view.Installed{ID: l.ID, Name: l.Name, Install: l.Install()}
	}
	found := view.Installed{ID: l.ID, Name: l.Name, Found: true, Works: true, Path: toolchains[0].Compiler, Version: toolchains[0].Version()}
	for i, t := range toolchains {
		if i > 0 {
			found.Also = append(found.Also, fmt.Sprint(t.Name, " ", t.Version()))
		}
		if err := check.Kits(ctx, l, t, a.status.Notice); err != nil && found.Works {
			found.Works, found.Problem = false, text.Printable(err.Error())
		}
	}
	return found
}
