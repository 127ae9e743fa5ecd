//go:build amd64 || arm64

package jail

import (
	"time"

	"turnir/internal/sandbox/process"
)

// A Plan is all that the shim is told.
type Plan struct {
	process.Spec // with no Path, the shim exits once it is confined
	Policy
	Layers   []Layer
	Core     int
	CPU      time.Duration
	Stack    int64
	DropRoot bool
}

// A Report is a message from the shim.
type Report struct {
	Layer   Layer // the layer that failed, if one did
	Failure string
	Carries string // what the attached descriptor is, if there is one
	Self    uint32 // with CarriesRefusals, the shim's process id as it sees it
}

func (r *Report) Error() string { return r.Failure }

// What a report can carry.
const (
	CarriesRefusals = "refusals" // the seccomp listener
	CarriesEndpoint = "endpoint" // the listening socket
)
