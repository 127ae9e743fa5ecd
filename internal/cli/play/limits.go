package play

import (
	"fmt"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/game"
	"turnir/internal/text"
)

// limitFlags are for a command that learns its game only once it runs, and so has the limits of them all.
// Games differ in the values that they take, so a value is checked only once the game is known.
type limitFlags struct {
	env    *command.Env
	cmd    *cobra.Command
	limits []game.Setting
	memory int64
}

func newLimitFlags(env *command.Env, cmd *cobra.Command) *limitFlags {
	f := &limitFlags{env: env, cmd: cmd}
	for _, g := range env.Games {
		for _, s := range g.Settings() {
			if s.IsLimit && cmd.Flag(s.FlagName()) == nil {
				usage := fmt.Sprintf("in %s or a game of your own, %s", g.Info().Title, s.Usage)
				command.TextFlag(cmd, new(string), s.FlagName(), usage)
				f.limits = append(f.limits, s)
			}
		}
	}
	MemoryFlag(cmd, &f.memory)
	return f
}

// apply changes the values that the flags give. It reports whether one of the game's times is among them.
func (f *limitFlags) apply(g game.Game, v *game.Values) (hasTime bool, _ error) {
	if f.memory != 0 {
		v.Memory = f.memory
	}
	for _, limit := range f.limits {
		flag := f.cmd.Flag(limit.FlagName())
		if !flag.Changed {
			continue
		}
		setting, ok := game.FindSetting(g.Settings(), limit.Key)
		if !ok {
			f.env.Status.Notice(fmt.Sprintf("--%s is ignored, because %s has no such limit", flag.Name, g.Info().Title))
			continue
		}
		value := flag.Value.String()
		if err := setting.Validate(value); err != nil {
			return false, command.Usagef("--%s %s: %w", flag.Name, text.Quote(value), err)
		}
		v.Row[setting.Key] = value
		hasTime = true
	}
	return hasTime, nil
}
