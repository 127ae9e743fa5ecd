package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"turnir/internal/testkit"
)

func TestJourneysInABrowser(t *testing.T) {
	testkit.Need(t, "chromium", "node", "python3")
	modules, _ := filepath.Abs("../../.ci/node_modules")
	script, _ := filepath.Abs("testdata/browser/journeys.cjs")
	testkit.NeedToRun(t, "Playwright (npm ci --prefix .ci)", "test", "-d", modules+"/playwright-core")
	chromium, _ := exec.LookPath("chromium")

	d := quietDesk(t) // the champion gets only idle time
	d.env = append(d.env, "NODE_PATH="+modules)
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
	d.command("node", script, chromium, d.guest(service).site, d.addOrganiser()).start().exitsWithin(3*patience, 0)
}
