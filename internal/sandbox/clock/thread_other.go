//go:build !linux && !darwin && !freebsd

package clock

// Thread is nil, as this system has no exact clock for a thread.
var Thread Runner
