package units

import (
	"fmt"
	"time"
)

// Duration returns d to about three digits: "4.2 ms", "1 s", "10 min".
func Duration(d time.Duration) string {
	switch {
	case d < time.Second:
		return threeDigits(d.Seconds()*1000, "ms")
	case d < 2*time.Minute:
		return threeDigits(d.Seconds(), "s")
	case d < 2*time.Hour:
		return threeDigits(d.Minutes(), "min")
	}
	return threeDigits(d.Hours(), "h")
}

// Size returns an amount of memory: "256 MiB".
func Size(bytes int64) string {
	names := []string{"KiB", "MiB", "GiB", "TiB"}
	value := float64(bytes) / 1024
	unit := 0
	for value >= 1024 && unit < len(names)-1 {
		value /= 1024
		unit++
	}
	return threeDigits(value, names[unit])
}

func threeDigits(value float64, unit string) string {
	if value >= 100 {
		return fmt.Sprintf("%.0f %s", value, unit)
	}
	return fmt.Sprintf("%.3g %s", value, unit)
}
