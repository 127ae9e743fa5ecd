package play

import (
	"fmt"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/game"
)

// limitFlags are for a command that learns its game only once it runs, and so has the limits of them all.
type limitFlags struct {
	cmd    *cobra.Command
	limits []game.Setting
	memory int64
}

func newLimitFlags(env *command.Env, cmd *cobra.Command) *limitFlags {
	f := &limitFlags{cmd: cmd}
	for _, g := range env.Games {
		for _, s := range g.Settings() {
			if s.IsLimit && cmd.Flag(s.FlagName()) == nil {
				s.Usage = fmt.Sprintf("in %s, %s", g.Info().Title, s.Usage)
				SettingFlag(cmd, s)
				f.limits = append(f.limits, s)
			}
		}
	}
	MemoryFlag(cmd, &f.memory)
	return f
}

// apply changes the values that the flags give. It reports whether a time is among them.
func (f *limitFlags) apply(v *game.Values) (hasTime bool) {
	if f.memory != 0 {
		v.Memory = f.memory
	}
	for _, s := range f.limits {
		if flag := f.cmd.Flag(s.FlagName()); flag.Changed {
			v.Row[s.Key] = flag.Value.String()
			hasTime = true
		}
	}
	return hasTime
}
