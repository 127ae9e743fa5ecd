// Package command is what every command is made with, a game's own too: its
// surroundings, its flags and arguments, and its database.
package command

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"turnir/internal/cli/view"
	"turnir/internal/game"
)

// An Env is what a command works with.
type Env struct {
	Games  game.List
	Status *view.Status // for progress and notices
	// Stdout is for results. It keeps its first error, which fails the command, so printing need not check.
	Stdout *StickyWriter
	Screen func() *view.Screen
	JSON   bool // results are for a program
}

// NewEnv returns the surroundings of this process.
func NewEnv(games game.List) *Env {
	env := &Env{Games: games, Stdout: &StickyWriter{to: os.Stdout}, Status: view.NewStatus(os.Stderr)}
	env.Screen = sync.OnceValue(func() *view.Screen { return view.NewScreen(env.Stdout, os.Stdout) })
	return env
}

// JSONFlag gives a command the flag that sets [Env.JSON].
func (env *Env) JSONFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&env.JSON, "json", false, "print the result as JSON")
}

// PrintJSON prints a result.
func (env *Env) PrintJSON(result any) error { return WriteJSON(env.Stdout, result) }

// WriteJSON writes one line with one write, so that a kill does not leave half.
func WriteJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// ForEachGame returns the lines of an example, with each game's name in turn in the place of %s.
func (env *Env) ForEachGame(format string) string {
	var lines []string
	for _, name := range env.Games.Names() {
		lines = append(lines, fmt.Sprintf(format, name))
	}
	return strings.Join(lines, "\n")
}

// A StickyWriter writes nothing more after its first error.
type StickyWriter struct {
	to  io.Writer
	err error
}

func (w *StickyWriter) Write(p []byte) (n int, err error) {
	if w.err == nil {
		n, w.err = w.to.Write(p)
	}
	return n, w.err
}

// Err returns the first error.
func (w *StickyWriter) Err() error { return w.err }
