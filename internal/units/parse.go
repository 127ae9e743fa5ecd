// Package units reads and writes times and amounts of memory as people do.
package units

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// maxDuration keeps the milliseconds of a time within 32 bits, for bots to read.
const maxDuration = 500 * time.Hour

// ParseDuration reads a time such as "50ms", "1.5 s" or "10m".
func ParseDuration(s string) (time.Duration, error) {
	s = strings.NewReplacer(" ", "", "min", "m").Replace(s)
	d, err := time.ParseDuration(s)
	if err != nil || d < 0 {
		return 0, errors.New("write a time with its unit, such as 50ms, 1s or 10m")
	}
	if d > maxDuration {
		return 0, fmt.Errorf("write a time of at most %.0fh", maxDuration.Hours())
	}
	return d, nil
}

// ParseTime is like [ParseDuration], for a time that cannot be zero.
func ParseTime(s string) (time.Duration, error) {
	d, err := ParseDuration(s)
	if err == nil && d < time.Millisecond {
		return 0, errors.New("write a time of at least 1ms")
	}
	return d, err
}

// bytesPerUnit is keyed by a unit in lower case, without its "iB" or "B".
var bytesPerUnit = map[string]float64{"": 1, "k": 1 << 10, "m": 1 << 20, "g": 1 << 30, "t": 1 << 40}

// ParseSize reads an amount of memory such as "256MiB". The rules take 2 GB to
// be 2,048 MiB, so every unit is a power of 1,024.
func ParseSize(s string) (int64, error) {
	number := strings.TrimRightFunc(s, unicode.IsLetter)
	unit := strings.ToLower(s[len(number):])
	unit = strings.TrimSuffix(unit, "b")
	unit = strings.TrimSuffix(unit, "i")
	value, _ := strconv.ParseFloat(strings.TrimSpace(number), 64)
	bytes := value * bytesPerUnit[unit] // zero if the number or the unit is bad
	switch {
	case bytes > 1<<50:
		return 0, errors.New("write a size of at most 1024TiB")
	case bytes >= 1<<20:
		return int64(bytes), nil
	}
	return 0, errors.New("write a size of at least 1MiB with its unit, such as 256MiB or 2GiB")
}
