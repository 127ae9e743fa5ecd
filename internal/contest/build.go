package contest

import (
	"context"
	"crypto/sha256"
	"fmt"

	"turnir/internal/entry"
	"turnir/internal/entry/build"
	"turnir/internal/game"
	"turnir/internal/sandbox"
	"turnir/internal/store"
	"turnir/internal/text"
)

// CanRunEntries says why other people's code must not run here, if it must not.
func CanRunEntries(trust bool) error {
	if trust || sandbox.Probe().Confines() {
		return nil
	}
	return fmt.Errorf("%s. To run other people's code here even so, add --trust", sandbox.Probe().Notice())
}

// ThisMachine is the need of a command line that was named here.
func ThisMachine() string { return fmt.Sprintf("machine-%.4x", sha256.Sum256([]byte(game.Machine()))) }

// Admits returns an error if the rules shut an entry out.
func (c *Contest) Admits(e store.Entry) error {
	if e.Need == string(entry.SOAP) {
		return game.AdmitCallers(c.Rules)
	}
	return nil
}

// Build builds an entry from its stored source. The store has only sources, so each step of an
// inspection and each worker calls this. A machine caches its builds.
func (c *Contest) Build(ctx context.Context, v store.View, e store.Entry, notify func(string)) (*build.Program, error) {
	source, err := v.Source(ctx, c.ID, e.Label, e.Version)
	if err != nil {
		return nil, err
	}
	sent, err := entry.Unpack("source.zip", source)
	if err != nil {
		return nil, err
	}
	detected, err := entry.Detect(sent, c.Game, c.Games)
	if err != nil { // an earlier release accepted it by guessing what it was
		return nil, &build.Failure{Log: text.Printable(err.Error())}
	}
	return build.Builder{Notify: notify}.Build(ctx, detected)
}
