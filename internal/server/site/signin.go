package site

import (
	"errors"
	"slices"
	"strings"

	"turnir/internal/contest/people"
	"turnir/internal/refusal"
	"turnir/internal/server/web"
	"turnir/internal/store"
	"turnir/internal/text"
)

// afterSignIn returns the page that led to signing in, if it is one of ours.
func afterSignIn(r *web.Request) string {
	next := r.Query("next")
	if !strings.HasPrefix(next, "/") || strings.HasPrefix(next, "//") || strings.ContainsAny(next, "\\\t\n") {
		return "/"
	}
	return next
}

func (a *accounts) signInForm(r *web.Request) (web.Reply, error) {
	return pages.Page("sign-in", "Sign in", web.Data{"Next": r.Query("next")}), nil
}

var (
	errNoPassword    = refusal.New("that user has no password yet; ask an organiser for one")
	errWrongPassword = refusal.New("the password is wrong; an organiser can give you a new one")
)

// accountsOf returns the users who may be meant by a userName or an e-mail address.
func accountsOf(r *web.Request, name string) ([]store.User, error) {
	const most = 5 // each costs a hash
	if strings.Contains(name, "@") {
		users, err := people.WithEmail(r.Ctx, r.DB, name)
		if err == nil && len(users) == 0 {
			err = refusal.Errorf("no account has the e-mail address %s", text.Quote(name))
		} else if err == nil && len(users) > most {
			err = refusal.New("many accounts have that e-mail address; sign in with your userName")
		}
		return users, err
	}
	u, err := r.DB.User(r.Ctx, name)
	if errors.Is(err, store.ErrNotFound) {
		err = refusal.Errorf("there is no user %s; a userName looks like ana.novak", text.Quote(name))
	}
	return []store.User{u}, err
}

// checkPassword does not hide which accounts exist, since tables and registration show that.
func (a *accounts) checkPassword(r *web.Request, name, password string) (store.User, error) {
	name = text.Shorten(name, 200)
	address := r.Address()
	if err := r.Limit(a.passwords, address); err != nil {
		return store.User{}, err
	}
	guesser := address + " " + strings.ToLower(name)
	if err := r.Limit(a.guesses, guesser); err != nil {
		return store.User{}, err
	}
	users, err := accountsOf(r, name)
	if err != nil {
		return store.User{}, err
	}
	users = slices.DeleteFunc(users, func(u store.User) bool { return u.Password == "" })
	if len(users) == 0 {
		return store.User{}, errNoPassword
	}
	for _, u := range users {
		if people.PasswordMatches(u.Password, password) {
			a.guesses.Forget(guesser)
			return u, nil
		}
	}
	r.Log.Warn("a wrong password", "user", users[0].Name, "from", address)
	return store.User{}, errWrongPassword
}

func (a *accounts) signIn(r *web.Request) (web.Reply, error) {
	u, err := a.checkPassword(r, r.Field("name"), r.Password("password"))
	if err != nil {
		return nil, err
	}
	return web.Redirect{To: afterSignIn(r)}, r.SignIn(u)
}

func (a *accounts) signOut(r *web.Request) (web.Reply, error) {
	return web.Redirect{To: "/"}, r.SignOut()
}
