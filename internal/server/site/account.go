package site

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"turnir/internal/contest/people"
	"turnir/internal/refusal"
	"turnir/internal/server/web"
	"turnir/internal/store"
	"turnir/internal/text"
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

func (a *accounts) registerForm(r *web.Request) (web.Reply, error) {
	closed, err := r.DB.IsOn(r.Ctx, store.RegistrationClosed)
	categories, errCategories := people.AvailableCategories(r.Ctx, r.DB)
	return pages.Page("register", "Register", web.Data{
		"Closed": closed, "Next": r.Query("next"),
		"Category": categoryChoice{categories, categories.Of(r.Field("category"))},
	}), errors.Join(err, errCategories)
}

func (a *accounts) register(r *web.Request) (web.Reply, error) {
	closed, err := r.DB.IsOn(r.Ctx, store.RegistrationClosed)
	if err != nil {
		return nil, err
	}
	if closed {
		return nil, forbidden("registration is closed; ask an organiser for an account")
	}
	if err := r.Limit(a.registrations, r.Address()); err != nil {
		return nil, err
	}
	u, err := newcomer(r)
	if err != nil {
		return nil, err
	}
	added, isNew, err := addNewcomer(r, u)
	if err != nil {
		return nil, err
	}
	if !isNew {
		return a.registerAgain(r, u.Email)
	}
	r.Log.Info("registered", "user", added.Name)
	notice := fmt.Sprintf("Welcome. Your userName is %s: you sign in with it, and your bot plays under it.", added.Name)
	return web.Redirect{To: next(r), Notice: notice}, r.SignIn(added)
}

// newcomer reads the form of a registration. The user has the hash of their password.
func newcomer(r *web.Request) (store.User, error) {
	if r.Field("first") == "" || r.Field("last") == "" || r.Field("email") == "" {
		return store.User{}, refusal.New("give your first name, your last name and your e-mail address")
	}
	hash, err := people.HashPassword(r.Password("password"))
	if err != nil {
		return store.User{}, err
	}
	return people.Tidy(store.User{
		FullName: r.Field("first") + " " + r.Field("last"), Email: r.Field("email"), Phone: r.Field("phone"),
		Category: r.Field("category"), Password: hash, Unconfirmed: true,
	})
}

// addNewcomer stores a user, unless their e-mail address already has an account.
func addNewcomer(r *web.Request, u store.User) (added store.User, isNew bool, _ error) {
	err := r.Update(func(tx store.Tx) error {
		existing, err := people.WithEmail(r.Ctx, tx.View, u.Email)
		isNew = len(existing) == 0
		if err != nil || !isNew {
			return err
		}
		offered, err := people.AvailableCategories(r.Ctx, tx.View)
		if err != nil {
			return err
		}
		if u.Category != "" && !offered.Has(u.Category) {
			return refusal.New("choose one of the categories in the list")
		}
		added, err = people.Add(r.Ctx, tx, u)
		if err != nil {
			return err
		}
		added.Password = u.Password
		return tx.SetPassword(r.Ctx, added.Name, u.Password)
	})
	return added, isNew, err
}

// registerAgain signs in whoever has clicked twice, or has forgotten that they have an account.
func (a *accounts) registerAgain(r *web.Request, email string) (web.Reply, error) {
	u, err := a.checkPassword(r, email, r.Password("password"))
	if errors.Is(err, errWrongPassword) || errors.Is(err, errNoPassword) {
		return nil, refusal.New(
			"that e-mail address already has an account; sign in with it, or ask an organiser for a password")
	}
	if err != nil {
		return nil, err
	}
	notice := fmt.Sprintf("You have an account, and are signed in. Your userName is %s.", u.Name)
	return web.Redirect{To: next(r), Notice: notice}, r.SignIn(u)
}

// next returns the page that led to signing in, if it is one of ours.
func next(r *web.Request) string {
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
	if err := r.Limit(a.guesses, address+" "+strings.ToLower(name)); err != nil {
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
			a.guesses.Forget(address + " " + strings.ToLower(name))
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
	return web.Redirect{To: next(r)}, r.SignIn(u)
}

func (a *accounts) signOut(r *web.Request) (web.Reply, error) {
	return web.Redirect{To: "/"}, r.SignOut()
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
