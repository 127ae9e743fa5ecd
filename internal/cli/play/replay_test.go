package play_test

import (
	"os"
	"strings"
	"testing"

	"turnir/internal/cli/command"
	"turnir/internal/cli/play"
	"turnir/internal/cli/view"
	"turnir/internal/game"
	"turnir/internal/games"
	"turnir/internal/testkit"
)

// A record is refused, or else can be shown at every move with nothing in it that steers a terminal.
func FuzzRecords(f *testing.F) {
	f.Add(`{"format":1,"game":"mines","id":1,"field":1,"bot":"b","score":1,"verdict":"ok",` +
		`"layout":[".*."],"moves":[[0,0],[1,0],[2,0]],"stderr":"\u001b"}`)
	f.Add(`{"format":1,"game":"exo","id":1,"a":"x","b":"y","moves":"717171717","result":"a","verdict":"ok",` +
		`"opening":2,"players":[{"transcript":"> turn"},{}]}`)
	f.Add("Games\n" + `{"format":1,"game":"exo","id":2,"moves":"-","result":"none","verdict":"crash","detail":"d"}` +
		"\n" + `{"format":1,"ga`)
	null := testkit.Must(os.OpenFile(os.DevNull, os.O_WRONLY, 0))
	defer null.Close()
	f.Fuzz(func(t *testing.T, file string) {
		var shown strings.Builder
		screen := view.NewScreen(&shown, null)
		env := &command.Env{Games: games.All(), Status: view.NewStatus(null)}
		_ = play.EachReplay(env, file, func(replay view.Replay, record game.Record) {
			for moves := range replay.Length() + 1 {
				replay.Show(screen, moves)
			}
			replay.ListMoves(screen)
			screen.Logs(record)
		})
		if strings.ContainsAny(shown.String(), "\x1b\r\a\b") {
			t.Errorf("it shows %q", shown.String())
		}
	})
}
