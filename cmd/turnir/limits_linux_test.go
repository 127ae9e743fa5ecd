package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"turnir/internal/sandbox/process"
	"turnir/internal/testkit"
)

// Many of these inputs have no end, so only a reader that stops at its limit keeps under the cap.
func TestInputPastALimitIsRefusedUnderACap(t *testing.T) {
	d := newDesk(t)
	ceiling := process.Usage{CPU: 20 * time.Second, Memory: 512 << 20} // with room for the race detector
	const mines = "game = 'mines'\n[[fields]]\nsize = '5x5'\nmines = 5\ngames = "
	d.write("fields.toml", mines+"100001")
	d.write("games.toml", "bots = ["+strings.Repeat("'random',", 21)+"]\n"+mines+"100000")
	d.write("bots.toml", "game = 'exo'\nbots = ["+strings.Repeat("'random',", 1001)+"]")
	d.write("rounds.toml", "game = 'exo'\nrounds = 10001")
	d.write("nested.toml", "bots = "+strings.Repeat("[", 60_000))
	d.write("bomb.zip", zeros(1, 64<<20))
	d.write("many.zip", zeros(1001, 0))
	for line, want := range map[string]string{
		`yes . | tr -d '\n' | turnir mines judge greedy --fields -`:       "the line is longer than 64 KiB",
		`yes . | tr -d '\n' | turnir exo solve`:                           "the line is longer than 64 KiB",
		`yes . | tr -d '\n' | turnir replay -`:                            "the line is longer than 16 MiB",
		`yes ..... | turnir mines judge greedy --fields -`:                "more than 1000 rows",
		`yes ..... | turnir mines analyze -`:                              "more than 1000 rows",
		`yes 55 | turnir exo match greedy random --openings -`:            "1000000 openings",
		`(echo name; yes Ana) | turnir user import -`:                     "larger than 4 MiB",
		`(echo name; seq 10001) | turnir user import -`:                   "10000 people",
		`turnir contest run /dev/zero`:                                    "larger than 64 KiB",
		`turnir contest run nested.toml`:                                  "nested more than",
		`turnir contest run fields.toml`:                                  "from 1 to 100000",
		`turnir contest run games.toml`:                                   "2000000 games",
		`turnir contest run bots.toml`:                                    "1000 bots",
		`turnir contest run rounds.toml`:                                  "from 1 to 10000",
		`turnir mines gen --size 1000x1000 --mines 1`:                     "1000 cells",
		`turnir check exo bomb.zip`:                                       "larger than 32 MiB",
		`turnir check exo many.zip`:                                       "more than 1000 files",
		`truncate -s 1T huge.py; turnir check exo huge.py`:                "larger than 32 MiB",
		`mkdir x; truncate -s 1T x/contest.json; turnir contest verify x`: "larger than 512 MiB",
	} {
		said, exit := d.shell(line, ceiling)
		if exit.Code == 0 || exit.Signal != "" || !strings.Contains(said, want) {
			t.Errorf("%s: %+v, want %q in:\n%.500s", line, exit, want, said)
		}
	}
}

func TestTheSiteRefusesWhatIsTooLarge(t *testing.T) {
	d := newDesk(t)
	_, service := d.serve("--trust")
	mojca, stranger := d.organiser(service), d.guest(service)
	mojca.do("/organise/new", "name=cup&"+smallMines)
	const tooLarge = http.StatusRequestEntityTooLarge
	stranger.expect(stranger.post("/sign-in", "name="+strings.Repeat("x", 64<<10)), tooLarge, "larger than 64 KiB")
	mojca.expect(mojca.post("/organise/new", "name="+strings.Repeat("x", 6<<20)), tooLarge, "larger than 6 MiB")
	huge := strings.Repeat("x", 32<<20+64<<10)
	mojca.expect(mojca.upload("/contests/cup/entry", huge), tooLarge, "larger than 32 MiB")
}

// shell runs a line, and ends it if it passes the limit.
func (d *desk) shell(line string, limit process.Usage) (said string, _ process.Exit) {
	spec := process.Spec{Path: "/bin/sh", Args: []string{"sh", "-c", "exec 2>&1; " + line}, Dir: d.dir, Env: d.env}
	p, err := process.Start(spec, limit)
	d.check(err)
	output, _ := io.ReadAll(p.Stdout)
	<-p.Done()
	return string(output), p.Close()
}

// BenchmarkTenfold gives the CPU time and the peak memory of each job at a usual size, N, and at ten times that.
func BenchmarkTenfold(b *testing.B) {
	const (
		mines   = `printf "name = 'c'\ngame = 'mines'\nbots = [%s]\n[[fields]]\nsize = '9x9'\nmines = 10\ngames = %d" `
		entries = `"$(yes "'random'," | head -$N)" 20 >c.toml`
		played  = mines + entries + "; turnir contest run c.toml; turnir contest publish c"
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
	} {
		b.Run(job.name, func(b *testing.B) {
			for _, n := range []int{job.usual, 10 * job.usual} {
				d := &desk{TB: b, dir: b.TempDir(), env: append(os.Environ(), fmt.Sprint("N=", n))}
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

// zeros returns a zip of so many files, each of that size.
func zeros(files, size int) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for i := range files {
		_, _ = testkit.Must(archive.Create(fmt.Sprint(i))).Write(make([]byte, size))
	}
	_ = archive.Close()
	return packed.String()
}
