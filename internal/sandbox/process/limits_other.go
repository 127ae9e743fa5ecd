//go:build !linux

package process

import "math"

// Inherited returns no limits, as only those of Linux are looked at.
func Inherited() SystemLimits {
	return SystemLimits{Addresses: math.MaxInt64, Stack: math.MaxInt64, RAM: math.MaxInt64}
}
