package site

import (
	"cmp"
	"time"

	"turnir/internal/contest/people"
	"turnir/internal/refusal"
	"turnir/internal/server/web"
	"turnir/internal/store"
)

// accounts are the pages where people register, sign in and look after their own account.
type accounts struct {
	fragments []web.Fragment // of the games, for a user's own page

	passwords, registrations *web.Limiter // by address
	guesses                  *web.Limiter // by address and userName
}

func newAccounts(fragments []web.Fragment) *accounts {
	return &accounts{
		fragments:     fragments,
		passwords:     web.NewLimiter("sign-ins", 600, 500*time.Millisecond),
		registrations: web.NewLimiter("registrations", 300, 10*time.Second),
		guesses:       web.NewLimiter("attempts at this password", 10, 30*time.Second),
	}
}

func (a *accounts) account(r *web.Request) (web.Reply, error) {
	fragments, err := renderAll(r, a.fragments)
	return pages.Page("account", r.User.Name, web.Data{"Fragments": fragments}), err
}

// changeUser edits a user as they are at this moment.
func changeUser(r *web.Request, name string, edit func(*store.User)) (u store.User, oldLabelIn []string, _ error) {
	err := r.Update(func(tx store.Tx) (err error) {
		u, oldLabelIn, err = people.Change(r.Ctx, tx, name, edit)
		return err
	})
	return u, oldLabelIn, err
}

// changeContact leaves the name and the category to organisers, since entries and prizes go by them.
func (a *accounts) changeContact(r *web.Request) (web.Reply, error) {
	email := r.Field("email")
	// Somebody from a roster may never have had one.
	if r.HTTP.PostForm.Has("email") && email == "" && r.User.Email != "" {
		return nil, refusal.New("the organisers need your e-mail address; you can change it, but not leave it empty")
	}
	_, _, err := changeUser(r, r.User.Name, func(u *store.User) {
		u.Email = cmp.Or(email, u.Email)
		u.Phone = r.Field("phone")
	})
	return web.Redirect{To: "/account", Notice: "Your details are saved."}, err
}

func (a *accounts) changePassword(r *web.Request) (web.Reply, error) {
	if _, err := a.checkPassword(r, r.User.Name, r.Password("old")); err != nil {
		return nil, err
	}
	if err := people.SetPassword(r.Ctx, r.Store, r.User.Name, r.Password("password")); err != nil {
		return nil, err
	}
	u, err := r.DB.User(r.Ctx, r.User.Name)
	if err != nil {
		return nil, err
	}
	const notice = "Your password is changed, and you are signed out everywhere else."
	return web.Redirect{To: "/account", Notice: notice}, r.SignIn(u)
}

func (a *accounts) changeKey(r *web.Request) (web.Reply, error) {
	return web.Redirect{To: "/account", Notice: "You have a new personal address."},
		r.Update(func(tx store.Tx) error { return tx.SetKey(r.Ctx, r.User.Name, people.DrawKey()) })
}
