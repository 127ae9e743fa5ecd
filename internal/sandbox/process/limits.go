package process

import "math"

// SystemLimits are the machine's and the user's own limits, in bytes, which every program that we
// start inherits. math.MaxInt64 means no limit.
type SystemLimits struct {
	Addresses int64 // ulimit -v or -d
	Stack     int64 // ulimit -s, the hard limit
	RAM       int64
}

// minStack is far more than any system gives by default.
const minStack = 64 << 20

// StackFor returns the stack size for a program with a memory limit, which is 0 if it has none.
// The stack gets the whole limit, where the machine can afford it: each thread reserves as many
// addresses, and Linux refuses to reserve more at once than it has memory.
func (l SystemLimits) StackFor(memory int64) int64 {
	if l.Addresses < math.MaxInt64 {
		return minStack
	}
	return max(min(memory, l.RAM/2), minStack)
}
