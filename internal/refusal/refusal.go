// Package refusal marks the errors that a user can mend, as opposed to failures of
// ours or of the machine. The site shows only these, and keeps the others to its log.
package refusal

import (
	"errors"
	"fmt"
)

type marked struct{ error }

func (m marked) Unwrap() error { return m.error }

// Mark makes a refusal of an error that is known to be the user's. It returns nil for nil.
func Mark(err error) error {
	if err == nil {
		return nil
	}
	return marked{err}
}

// New returns a refusal. Its text names the cause and the remedy.
func New(text string) error { return marked{errors.New(text)} }

// Errorf is like [New], with a format.
func Errorf(format string, args ...any) error { return marked{fmt.Errorf(format, args...)} }

// Worded is a refusal whose remedy is not the same on the command line and on the site.
type Worded struct{ ByCommand, OnSite string }

// WithRemedies returns a refusal that has one cause, and a remedy for each place.
func WithRemedies(cause, byCommand, onSite string) Worded {
	return Worded{ByCommand: cause + "; " + byCommand, OnSite: cause + "; " + onSite}
}

func (w Worded) Error() string { return w.ByCommand }

// Is reports whether err is a refusal, or wraps one.
func Is(err error) bool { return errors.As(err, new(marked)) || errors.As(err, new(Worded)) }

// OnSite returns the text of an error for somebody who is using the site.
func OnSite(err error) string {
	if worded, ok := errors.AsType[Worded](err); ok {
		return worded.OnSite
	}
	return err.Error()
}
