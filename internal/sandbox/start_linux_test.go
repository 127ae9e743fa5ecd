//go:build amd64 || arm64

package sandbox

import (
	"os/exec"
	"testing"
	"time"

	"turnir/internal/sandbox/jail"
	"turnir/internal/sandbox/process"
)

// linesPerLaunch is how many round trips the benchmark times after each launch.
const linesPerLaunch = 1000

// echoTimes add up the launches, each to a first echoed line, and the round trips after them.
type echoTimes struct {
	launch, roundTrips time.Duration
}

func (e *echoTimes) measure(b *testing.B, start func() (*Guest, error)) {
	began := time.Now()
	guest, err := start()
	if err != nil {
		b.Fatal(err)
	}
	defer guest.discard()
	line := []byte("\n")
	echo := func() {
		if _, err := guest.Stdin.Write(line); err != nil {
			b.Fatal(err)
		}
		if _, err := guest.Stdout.Read(line); err != nil {
			b.Fatal(err)
		}
	}
	echo()
	e.launch += time.Since(began)

	began = time.Now()
	for range linesPerLaunch {
		echo()
	}
	e.roundTrips += time.Since(began)
}

// BenchmarkConfinement runs cat free and confined in turn.
func BenchmarkConfinement(b *testing.B) {
	cat, err := exec.LookPath("cat")
	if err != nil {
		b.Fatal(err)
	}
	spec := process.Spec{Path: cat, Args: []string{"cat"}, Dir: "/"}
	var free, confined echoTimes
	for b.Loop() {
		free.measure(b, func() (*Guest, error) { return StartUnconfined(spec, process.Usage{}) })
		confined.measure(b, func() (*Guest, error) { return Start(b.Context(), spec, jail.Policy{}, process.Usage{}) })
	}
	lines := float64(b.N * linesPerLaunch)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric((confined.launch-free.launch).Seconds()*1e3/float64(b.N), "ms-added/launch")
	b.ReportMetric(free.roundTrips.Seconds()*1e6/lines, "µs/free-line")
	b.ReportMetric(confined.roundTrips.Seconds()*1e6/lines, "µs/confined-line")
}
