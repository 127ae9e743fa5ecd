//go:build !linux

package testkit

import "testing"

// Postgres starts a server for one test, on Linux.
func Postgres(t testing.TB) (url string, stop func()) {
	Skip(t, "the tests start PostgreSQL only on Linux")
	return "", nil
}
