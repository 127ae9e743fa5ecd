//go:build !linux

package cores

import "context"

func claim(context.Context, func(string)) (core int, release func(), _ error) {
	return None, func() {}, nil
}

func quota(fallback int) int         { return fallback }
func physicalCores(fallback int) int { return fallback }
