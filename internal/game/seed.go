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

// Rand returns the seed's random numbers for one purpose. No stream tells
// anything about another, or about the seed.
func (s Seed) Rand(purpose string) *Rand {
	return &Rand{prefix: []byte("turnir/" + string(s) + "/" + purpose + "/")}
}

// A Rand is SHA-256 in counter mode: the hashes of "turnir/SEED/PURPOSE/0",
// ".../1" and so on, read as big-endian 32-bit words. Published results depend
// on it, so it can never change; and anyone can redo it in a few lines of any
// language, which is why it does not use math/rand.
type Rand struct {
	prefix []byte
	blocks int64
	block  [sha256.Size]byte
	unread []byte
}

func (r *Rand) word() uint64 {
	if len(r.unread) == 0 {
		var buf [128]byte
		r.block = sha256.Sum256(strconv.AppendInt(append(buf[:0], r.prefix...), r.blocks, 10))
		r.blocks++
		r.unread = r.block[:]
	}
	w := binary.BigEndian.Uint32(r.unread)
	r.unread = r.unread[4:]
	return uint64(w)
}

// Below returns a uniform number from 0 to n-1.
func (r *Rand) Below(n int) int {
	// Words past the last whole multiple of n would favour small results.
	limit := 1<<32 - (1<<32)%uint64(n)
	for {
		if w := r.word(); w < limit {
			return int(w % uint64(n))
		}
	}
}

// Choose moves a uniform choice of n items, in uniform order, to the front of
// items and returns them.
func Choose[T any](r *Rand, items []T, n int) []T {
	for i := range n {
		j := i + r.Below(len(items)-i)
		items[i], items[j] = items[j], items[i]
	}
	return items[:n]
}
