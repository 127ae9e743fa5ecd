//go:build !linux || !(amd64 || arm64)

package sandbox

import (
	"context"

	"turnir/internal/sandbox/jail"
	"turnir/internal/sandbox/process"
)

func probe() Protections {
	p := Protections{InForce: []jail.Layer{}, Missing: map[jail.Layer]string{}}
	for _, layer := range jail.Layers() {
		p.Missing[layer] = "it needs Linux on x86-64 or ARM64"
	}
	return p
}

func confine(_ context.Context, spec process.Spec, _ jail.Policy, limit process.Usage) (*Guest, error) {
	return StartUnconfined(spec, limit)
}
