package process

import "math"

// Caps are the machine's and the user's own limits, in bytes, which every program that we
// start is under too. No limit is the largest number.
type Caps struct {
	Addresses int64 // ulimit -v or -d
	Stack     int64 // ulimit -s, as far as it cannot be raised
	RAM       int64
}

// usualStack is far more than any system gives by default.
const usualStack = 64 << 20

// StackFor returns the stack for a program that has a limit on its memory, or 0 for none.
// That is the whole limit, where the machine can afford it: each thread reserves as many
// addresses, and Linux refuses to reserve more at once than it has memory.
func (c Caps) StackFor(memory int64) int64 {
	if c.Addresses < math.MaxInt64 {
		return usualStack
	}
	return max(min(memory, c.RAM/2), usualStack)
}
