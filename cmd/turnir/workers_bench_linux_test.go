package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"turnir/internal/testkit"
)

// BenchmarkEightWorkers measures what eight workers cost a PostgreSQL server apart from their games:
// first with nothing to play, and then with 10,000 games queued and a long one in each of their 16 slots.
// It counts work and CPU time, and not the wall clock, so that a busy machine does not spoil it.
func BenchmarkEightWorkers(b *testing.B) {
	const workers, jobs = 8, 2
	testkit.NeedLanguage(b, "py")
	url, _ := testkit.Postgres(b)
	env := append(os.Environ(), "TURNIR_DB="+url, "TMPDIR="+b.TempDir())
	d := &desk{TB: b, dir: b.TempDir(), env: env}
	conn := testkit.Must(pgx.Connect(b.Context(), url))
	defer conn.Close(b.Context())
	server := postgresProbe{b: b, conn: conn}
	b.ReportMetric(server.measure().cpuMillis, "alone-cpu-ms/s")

	for range workers {
		worker := d.start("worker", fmt.Sprint("--jobs=", jobs), "--trust")
		d.await("a worker", func() bool { return strings.Contains(worker.stderr.String(), "waiting for games") })
		defer worker.wait()
		defer worker.cmd.Process.Signal(os.Interrupt) //nolint:errcheck // it fails only if the worker has ended
	}
	server.measure().report(b, "idle")

	d.write("entries/sleeper.py", "import time\ntime.sleep(3600)\n")
	d.write("cup.toml", "game = 'mines'\ncpu = '1h'\nentries = 'entries'\n"+
		"[[fields]]\nsize = '5x5'\nmines = 3\ngames = 10000\n")
	// This run lacks Python, so it only schedules.
	organiser := d.command("turnir", "contest", "run", "cup.toml")
	organiser.cmd.Env = append(organiser.cmd.Env, "PATH="+d.dir)
	organiser.start()
	d.await("the schedule", func() bool { return server.count("SELECT COUNT(*) FROM games") == 10_000 })
	d.check(organiser.cmd.Process.Signal(os.Interrupt))
	organiser.wait()
	d.await("a game in each slot", func() bool {
		return server.count("SELECT COUNT(*) FROM river_job WHERE state = 'running'") == workers*jobs
	})
	testkit.Must(conn.Exec(b.Context(), "VACUUM ANALYZE")) // or autovacuum would do it during the measurement
	server.measure().report(b, "busy")
	b.ReportMetric(server.count("SELECT numbackends - 1 FROM pg_stat_database WHERE datname = 'postgres'"), "conns")
}

// A postgresProbe reads the counters of a server on this machine.
type postgresProbe struct {
	b    *testing.B
	conn *pgx.Conn
}

// A serverLoad is a set of a server's totals, or their growth in a second.
type serverLoad struct{ transactions, rows, cpuMillis float64 }

func (l serverLoad) report(b *testing.B, phase string) {
	b.ReportMetric(l.transactions, phase+"-tx/s")
	b.ReportMetric(l.rows, phase+"-rows/s")
	b.ReportMetric(l.cpuMillis, phase+"-cpu-ms/s")
}

func (p postgresProbe) count(query string) float64 {
	var n int64
	if err := p.conn.QueryRow(p.b.Context(), query).Scan(&n); err != nil {
		p.b.Fatal(err)
	}
	return float64(n)
}

func (p postgresProbe) totals() serverLoad {
	const (
		ofDatabase = " FROM pg_stat_database WHERE datname = 'postgres'"
		// Fields of proc_pid_stat(5). From 14 to 17 are a process's ticks, and those of its children that have ended.
		parentField, firstTicksField, lastTicksField = 4, 14, 17
		millisPerTick                                = 10
	)
	postmaster := statField(int(p.conn.PgConn().PID()), parentField)
	ticks := descendantsTicks(postmaster)
	for field := firstTicksField; field <= lastTicksField; field++ {
		ticks += statField(postmaster, field)
	}
	return serverLoad{
		transactions: p.count("SELECT xact_commit + xact_rollback" + ofDatabase),
		rows:         p.count("SELECT tup_returned" + ofDatabase),
		cpuMillis:    float64(ticks * millisPerTick),
	}
}

// measure returns the server's load in a second, as a mean over a minute.
func (p postgresProbe) measure() serverLoad {
	time.Sleep(12 * time.Second) // the server's counters lag by up to 10 s
	before := p.totals()
	began := time.Now()
	time.Sleep(time.Minute)
	after := p.totals()
	seconds := time.Since(began).Seconds()
	return serverLoad{
		transactions: (after.transactions - before.transactions) / seconds,
		rows:         (after.rows - before.rows) / seconds,
		cpuMillis:    (after.cpuMillis - before.cpuMillis) / seconds,
	}
}
