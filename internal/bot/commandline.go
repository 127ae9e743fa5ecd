package bot

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/text"
)

// splitCommand splits a command line as a shell would.
func splitCommand(line string, literalBackslash bool) ([]string, error) {
	const standIn = "\uF8FF" // a private-use character, which the splitter leaves alone
	if literalBackslash {
		line = strings.ReplaceAll(line, `\`, standIn)
	}
	args, err := text.SplitCommand(line, false)
	if err != nil {
		return nil, fmt.Errorf("cannot split the command line (%w); "+
			"close each quote, and put pipes and redirections inside sh -c '...'", err)
	}
	if len(args) == 0 {
		return nil, errors.New("it is empty; name a built-in bot or a command")
	}
	for i := range args {
		args[i] = strings.ReplaceAll(args[i], standIn, `\`)
	}
	return args, nil
}

func (r *Roster) findProgram(name string) (string, error) {
	here, _ := filepath.Abs(r.Path(name))
	places := []string{here}
	if name == filepath.Base(name) {
		places = []string{name, here} // a shell would insist on "./", but nobody means anything else
	}
	for _, place := range places {
		if path, err := exec.LookPath(place); err == nil {
			return filepath.Abs(path)
		}
	}
	if _, statErr := os.Stat(here); errors.Is(statErr, fs.ErrNotExist) {
		builtIns := game.BuiltInNames(r.Game)
		if near, ok := text.Nearest(name, builtIns); ok {
			return "", fmt.Errorf("there is no program or file %s; did you mean %s?", name, near)
		}
		return "", fmt.Errorf("there is no program or file %s; check its path, or name a built-in bot (%s)",
			name, strings.Join(builtIns, ", "))
	}
	return "", fmt.Errorf("%s cannot be run; make it executable, or give the whole command in quotes, "+
		"such as \"ruby bot.rb\"; the judge itself builds %s", name, language.List())
}
