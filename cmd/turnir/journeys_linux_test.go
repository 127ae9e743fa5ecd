package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"turnir/internal/testkit"
)

// browserDesk also returns what runs a script of testdata/browser.
func browserDesk(t *testing.T) (_ *desk, browse func(script string, args ...string)) {
	testkit.Need(t, "chromium", "node", "python3")
	modules, _ := filepath.Abs("../../.ci/node_modules")
	scripts, _ := filepath.Abs("testdata/browser")
	testkit.NeedToRun(t, "Playwright (npm ci --prefix .ci)", "test", "-d", modules+"/playwright-core")
	chromium, _ := exec.LookPath("chromium")

	d := quietDesk(t) // the champion gets only idle time
	d.env = append(d.env, "NODE_PATH="+modules)
	return d, func(script string, args ...string) {
		args = append([]string{filepath.Join(scripts, script), chromium}, args...)
		d.command("node", args...).start().exitsWithin(3*patience, 0)
	}
}

func TestBoardsInABrowser(t *testing.T) {
	d, browse := browserDesk(t)
	_, service := d.serve()
	browse("boards.cjs", d.guest(service).site)
}

func TestJourneysInABrowser(t *testing.T) {
	d, browse := browserDesk(t)
	d.write("old.toml", "game = 'exo'\nbots = ['first=testbot', 'greedy']")
	d.turnir("contest", "run", "old.toml")
	// This ladder rests after three games of each version, and so leaves the champion its time.
	d.write("echo/game.toml", "name = 'echo'\nseats = 1\nmove_time = '20s'\n"+higherIsBetter)
	d.write("echo/referee.py", strings.ReplaceAll(echoReferee, "SEATS", "1"))
	d.write("echo/bots/three_with_a_rather_long_name.py", sayer("3"))
	for _, factor := range []string{"1", "2", "3"} {
		d.write("echo/cases/"+factor+".txt", factor)
	}
	d.write("secret/a.txt", "1000")
	d.write("weak.py", sayer("1"))
	d.write("strong.py", sayer("8"))
	d.write("steps.toml", "game = './echo'\ncases = 'secret'\nbots = ['three_with_a_rather_long_name']\nladder = true")
	d.turnir("contest", "run", "steps.toml")
	_, service := d.serve("--guests")
	browse("journeys.cjs", d.guest(service).site, d.addOrganiser())
}
