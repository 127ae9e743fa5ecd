// Package checkpoint keeps the state of a long training run in a file.
package checkpoint

import (
	"bufio"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// Load returns the state in a file, or what fresh makes if there is no file.
func Load[State any](path string, fresh func() *State) (*State, error) {
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fresh(), nil
	} else if err != nil {
		return nil, err
	}
	defer f.Close()
	state := new(State)
	if err := gob.NewDecoder(bufio.NewReader(f)).Decode(state); err != nil {
		return nil, fmt.Errorf("%s is not a checkpoint: %w", path, err)
	}
	return state, nil
}

// Save leaves the old checkpoint in place until the new one is whole.
func Save(path string, state any) error {
	f, err := os.Create(path + ".new")
	if err != nil {
		return err
	}
	if err := errors.Join(gob.NewEncoder(f).Encode(state), f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}
