package solve

import (
	"errors"
	"unsafe"

	"turnir/internal/checkpoint"
	"turnir/internal/games/exo"
)

// A savedTable is a table's memory as it is, so only the same program can read it.
type savedTable struct {
	Rules         Rules
	Pieces        [2]exo.Bitboard
	Tags, Entries []byte
}

// Save writes all that the solver has proven to a file.
func (s *Solver) Save(path string) error {
	tags, entries := s.prover.memory()
	return checkpoint.Save(path, savedTable{s.root.Rules, s.root.pieces, tags, entries})
}

// Resume reads what a solver of the same position and memory has saved, if there is such a file.
// Call [Solver.UseThreads] first, on both.
func (s *Solver) Resume(path string) error {
	saved, err := checkpoint.Load(path, func() *savedTable { return nil })
	if saved == nil {
		return err
	}
	tags, entries := s.prover.memory()
	sameSize := len(tags) == len(saved.Tags) && len(entries) == len(saved.Entries)
	if saved.Rules != s.root.Rules || saved.Pieces != s.root.pieces || !sameSize {
		return errors.New(path + " is the table of another position, or has another size")
	}
	copy(tags, saved.Tags)
	copy(entries, saved.Entries)
	return nil
}

func (s *searcher[S]) memory() (tags, entries []byte) {
	return bytesOf(s.table.tags), bytesOf(s.table.entries)
}

func bytesOf[T any](items []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&items[0])), len(items)*int(unsafe.Sizeof(items[0])))
}
