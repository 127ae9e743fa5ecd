package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"
)

// slowContest is the file of a contest whose every game sleeps, after it has added a line to the file "pids".
func slowContest(name string, games int, sleep string) string {
	return fmt.Sprintf(`name = '%s'
game = 'mines'
bots = ['testbot hello:note=pids hello:sleep=%s']
[[fields]]
size = '5x5'
mines = 3
games = %d
`, name, sleep, games)
}

// isComplete reports whether a contest exists and has all its results.
func (d *desk) isComplete(contest string) bool {
	var status struct{ Complete bool }
	printed := d.start("contest", "status", contest, "--json").wait()
	return json.Unmarshal([]byte(printed), &status) == nil && status.Complete
}

func TestAKilledWorkersGameIsReplayedWithin30Seconds(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(d *desk) {
		d.write("cup.toml", slowContest("cup", 1, "5m"))
		killed := d.start("contest", "run", "cup.toml")
		d.awaitNoted(1)
		// A worker that joined after the kill would see that the process is gone, and take over at once.
		survivor := d.start("contest", "run", "cup.toml")
		d.await("the second worker", func() bool {
			var status struct{ Workers []any }
			d.check(json.Unmarshal([]byte(d.turnir("contest", "status", "--json").stdout.String()), &status))
			return len(status.Workers) == 2
		})

		d.check(killed.cmd.Process.Kill())
		killedAt := time.Now()
		killed.wait()
		d.awaitNoted(2)
		took := time.Since(killedAt).Round(time.Second / 10)
		d.Logf("the game was started again after %v", took)
		if took > 30*time.Second {
			d.Errorf("got %v, want 30s at most", took)
		}
		d.check(survivor.cmd.Process.Kill())
		survivor.wait()
	})
}

func TestASmallContestOnTheSiteDoesNotWaitForALargeRun(t *testing.T) {
	d := newDesk(t)
	server, service := d.serve("--jobs=1")
	d.await("the site's worker", func() bool { return strings.Contains(server.stderr.String(), "waiting for games") })
	d.write("large.toml", slowContest("large", 2000, "200ms"))
	large := d.start("contest", "run", "large.toml") // the site gives way to it
	d.awaitNoted(3)

	organiser := d.organiser(service)
	organiser.do("/organise/new", "name=small&game=exo")
	organiser.do("/contests/small/bots", "bot=greedy")
	organiser.do("/contests/small/bots", "bot=random")
	organiser.do("/contests/small/run", "")
	organiser.awaitPage("/contests/small", "All 2 games played")
	d.mentions(large.stderr.String(), "playing small")
	if d.isComplete("large") {
		t.Error("the large contest is complete, want it still in play")
	}
	d.check(large.cmd.Process.Kill())
	large.wait()
}

func TestARunPlaysOnlyItsOwnContestAndEnds(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(d *desk) {
		d.write("large.toml", slowContest("large", 100, "5m"))
		large := d.start("contest", "run", "large.toml", "--jobs=1")
		d.awaitNoted(1)
		d.check(large.cmd.Process.Kill())
		large.wait()

		d.write("small.toml", "game = 'exo'\nbots = ['greedy', 'random']")
		d.turnir("contest", "run", "small.toml")
		if !d.isComplete("small") {
			d.Error("the small contest is not complete after its run")
		}
		if got := len(d.noted()); got != 1 {
			d.Errorf("got %d launches in the large contest, want only the 1 of its own run", got)
		}
	})
}
