//go:build !linux || !(amd64 || arm64)

package sandbox

import (
	"context"

	"turnir/internal/sandbox/process"
)

func probe() Protections {
	p := Protections{InForce: []Layer{}, Missing: map[Layer]string{}}
	for _, layer := range Layers() {
		p.Missing[layer] = "it needs Linux on x86-64 or ARM64"
	}
	return p
}

func confine(_ context.Context, spec process.Spec, _ Policy, limit process.Usage) (*Guest, error) {
	return StartUnconfined(spec, limit)
}
