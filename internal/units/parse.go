// Package units reads and writes times and amounts of memory as people do.
package units

import (
	"errors"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// longest keeps the milliseconds of a time within 32 bits, for bots to read.
const longest = 500 * time.Hour

// ParseDuration reads a time such as "50ms", "1.5 s" or "10m".
func ParseDuration(s string) (time.Duration, error) {
	d, err := time.ParseDuration(strings.NewReplacer(" ", "", "min", "m").Replace(s))
	if err != nil || d < 0 || d > longest {
		return 0, errors.New("write a time with its unit, such as 50ms, 1s or 10m")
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

// ParseSize reads an amount of memory such as "256MiB". The rules take 2 GB to
// be 2,048 MiB, so every unit is a power of 1,024.
func ParseSize(s string) (int64, error) {
	number := strings.TrimRightFunc(s, unicode.IsLetter)
	unit := strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(s[len(number):]), "b"), "i")
	scale := map[string]float64{"": 1, "k": 1 << 10, "m": 1 << 20, "g": 1 << 30, "t": 1 << 40}[unit]
	value, _ := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if bytes := value * scale; 1<<20 <= bytes && bytes <= 1<<50 {
		return int64(bytes), nil
	}
	return 0, errors.New("write a size of at least 1MiB with its unit, such as 256MiB or 2GiB")
}
