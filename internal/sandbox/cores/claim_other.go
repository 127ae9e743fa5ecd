//go:build !linux

package cores

import "context"

func claim(context.Context, func(string)) (core int, release func(), _ error) {
	return None, func() {}, nil
}

func quota(otherwise int) int         { return otherwise }
func physicalCores(otherwise int) int { return otherwise }
