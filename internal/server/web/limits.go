package web

import (
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"golang.org/x/time/rate"

	lru "github.com/hashicorp/golang-lru/v2"

	"turnir/internal/units"
)

// A Limiter allows each key a burst, and then one more at intervals. One that
// goes by address must have room for a hall of a few hundred people behind one.
type Limiter struct {
	what    string
	burst   int
	every   time.Duration
	buckets *lru.Cache[string, *rate.Limiter]
}

// NewLimiter takes what is limited in words to follow "too many".
func NewLimiter(what string, burst int, every time.Duration) *Limiter {
	buckets, _ := lru.New[string, *rate.Limiter](20_000) // it fails only for a size below 1
	return &Limiter{what, burst, every, buckets}
}

// Forget gives a key its whole burst again.
func (l *Limiter) Forget(key string) { l.buckets.Remove(key) }

// Limit counts the request under a key, and refuses it if that is one too many.
func (r *Request) Limit(l *Limiter, key string) error {
	l.buckets.ContainsOrAdd(key, rate.NewLimiter(rate.Every(l.every), l.burst))
	if bucket, ok := l.buckets.Get(key); !ok || bucket.Allow() {
		return nil
	}
	wait := max(l.every, time.Second)
	r.Writer.Header().Set("Retry-After", fmt.Sprint(int(wait.Seconds())))
	reason := fmt.Sprintf("there have been too many %s; wait %s, and try again", l.what, units.Duration(wait))
	return Error{http.StatusTooManyRequests, reason}
}

// Address returns where the request comes from. In IPv6 that is its network, of which one sender can have all.
func (r *Request) Address() string { return r.addressOf(r.HTTP) }

func (s *server) addressOf(r *http.Request) string {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr()
	if s.Proxy { // only the last entry is the proxy's own word
		chain := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		last := strings.TrimSpace(chain[strings.LastIndex(chain, ",")+1:])
		if forwarded, err := netip.ParseAddr(last); err == nil {
			address = forwarded
		}
	}
	address = address.Unmap()
	if address.Is6() {
		network, _ := address.Prefix(64)
		return network.String()
	}
	return address.String()
}
