package bot

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/engine"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/sweeper"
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

// Whatever a bot says, its game ends in a sound record. Whatever a judge says, our bots answer it or say why not.
func FuzzProtocol(f *testing.F) {
	f.Add("name Ana\r\ninfo hi\n\nopen 0 0\nopen 1 0\nopen 2 0\nopen 0 1\nopen 1 1\nopen 2 1\n")
	f.Add("name \xc8\xe2\xe0\xed\ndrop 1\ndrop 1\ndrop 10\ndrop 1\ndrop -1\n")
	f.Add("hello turnir 1 mines\nstart 3 3 2\nturn 9\nresult 0 0 0 1\nturn 9\nresult 1 1 1 1\nturn 9\nend\n")
	f.Add("hello turnir 1 exo\nturn 9 5 5 10\nend win\n")
	field := mines.Generate(mines.Shape{Width: 3, Height: 2, Mines: 1}, "1", 1)
	f.Fuzz(func(t *testing.T, lines string) {
		talker := parrot{lines: lines}
		swept, err := mines.Fixture{Field: field, Bot: talker}.Play(t.Context())
		if err != nil || swept.Check() != nil || !utf8.ValidString(swept.Name+swept.Detail+swept.Transcript) {
			t.Errorf("%+v, %v", swept, err)
		}
		if duel, err := (exo.Fixture{Bots: [2]game.Bot{talker, talker}}).Play(t.Context()); err != nil || duel.Check() != nil {
			t.Errorf("%+v, %v", duel, err)
		}
		for _, builtIns := range []map[string]game.BuiltIn{sweeper.BuiltIns(), engine.BuiltIns()} {
			for _, name := range []string{game.Greedy, game.Random} {
				_ = Serve(t.Context(), builtIns[name](0, game.Seed("1").Rand("")), strings.NewReader(lines), io.Discard) // it must not panic
			}
		}
	})
}
