// Package process runs a program, with everything that it starts, as one thing
// that can be measured, limited, suspended and ended.
//
// On Unix the program is the child of a keeper, a copy of this binary that does
// nothing else:
//
//	arena ── keeper ── program ── its children
//
// The keeper holds a pipe from the arena. When the pipe closes, which it does
// even if the arena is killed, the keeper kills the program. On Linux orphans
// are handed to the keeper rather than to init, so a daemon that the program
// starts is still counted and still ended. A keeper runs one program at a time
// and is reused, because starting one costs more than a short game does.
// The program's own pipes lead straight to the arena.
//
// On Windows a job object does the keeper's work.
//
// Limits are enforced by measuring often, not by refusing allocations: runtimes
// and sanitizers map far more than they touch, and would not start under a cap.
//
// This package does not confine; package sandbox does.
package process
