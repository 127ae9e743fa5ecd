package main

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"turnir/internal/testkit"
)

var tinyGames = flag.Int("tiny-games", 100_000, "the number of games in BenchmarkTinyGames")

// BenchmarkRefereeCost compares Mines as a C++ referee with the built-in game, both played by a launched testbot.
// Matches on a field of one cell and on one of 1,000 tell the cost of a game from the cost of a turn.
// The figures are wall time on one job, from the median of some matches that take turns.
func BenchmarkRefereeCost(b *testing.B) {
	const (
		repeats               = 5
		shortGames, longGames = 200, 20
		width, height         = 40, 25
	)
	testkit.NeedLanguage(b, "cpp")
	d := &desk{TB: b, dir: b.TempDir(), env: os.Environ()}
	builtIn := []string{"mines", "judge", "--fields=inputs.txt"}
	refereed := []string{"match", refereeOf("mines"), "--cases=cases"}

	// timeGames returns the milliseconds for a match: first the built-in game's, and then the referee's.
	timeGames := func(field string, games int) [2]float64 {
		d.writeInputs(slices.Repeat([]string{field}, games)...)
		var millis [2][]float64
		for range repeats {
			for i, command := range [][]string{builtIn, refereed} {
				began := time.Now()
				match := d.turnir(slices.Concat(command, []string{"testbot", "--jobs=1", "--json"})...)
				millis[i] = append(millis[i], time.Since(began).Seconds()*1000)
				d.verdicts(match.report().Games, strings.TrimSpace(strings.Repeat("ok ", games)))
			}
		}
		slices.Sort(millis[0])
		slices.Sort(millis[1])
		return [2]float64{millis[0][repeats/2], millis[1][repeats/2]}
	}
	single := timeGames(".", 1) // the median leaves out the match that builds the referee
	short := timeGames(".", 1+shortGames)
	long := timeGames(strings.TrimSpace(strings.Repeat(strings.Repeat(".", width)+"\n", height)), longGames)

	var perGame, perTurn [2]float64
	for i, name := range []string{"built-in", "referee"} {
		perGame[i] = (short[i] - single[i]) / shortGames
		withOneTurnEach := single[i] + (longGames-1)*perGame[i]
		perTurn[i] = (long[i] - withOneTurnEach) / (longGames * (width*height - 1))
		b.ReportMetric(perGame[i], name+"-ms/game")
		b.ReportMetric(perTurn[i]*1000, name+"-µs/turn")
	}
	b.ReportMetric(perGame[1]-perGame[0], "extra-ms/game") // the target is at most 20
	b.ReportMetric(perTurn[1]/perTurn[0], "times/turn")    // the target is at most 2.5
}

// tinyReferee asks once, and draws one frame.
const tinyReferee = `#include <cstdio>
#include <cstring>

int main() {
    char line[1000];
    while (fgets(line, sizeof line, stdin) && strcmp(line, "go\n") != 0) {}
    puts("ask 1");
    fflush(stdout);
    if (fgets(line, sizeof line, stdin)) puts("show #\nframe Done\nend 1");
}
`

// BenchmarkTinyGames plays a long match of games with one turn, each with its own launch of the
// referee and the bot. It reports the judge's mean resident memory in each quarter of the match's time.
func BenchmarkTinyGames(b *testing.B) {
	const residentPagesField = 24 // of proc_pid_stat(5)
	testkit.NeedLanguage(b, "cpp")
	d := &desk{TB: b, dir: b.TempDir(), env: os.Environ()}
	d.write("tiny/game.toml", "name = 'tiny'\ntitle = 'Tiny'\nseats = 1\nbetter = 'lower'\nforfeit = 2\n")
	d.write("tiny/referee.cpp", tinyReferee)
	d.turnir("match", "./tiny", "testbot", "--games=1") // builds the referee

	began := time.Now()
	// With --json the judge would keep a line for each game, to list them all at the end.
	match := d.start("match", "./tiny", "testbot", "--move-time=off", fmt.Sprint("--games=", *tinyGames))
	var samples []float64
	for {
		time.Sleep(100 * time.Millisecond)
		pages := statField(match.cmd.Process.Pid, residentPagesField)
		if pages == 0 { // it has ended
			break
		}
		samples = append(samples, float64(pages*os.Getpagesize())/(1<<20))
	}
	b.ReportMetric(float64(*tinyGames)/time.Since(began).Seconds(), "games/s")
	wholeScore := regexp.MustCompile(fmt.Sprintf(`(?m)^ +1  testbot .* %d `, *tinyGames))
	if table := match.exits(0).stdout.String(); !wholeScore.MatchString(table) {
		b.Fatalf("got this table, want a score of 1 for each game:\n%s", table)
	}
	if len(samples) < 4 {
		b.Fatal("the match is too short to measure; raise -tiny-games")
	}
	for quarter := range 4 {
		part := samples[quarter*len(samples)/4 : (quarter+1)*len(samples)/4]
		sum := 0.0
		for _, mebibytes := range part {
			sum += mebibytes
		}
		b.ReportMetric(sum/float64(len(part)), fmt.Sprintf("MiB-quarter-%d", quarter+1))
	}
	b.ReportMetric(slices.Max(samples), "MiB-peak")
}
