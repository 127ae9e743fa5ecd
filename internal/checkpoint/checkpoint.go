// Package checkpoint keeps the state of a long training run in a file. The format is gob, which
// matches fields by name: a field that is renamed is silently lost from older checkpoints.
package checkpoint

import (
	"bufio"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// Load returns the state in a file, or the result of newState if there is no file.
func Load[State any](path string, newState func() *State) (*State, error) {
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return newState(), nil
	}
	if err != nil {
		return nil, err
	}
	defer f.Close()
	state := new(State)
	decoder := gob.NewDecoder(bufio.NewReader(f))
	if err := decoder.Decode(state); err != nil {
		return nil, fmt.Errorf("%s is not a checkpoint: %w", path, err)
	}
	return state, nil
}

// Save writes the state to a file. The old checkpoint stays in place until the new one is complete.
func Save(path string, state any) error {
	f, err := os.Create(path + ".new")
	if err != nil {
		return err
	}
	encodeErr := gob.NewEncoder(f).Encode(state)
	syncErr := f.Sync()
	closeErr := f.Close()
	if err := errors.Join(encodeErr, syncErr, closeErr); err != nil {
		_ = os.Remove(f.Name()) // it may be what has filled the disk
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	return os.Rename(f.Name(), path)
}
