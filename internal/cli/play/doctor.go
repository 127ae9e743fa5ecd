package play

import (
	"context"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"turnir/internal/arena/check"
	"turnir/internal/cli/command"
	"turnir/internal/cli/view"
	"turnir/internal/entry/build"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/sandbox"
	"turnir/internal/sandbox/cores"
	"turnir/internal/sandbox/process"
	"turnir/internal/text"
)

// Doctor returns the command that examines this machine.
func Doctor(env *command.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Test this machine's programming languages and its sandbox",
		Long: "List this machine's programming languages, its Python packages and the protections of its sandbox.\n" +
			"To test a language, its starter kits are built and played like an entry.",
		Example: "  turnir doctor",
		Args:    command.Arguments(0, 0),
		RunE: command.Interruptible(func(ctx context.Context, _ []string) error {
			m := examine(ctx, env)
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if env.JSON {
				return env.PrintJSON(m)
			}
			env.Screen().Machine(m)
			return nil
		}),
	}
	env.JSONFlag(cmd)
	return cmd
}

func examine(ctx context.Context, env *command.Env) view.Machine {
	m := view.Machine{
		Format: game.Format, Version: command.Version(), System: runtime.GOOS + "/" + runtime.GOARCH,
		Caveat: process.Caveat, Cores: cores.Count(), Threads: cores.Threads(),
		Confined: sandbox.Probe().Confines(), Protections: sandbox.Probe(),
		Languages: make([]view.Installed, len(language.All())),
	}
	env.Status.Notice("building and playing each language's kits")
	var trials errgroup.Group
	trials.SetLimit(cores.Count())
	for i, l := range language.All() {
		trials.Go(func() error {
			m.Languages[i] = tryLanguage(ctx, env, l)
			return nil
		})
	}
	_ = trials.Wait() // a language's failure is part of the answer
	return m
}

func tryLanguage(ctx context.Context, env *command.Env, l *language.Language) view.Installed {
	toolchains := l.Toolchains()
	if toolchains == nil {
		return view.Installed{ID: l.ID, Name: l.Name, Install: l.Install()}
	}
	found := view.Installed{ID: l.ID, Name: l.Name, Found: true, Works: true}
	found.Path = toolchains[0].Compiler
	found.Version = toolchains[0].Version()
	if !l.HasKit() {
		found.Works = false
		found.NoKit = true
		return found
	}
	packages, err := build.Packages(ctx, l, toolchains[0])
	if err != nil {
		env.Status.Notice(err.Error())
	}
	found.Packages = packages

	for i, t := range toolchains {
		if i > 0 {
			found.Also = append(found.Also, fmt.Sprint(t.Name, " ", t.Version()))
		}
		for _, g := range env.Games {
			if err := check.Kits(ctx, g, l, t, env.Status.Notice); err != nil && found.Works {
				found.Works = false
				found.Problem = text.Printable(err.Error())
			}
		}
	}
	return found
}
