//go:build !linux

package process

import "math"

// Inherited returns no limits, as only those of Linux are looked at.
func Inherited() Caps { return Caps{math.MaxInt64, math.MaxInt64, math.MaxInt64} }
