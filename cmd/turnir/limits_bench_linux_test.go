package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"turnir/internal/sandbox/process"
)

// BenchmarkTenfold gives the CPU time and the peak memory of each job at a usual size, N, and at ten times that.
func BenchmarkTenfold(b *testing.B) {
	const (
		mines   = `printf "name = 'c'\ngame = 'mines'\nbots = [%s]\n[[fields]]\nsize = '9x9'\nmines = 10\ngames = %d" `
		entries = `"$(yes "'random'," | head -$N)" 20 >c.toml`
		played  = mines + entries + "; turnir contest run c.toml; turnir contest publish c"
		game    = "turnir game new g --seats 1 --lang lua; "
		duel    = "turnir game new g --lang lua; "
		ladder  = `printf "game = 'exo'\nladder = true\nbots = ['random', 'greedy', 'wall']" >c.toml; `
	)
	for _, job := range []struct {
		name        string
		usual       int
		before, run string
	}{
		{
			"fields", 1000, "turnir mines gen --size 30x16 --mines 99 --games $N >f",
			"turnir mines judge random --fields f",
		},
		{"openings", 1000, "yes 5566 | head -$N >f", "turnir exo match random greedy --openings f"},
		{"records", 1000, "turnir exo match random greedy --rounds $((N/2)) --record f", "turnir replay f --game $N"},
		{"roster", 500, "(echo name,email; seq -f 'Ana Novak,%g@example.org' $N) >f", "turnir user import f"},
		{
			"files", 90, "turnir kit exo py e; for i in $(seq $N); do seq 5000 >e/$i.txt; done",
			"TURNIR_CACHE=$PWD turnir check exo e",
		},
		{"entrants", 40, mines + entries, "turnir contest run c.toml"},
		{"export", 40, played, "turnir contest export c site"},
		{"verify", 40, played + "; turnir contest export c site", "turnir contest verify site"},
		{"workbook", 500, "", "turnir user import roster.xlsx"},
		{"cases", 90, game + "mkdir c; for i in $(seq $N); do seq 200 >c/$i; done", "turnir match g greedy --cases c"},
		{
			"settings", 20, duel + "seq -f 'key%g = 1' $N >keys; sed -i '/^heaps/r keys' g/game.toml",
			"turnir match g greedy random",
		},
		{
			"languages", 20,
			`for i in $(seq $N); do printf "[l$i]\nextensions = ['.l$i']\nrun = 'sh {main}'\n"; done >l`,
			"TURNIR_LANGUAGES=l turnir exo match greedy random",
		},
		{"positions", 100, "yes 5566 | head -$N >f", "turnir exo analyze --positions f --depth 4 --json"},
		{"ladder", 200, ladder + "turnir contest run c.toml", "turnir contest ladder c --games $N"},
		{
			"season", 3, `printf "game = 'exo'\nseason = 's'\nbots = [%s]" "$(yes "'random'," | head -10)" >base
			for i in $(seq $N); do cp base c$i.toml; turnir contest run c$i.toml; turnir contest publish c$i; done`,
			"turnir season s",
		},
	} {
		b.Run(job.name, func(b *testing.B) {
			for _, n := range []int{job.usual, 10 * job.usual} {
				d := &desk{TB: b, dir: b.TempDir(), env: append(os.Environ(), fmt.Sprint("N=", n))}
				d.write("roster.xlsx", rosterWorkbook(n))
				d.run("sh", "-ec", job.before)
				said, exit := d.shell(job.run, process.Usage{})
				if exit.Code != 0 {
					b.Fatal(said)
				}
				b.ReportMetric(exit.Usage.CPU.Seconds(), fmt.Sprint("s/", n))
				b.ReportMetric(float64(exit.Usage.Memory>>20), fmt.Sprint("MiB/", n))
			}
		})
	}
}

// rosterWorkbook returns an .xlsx roster of so many namesakes.
func rosterWorkbook(people int) string {
	const row = `<row><c t="inlineStr"><is><t>%s</t></is></c><c t="inlineStr"><is><t>%s</t></is></c></row>`
	var rows strings.Builder
	fmt.Fprintf(&rows, row, "name", "email")
	for i := range people {
		fmt.Fprintf(&rows, row, "Ana Novak", fmt.Sprint(i, "@example.org"))
	}
	return workbook("", rows.String())
}
