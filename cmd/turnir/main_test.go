package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"turnir/internal/testkit"
)

// The tests of this package run the real binary, as its users do.
func TestMain(m *testing.M) {
	os.Exit(testkit.RunWithPrograms(m, ".", testkit.TestBot, testkit.Without, "turnir/internal/games/testgame/turnir3"))
}

// A desk is a user's folder, with a temporary folder of its own.
type desk struct {
	testing.TB
	dir     string
	env     []string
	program string // in place of turnir
}

// newDesk lets the test run beside others.
func newDesk(t *testing.T) *desk {
	t.Parallel()
	return quietDesk(t)
}

// quietDesk is for a test whose bots' clocks need the machine to themselves.
func quietDesk(t *testing.T) *desk {
	// GOFLAGS is for building the tests, not the Go kit.
	return &desk{TB: t, dir: t.TempDir(), env: append(os.Environ(), "TMPDIR="+t.TempDir(), "GOFLAGS=")}
}

func (d *desk) path(name string) string { return filepath.Join(d.dir, name) }

func (d *desk) write(name, content string) {
	d.Helper()
	d.check(os.MkdirAll(filepath.Dir(d.path(name)), 0o755))
	d.check(os.WriteFile(d.path(name), []byte(content), 0o755))
}

// read returns nothing for a file that is not there yet.
func (d *desk) read(name string) string {
	content, _ := os.ReadFile(d.path(name))
	return string(content)
}

func (d *desk) check(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desk) mentions(text string, wanted ...string) {
	d.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			d.Errorf("no %q in:\n%.3000s", want, text)
		}
	}
}

// patience is far more than anything waited for takes. Only a failing test uses it up.
const patience = 2 * time.Minute

func (d *desk) await(what string, happened func() bool) {
	d.Helper()
	d.awaitWithin(patience, what, happened)
}

func (d *desk) awaitWithin(limit time.Duration, what string, happened func() bool) {
	d.Helper()
	for began := time.Now(); !happened(); time.Sleep(5 * time.Millisecond) {
		if time.Since(began) > limit {
			d.Fatalf("waited in vain for %s", what)
		}
	}
}

// An output can be read while a program writes it.
type output struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

// A run is one command line.
type run struct {
	desk           *desk
	cmd            *exec.Cmd
	stdout, stderr output
}

func (d *desk) command(program string, args ...string) *run {
	r := &run{desk: d, cmd: exec.CommandContext(d.Context(), program, args...)}
	r.cmd.Dir, r.cmd.Env, r.cmd.Stdout, r.cmd.Stderr = d.dir, d.env, &r.stdout, &r.stderr
	return r
}

func (r *run) start() *run {
	r.desk.Helper()
	r.desk.check(r.cmd.Start())
	return r
}

func (d *desk) start(args ...string) *run {
	return d.command(cmp.Or(d.program, "turnir"), args...).start()
}

// turnir runs a command that must succeed.
func (d *desk) turnir(args ...string) *run {
	d.Helper()
	return d.start(args...).exits(0)
}

func (r *run) exits(status int) *run {
	r.desk.Helper()
	return r.exitsWithin(patience, status)
}

func (r *run) exitsWithin(limit time.Duration, status int) *run {
	r.desk.Helper()
	defer time.AfterFunc(limit, func() { _ = r.cmd.Process.Kill() }).Stop()
	_ = r.cmd.Wait()
	if got := r.cmd.ProcessState.ExitCode(); got != status {
		r.desk.Fatalf("%q: exit status %d, want %d\n%s%s", r.cmd.Args, got, status, &r.stdout, &r.stderr)
	}
	return r
}

// A report is the JSON of either game, spelled out here so that a renamed key fails.
type report struct {
	Seed      string
	Complete  bool
	Distinct  int `json:"distinct_games"`
	Standings []struct {
		Rank, Score int
		Bot, Name   string
		Points      float64
	}
	Games []played
}

type played struct {
	ID, Field, Score   int
	Bot, A, B, Result  string
	Verdict, Detail    string
	CPU                float64 `json:"cpu_ms"`
	Layout             []string
	Transcript, Stderr string
	Players            []struct{ Transcript, Stderr string }
}

func (r *run) report() (rep report) {
	r.desk.Helper()
	r.desk.check(json.Unmarshal([]byte(r.stdout.String()), &rep))
	return rep
}

func (d *desk) records(name string) (games []played) {
	d.Helper()
	for line := range strings.Lines(d.read(name)) {
		games = append(games, played{})
		d.check(json.Unmarshal([]byte(line), &games[len(games)-1]))
	}
	return games
}

// sweep judges a bot on one field that testbot clears in 15 moves, hitting all 3 mines.
func (d *desk) sweep(bot string, flags ...string) played {
	d.Helper()
	d.write("field.txt", "..*..\n.*...\n...*.\n")
	d.turnir(append([]string{"mines", "judge", bot, "--fields", "field.txt", "--record", "sweep.jsonl"}, flags...)...)
	return d.records("sweep.jsonl")[0]
}

// verdicts checks the verdicts of all the games, in order.
func (d *desk) verdicts(games []played, want string) {
	d.Helper()
	var got, details []string
	for _, g := range games {
		got, details = append(got, g.Verdict), append(details, g.Detail)
	}
	if strings.Join(got, " ") != want {
		d.Fatalf("verdicts %q, want %q\n%s", got, want, strings.Join(details, "\n"))
	}
}

func (d *desk) verdict(g played, want string, mentioning ...string) {
	d.Helper()
	d.verdicts([]played{g}, want)
	d.mentions(g.Detail, mentioning...)
}
