package bot

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"turnir/internal/game"
)

// A parrot says its lines whatever it is asked, and then hangs up.
type parrot struct {
	*conversation
	lines string
}

func (p parrot) Label() string { return "parrot" }

func (p parrot) Start(ctx context.Context, terms game.Terms) (game.Player, error) {
	pipe := cannedPipe{strings.NewReader(p.lines)}
	p.conversation = newConversation(ctx, newStream(pipe, pipe), terms)
	return p, nil
}

func (p parrot) Greet() error { return crashed(p.conversation.Greet()) }

func (p parrot) Ask(line string) (string, error) {
	answer, err := p.conversation.Ask(line)
	return answer, crashed(err)
}

func crashed(err error) error {
	if errors.Is(err, errHungUp) {
		return game.Faultf(game.Crash, "It hung up.")
	}
	return err
}

type cannedPipe struct{ io.Reader }

func (cannedPipe) Write(p []byte) (int, error) { return len(p), nil }
func (cannedPipe) Close() error                { return nil }
func (cannedPipe) SetDeadline(time.Time) error { return nil }

// NewParrot returns a bot that says those lines.
func NewParrot(lines string) game.Bot { return parrot{lines: lines} }
