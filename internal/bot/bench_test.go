package bot_test

import (
	"bufio"
	"fmt"
	"io"
	"os/exec"
	"testing"
	"time"

	"turnir/internal/game"
	"turnir/internal/games/mines"
)

// BenchmarkRoundTrip is one question to a launched bot and its answer, with all
// the judge's accounting. Between E-XO moves the bot is also suspended.
func BenchmarkRoundTrip(b *testing.B) {
	b.Run("bare pipes", func(b *testing.B) {
		ask, end := startBare(b)
		for b.Loop() {
			ask("turn 1000 5 5 6\n")
		}
		end()
	})
	for _, suspend := range []bool{false, true} {
		b.Run(fmt.Sprint("suspended=", suspend), func(b *testing.B) {
			player := start(b, "testbot", game.Limits{Move: time.Second, CPU: time.Hour, Memory: 1 << 30})
			if err := player.Greet(); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				if _, err := player.Ask("turn 1000 5 5 6"); err != nil {
					b.Fatal(err)
				}
				if suspend {
					player.Suspend()
				}
			}
			player.End(game.Ending{})
		})
	}
}

// BenchmarkGameOverhead plays a game of one move through the referee, and the
// same lines to the same program with no judge. The difference is the judge's cost.
func BenchmarkGameOverhead(b *testing.B) {
	fixture := mines.Referee{
		Field: mines.Generate(mines.Shape{Width: 1, Height: 1}, "1", 1), Bot: find(b, "testbot"),
		CPU: time.Minute, Memory: 1 << 30,
	}
	var judged, bare time.Duration
	for b.Loop() {
		began := time.Now()
		if r, err := fixture.Play(b.Context()); err != nil || r.Verdict != game.OK {
			b.Fatal(r, err)
		}
		between := time.Now()
		ask, end := startBare(b)
		ask("hello turnir 1 mines\n")
		ask("start 1 1 0\nturn 1\n")
		end()
		judged, bare = judged+between.Sub(began), bare+time.Since(between)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(judged.Seconds()*1000/float64(b.N), "ms/game")
	b.ReportMetric((judged-bare).Seconds()*1000/float64(b.N), "ms-overhead/game")
}

// startBare starts the bot with no judge.
func startBare(b *testing.B) (ask func(lines string), end func()) {
	cmd := exec.Command("testbot")
	in, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	answers := bufio.NewScanner(out)
	ask = func(lines string) {
		if _, err := io.WriteString(in, lines); err != nil || !answers.Scan() {
			b.Fatal("no answer", err)
		}
	}
	return ask, func() {
		if err := in.Close(); err != nil || cmd.Wait() != nil {
			b.Fatal("no clean exit", err)
		}
	}
}

// BenchmarkBuiltInGame is a whole game of the Mines bot greedy, on an expert field.
func BenchmarkBuiltInGame(b *testing.B) {
	fixture := mines.Referee{Bot: find(b, "greedy"), CPU: time.Minute}
	for b.Loop() {
		fixture.FieldNumber++
		fixture.Field = mines.Generate(mines.Shape{Width: 30, Height: 16, Mines: 99}, "1", fixture.FieldNumber)
		if _, err := fixture.Play(b.Context()); err != nil {
			b.Fatal(err)
		}
	}
}
