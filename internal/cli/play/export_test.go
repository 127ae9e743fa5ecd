package play

import (
	"strings"

	"turnir/internal/cli/command"
	"turnir/internal/cli/view"
	"turnir/internal/game"
)

// EachReplay visits the records of a file.
func EachReplay(env *command.Env, file string, visit func(view.Replay, game.Record)) error {
	r := recordReader{Env: env}
	return r.each("f", strings.NewReader(file), func(rec recording) error {
		visit(rec.Replay, rec.record)
		return nil
	})
}
