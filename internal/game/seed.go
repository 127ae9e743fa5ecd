package game

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"math/big"
	"strconv"
)

const seedBits = 128

// A Seed decides everything that is random in a run. It is a whole number
// below 2^128, in decimal with no leading zeros.
type Seed string

// DrawSeed returns a seed that nobody can guess or search for.
func DrawSeed() Seed {
	var b [seedBits / 8]byte
	rand.Read(b[:])
	return Seed(new(big.Int).SetBytes(b[:]).String())
}

// ParseSeed reads a seed.
func ParseSeed(s string) (Seed, error) {
	n, ok := new(big.Int).SetString(s, 10)
	if !ok || n.Sign() < 0 || n.BitLen() > seedBits {
		return "", errors.New("a seed is a whole number from 0 to 2^128-1, such as 7")
	}
	return Seed(n.String()), nil
}

// Stream returns the seed's random numbers for one purpose. No stream tells
// anything about another, or about the seed.
func (s Seed) Stream(purpose string) *Stream {
	return &Stream{prefix: []byte("turnir/" + string(s) + "/" + purpose + "/")}
}

// A Stream is SHA-256 in counter mode: the hashes of "turnir/SEED/PURPOSE/0",
// ".../1" and so on, read as big-endian 32-bit words. Published results depend
// on it, so it can never change; and anyone can redo it in a few lines of any
// language, which is why it does not use math/rand.
type Stream struct {
	prefix []byte
	blocks int64
	block  [sha256.Size]byte
	unread []byte
}

func (s *Stream) word() uint64 {
	if len(s.unread) == 0 {
		var buf [128]byte
		s.block = sha256.Sum256(strconv.AppendInt(append(buf[:0], s.prefix...), s.blocks, 10))
		s.blocks++
		s.unread = s.block[:]
	}
	w := binary.BigEndian.Uint32(s.unread)
	s.unread = s.unread[4:]
	return uint64(w)
}

// Below returns a uniform number from 0 to n-1.
func (s *Stream) Below(n int) int {
	// Words past the last whole multiple of n would favour small results.
	limit := 1<<32 - 1<<32%uint64(n)
	for {
		if w := s.word(); w < limit {
			return int(w % uint64(n))
		}
	}
}

// Choose moves a uniform choice of n items, in uniform order, to the front of
// items and returns them.
func Choose[T any](s *Stream, items []T, n int) []T {
	for i := range n {
		j := i + s.Below(len(items)-i)
		items[i], items[j] = items[j], items[i]
	}
	return items[:n]
}
