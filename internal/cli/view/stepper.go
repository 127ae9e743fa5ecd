package view

import (
	"bufio"
	"bytes"
	"os"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"
)

// Step lets the user walk through games with the keys, from a move of the first.
func (s *Screen) Step(keyboard *os.File, games []Replay, move int) error {
	before, err := term.MakeRaw(int(keyboard.Fd()))
	if err != nil {
		return err
	}
	defer term.Restore(int(keyboard.Fd()), before) //nolint:errcheck // nothing more could be done
	raw := s.out.Forward
	if _, err := raw.Write([]byte(ansi.SetModeAltScreenSaveCursor + ansi.HideCursor)); err != nil {
		return err
	}
	defer raw.Write([]byte(ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor)) //nolint:errcheck // likewise

	keys := bufio.NewReader(keyboard)
	for shown := 0; ; {
		move = min(max(move, 0), games[shown].Length())
		if _, err := raw.Write(s.frame(games, shown, move)); err != nil {
			return err
		}
		switch readKey(keys) {
		case "right", "l", " ":
			move++
		case "left", "h":
			move--
		case "up", "k":
			move -= 10
		case "down", "j":
			move += 10
		case "home", "g":
			move = 0
		case "end", "G":
			move = games[shown].Length()
		case "n":
			shown = min(shown+1, len(games)-1)
			move = 0
		case "p":
			shown = max(shown-1, 0)
			move = 0
		case "q", "\x03", "\x04", "\x1b":
			return nil
		}
	}
}

// frame draws over the last frame rather than clearing it, which would flicker.
func (s *Screen) frame(games []Replay, shown, move int) []byte {
	var page bytes.Buffer
	screen := &Screen{&colorprofile.Writer{Forward: &page, Profile: s.out.Profile}, true}
	games[shown].Show(screen, move)
	screen.Line("\n%s", Faint.Render("← → a move   ↑ ↓ ten   Home End   n p next, previous game   q quit"))
	lines := bytes.ReplaceAll(page.Bytes(), []byte("\n"), []byte(ansi.EraseLineRight+"\r\n"))
	return append(append([]byte(ansi.CursorHomePosition), lines...), ansi.EraseScreenBelow...)
}

var keyNames = map[string]string{
	"A": "up", "B": "down", "C": "right", "D": "left",
	"H": "home", "1~": "home", "F": "end", "4~": "end",
}

// readKey returns a character or the name of a key. A closed keyboard reads as "q".
func readKey(keys *bufio.Reader) string {
	key, err := keys.ReadByte()
	if err != nil {
		return "q"
	}
	if key != ansi.ESC || keys.Buffered() == 0 {
		return string(rune(key))
	}
	_, _ = keys.Discard(1) // '[' or 'O'
	var sequence []byte
	for keys.Buffered() > 0 {
		b, _ := keys.ReadByte()
		sequence = append(sequence, b)
		if b >= '@' {
			break
		}
	}
	return keyNames[string(sequence)]
}
