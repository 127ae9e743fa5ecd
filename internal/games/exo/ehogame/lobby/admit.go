package lobby

import (
	"context"
	"crypto/subtle"
	"errors"
	"fmt"

	"turnir/internal/contest/people"
	"turnir/internal/store"
	"turnir/internal/text"
)

// An Authenticator says who may play.
type Authenticator struct {
	Users  store.View
	Guests bool // anybody may, under a name that no user has
	Keys   bool // a user must call their personal address
}

// Admit returns the caller's userName as it is stored, or why they may not play.
func (a Authenticator) Admit(ctx context.Context, name, key string) (string, error) {
	u, err := a.Users.User(ctx, name)
	switch unknown := errors.Is(err, store.ErrNotFound); {
	case name == "":
		return "", errors.New("the userName is empty; give yours as the first argument")
	case unknown && a.Guests && key == "":
		return name, people.CheckGuest(name)
	case unknown:
		return "", fmt.Errorf("there is no user %s; ask the organiser for your userName", text.Quote(name))
	case err != nil:
		return "", errors.New("the server cannot reach its database; try again later")
	case key == "" && a.Keys:
		return "", errors.New("this server needs your personal key; call the address that the organiser gave you")
	case key != "" && subtle.ConstantTimeCompare([]byte(key), []byte(u.Key)) == 0:
		return "", fmt.Errorf("the key in the address is not that of %s", u.Name)
	}
	return u.Name, nil
}
