package bot_test

import (
	"io"
	"strings"
	"testing"
	"unicode/utf8"

	"turnir/internal/bot"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/engine"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/sweeper"
)

// Whatever a bot says, its game ends in a sound record. Whatever a judge says, our bots answer it or say why not.
func FuzzProtocol(f *testing.F) {
	f.Add("name Ana\r\ninfo hi\n\nopen 0 0\nopen 1 0\nopen 2 0\nopen 0 1\nopen 1 1\nopen 2 1\n")
	f.Add("name \xc8\xe2\xe0\xed\ndrop 1\ndrop 1\ndrop 10\ndrop 1\ndrop -1\n")
	f.Add("hello turnir 1 mines\nstart 3 3 2\nturn 9\nresult 0 0 0 1\nturn 9\nresult 1 1 1 1\nturn 9\nend\n")
	f.Add("hello turnir 1 exo\nturn 9 5 5 10\nend win\n")
	field := mines.Generate(mines.Shape{Width: 3, Height: 2, Mines: 1}, "1", 1)
	f.Fuzz(func(t *testing.T, lines string) {
		talker := bot.NewParrot(lines)
		swept, err := mines.Referee{Field: field, Bot: talker}.Play(t.Context())
		if err != nil || swept.Check() != nil || !utf8.ValidString(swept.Name+swept.Detail+swept.Transcript) {
			t.Errorf("got %+v, %v; want a sound record", swept, err)
		}
		duel, err := exo.Referee{Bots: [2]game.Bot{talker, talker}}.Play(t.Context())
		if err != nil || duel.Check() != nil {
			t.Errorf("got %+v, %v; want a sound record", duel, err)
		}
		for _, builtIns := range []map[string]game.BuiltIn{sweeper.BuiltIns(), engine.BuiltIns()} {
			for _, name := range []string{game.Greedy, game.Random} {
				player := builtIns[name](game.Effort{}, game.Seed("1").Rand(""))
				_ = bot.Serve(t.Context(), player, strings.NewReader(lines), io.Discard) // it must not panic
			}
		}
	})
}
