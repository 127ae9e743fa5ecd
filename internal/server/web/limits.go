package web

import (
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"turnir/internal/units"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// Those by address have room for a hall of a few hundred people behind one.
type limits struct {
	requests, questions, passwords, registrations *limiter // by address
	guesses                                       *limiter // by address and userName
	uploads                                       *limiter // by user

	streams, unpacking, exporting chan struct{}
}

func newLimits() limits {
	return limits{
		requests:      newLimiter("requests", 5000, time.Millisecond),
		questions:     newLimiter("questions for the engine", 1000, 5*time.Millisecond),
		passwords:     newLimiter("sign-ins", 600, 500*time.Millisecond),
		registrations: newLimiter("registrations", 300, 10*time.Second),
		guesses:       newLimiter("attempts at this password", 10, 30*time.Second),
		uploads:       newLimiter("uploads", 30, 20*time.Second),
		streams:       make(chan struct{}, 4000),
		unpacking:     make(chan struct{}, 2),
		exporting:     make(chan struct{}, 1),
	}
}

// A limiter allows each key a burst, and then one more at intervals.
type limiter struct {
	what    string
	burst   int
	every   time.Duration
	buckets *lru.Cache[string, *rate.Limiter]
}

func newLimiter(what string, burst int, every time.Duration) *limiter {
	buckets, _ := lru.New[string, *rate.Limiter](20_000) // it fails only for a size below 1
	return &limiter{what, burst, every, buckets}
}

func (v *visit) limit(l *limiter, key string) error {
	l.buckets.ContainsOrAdd(key, rate.NewLimiter(rate.Every(l.every), l.burst))
	if bucket, ok := l.buckets.Get(key); !ok || bucket.Allow() {
		return nil
	}
	wait := max(l.every, time.Second)
	v.w.Header().Set("Retry-After", fmt.Sprint(int(wait.Seconds())))
	return refusal{http.StatusTooManyRequests, fmt.Sprintf("there have been too many %s; wait %s, and try again", l.what, units.Duration(wait))}
}

// addressOf returns where a request comes from. In IPv6 that is its network, of which one sender can have all.
func (s *site) addressOf(r *http.Request) string {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr()
	if s.Proxy { // only the last entry is the proxy's own word
		chain := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		if forwarded, err := netip.ParseAddr(strings.TrimSpace(chain[strings.LastIndex(chain, ",")+1:])); err == nil {
			address = forwarded
		}
	}
	if address = address.Unmap(); address.Is6() {
		network, _ := address.Prefix(64)
		return network.String()
	}
	return address.String()
}
