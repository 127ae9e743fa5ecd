package web

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/alexedwards/scs/v2"

	"turnir/internal/store"
	"turnir/internal/viewer"
)

// What a session holds.
const (
	userKey     = "user"
	passwordKey = "password" // the end of its hash, so that a new password ends the session
	noticeKey   = "notice"
)

func (s *server) newSessions() *scs.SessionManager {
	m := scs.New()
	m.Store = sessionStore{s.Store}
	m.HashTokenInStore = true
	m.Lifetime = 14 * 24 * time.Hour
	m.Cookie.Name = "turnir"
	m.Cookie.Persist = false // on a shared computer, closing the browser signs out
	m.Cookie.Secure = s.Proxy
	if s.Proxy {
		m.Cookie.Name = "__Host-turnir" // which no other host of the domain can set
	}
	m.ErrorFunc = func(w http.ResponseWriter, _ *http.Request, err error) {
		s.Log.Error("a session failed", "error", err)
		http.Error(w, viewer.Sentence(explain(err).Reason), explain(err).Status)
	}
	return m
}

func passwordStamp(u store.User) string { return u.Password[max(len(u.Password)-16, 0):] }

// identify reads the user anew, so that a change of their rights holds at once.
func (r *Request) identify() error {
	r.User = nil
	name := r.sessions.GetString(r.Ctx, userKey)
	if name == "" {
		return nil
	}
	u, err := r.DB.User(r.Ctx, name)
	if err == nil && passwordStamp(u) == r.sessions.GetString(r.Ctx, passwordKey) {
		r.User = &u
	} else if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	return err
}

// SignIn signs a user in, under a new token.
func (r *Request) SignIn(u store.User) error {
	r.sessions.Put(r.Ctx, userKey, u.Name)
	r.sessions.Put(r.Ctx, passwordKey, passwordStamp(u))
	return r.sessions.RenewToken(r.Ctx)
}

// SignOut ends the session.
func (r *Request) SignOut() error { return r.sessions.Destroy(r.Ctx) }

// hasSignedOut reports whether the user's session has ended since the request began.
func (r *Request) hasSignedOut() (bool, error) {
	if r.User == nil {
		return false, nil
	}
	// With the request's own context, Load would return the copy that it has read before.
	stored, err := r.sessions.Load(context.Background(), r.sessions.Token(r.Ctx))
	if err != nil {
		return false, err
	}
	return !r.sessions.Exists(stored, userKey), nil
}

// A sessionStore is a [scs.Store].
type sessionStore struct{ *store.Store }

func (s sessionStore) Find(token string) ([]byte, bool, error) {
	content, err := s.Session(context.Background(), token)
	if errors.Is(err, store.ErrNotFound) {
		return nil, false, nil
	}
	return content, err == nil, err
}

func (s sessionStore) Commit(token string, content []byte, expires time.Time) error {
	ctx := context.Background()
	return s.Update(ctx, func(tx store.Tx) error { return tx.PutSession(ctx, token, content, expires) })
}

func (s sessionStore) Delete(token string) error {
	ctx := context.Background()
	return s.Update(ctx, func(tx store.Tx) error { return tx.DeleteSession(ctx, token) })
}
