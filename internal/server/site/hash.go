package site

import (
	"sync"
	"time"

	"turnir/internal/contest/export"
	"turnir/internal/server/web"
)

const (
	// hashPatience is how long the visitor who first asks for a hash waits for it.
	hashPatience = 2 * time.Second
	// hashRetry is how long a failure to work one out is remembered.
	hashRetry = 10 * time.Second
)

// A resultsHash is that of a contest's export, which is worked out when it is first asked for.
type resultsHash struct {
	mu       sync.Mutex
	running  bool
	value    string
	failedAt time.Time // zero unless the last try has failed
}

// claim reports whether the caller is to work it out, and then to call finish.
func (h *resultsHash) claim() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.running || h.value != "" || time.Since(h.failedAt) < hashRetry {
		return false
	}
	h.running = true
	return true
}

func (h *resultsHash) finish(value string, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.running = false
	h.value = value
	h.failedAt = time.Time{}
	if err != nil {
		h.failedAt = time.Now()
	}
}

func (h *resultsHash) state() (value string, failed bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.value, !h.failedAt.IsZero()
}

// hashOf returns the hash of the results. That of a large contest takes a while, and is empty until then.
func (s *scoreboards) hashOf(r *web.Request, b *scoreboard) (hash string, failed bool) {
	if !b.hash.claim() {
		return b.hash.state()
	}
	c := *r.Contest // the caller may go on to change it
	done := make(chan struct{})
	go func() {
		defer close(done)
		s.hashing.Lock()
		defer s.hashing.Unlock()
		value, err := export.Hash(s.ctx, s.store, &c)
		if err != nil && s.ctx.Err() == nil {
			r.Log.Error("the hash of the results could not be worked out", "contest", c.Name, "error", err)
		}
		b.hash.finish(value, err)
	}()
	select {
	case <-done:
	case <-time.After(hashPatience):
	}
	return b.hash.state()
}
