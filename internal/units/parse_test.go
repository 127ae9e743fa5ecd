package units_test

import (
	"fmt"
	"testing"
	"time"

	"turnir/internal/units"
)

func TestParseSize(t *testing.T) {
	for s, want := range map[string]int64{
		"2GiB": 2048 << 20, "2 GB": 2048 << 20, "256m": 256 << 20, "1.5g": 1536 << 20, "268435456": 256 << 20,
		"256": 0, "": 0, "lots": 0, "-1GiB": 0, "2XB": 0, "1e30GiB": 0, "NaN": 0,
	} {
		if got, err := units.ParseSize(s); got != want || (err == nil) != (want > 0) {
			t.Errorf("ParseSize(%q) = %d, %v; want %d", s, got, err, want)
		}
	}
}

func TestParseDuration(t *testing.T) {
	for s, want := range map[string]time.Duration{
		"50ms": 50 * time.Millisecond, "10 min": 10 * time.Minute,
		"5": 0, "-1s": 0, "9999h": 0,
	} {
		if got, err := units.ParseDuration(s); got != want || (err == nil) != (want > 0) {
			t.Errorf("ParseDuration(%q) = %v, %v; want %v", s, got, err, want)
		}
	}
}

func TestTooMuchIsRefusedWithTheLimit(t *testing.T) {
	_, err := units.ParseDuration("501h")
	if got, want := fmt.Sprint(err), "write a time of at most 500h"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	_, err = units.ParseSize("1025TiB")
	if got, want := fmt.Sprint(err), "write a size of at most 1024TiB"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
