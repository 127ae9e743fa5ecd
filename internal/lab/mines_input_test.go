package main

import (
	"io"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestAMinesMeasurementNeedsGames(t *testing.T) {
	for cmd, args := range map[*cobra.Command]string{
		compareCommand(): "champion --games=0",
		screenCommand():  "depth --games=0",
		regretCommand():  "champion --games=0",
		versusCommand():  "fields hits --games=-1",
	} {
		cmd.SetArgs(strings.Fields(args))
		cmd.SetOut(io.Discard)
		cmd.SetErr(io.Discard)
		err := cmd.ExecuteContext(t.Context())
		if want := "give at least 1"; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s %s: got %v, want an error with %q", cmd.Name(), args, err, want)
		}
	}
}

func TestOnlyWholeGamesOfMinesAreScored(t *testing.T) {
	for file, want := range map[string]string{
		"\n": "f has no games",
		`{"id": 7, "verdict": "ok", "layout": [".*."]}`: "f:1: game 7: the verdict is ok, but the moves leave",
	} {
		_, err := scoreRecords("f", strings.NewReader(file))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}
