package web

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"turnir/internal/bot/soap"
	"turnir/internal/contest/people"
	"turnir/internal/store"
	"turnir/internal/text"
)

func (v *visit) registerForm() (reply, error) {
	closed, err := v.db.IsOn(v.ctx, store.RegistrationClosed)
	categories, errCategories := people.OnOffer(v.ctx, v.db)
	return &page{template: "register", title: "Register", data: data{
		"Closed": closed, "Next": v.query("next"), "Category": categoryChoice{categories, categories.Of(v.field("category"))},
	}}, errors.Join(err, errCategories)
}

func (v *visit) register() (reply, error) {
	if closed, err := v.db.IsOn(v.ctx, store.RegistrationClosed); err != nil {
		return nil, err
	} else if closed {
		return nil, refusal{http.StatusForbidden, "registration is closed; ask an organiser for an account"}
	} else if err := v.limit(v.limits.registrations, v.addressOf(v.r)); err != nil {
		return nil, err
	}
	if v.field("first") == "" || v.field("last") == "" || v.field("email") == "" {
		return nil, errors.New("give your first name, your last name and your e-mail address")
	}
	u := store.User{FullName: v.field("first") + " " + v.field("last"), Email: v.field("email"), Phone: v.field("phone"), Category: v.field("category"), Unconfirmed: true}
	hash, err := people.HashPassword(v.r.PostForm.Get("password"))
	if err != nil {
		return nil, err
	}
	if u, err = people.Tidy(u); err != nil {
		return nil, err
	}
	var existing []store.User
	added := u
	err = v.Store.Update(v.ctx, func(tx store.Tx) (err error) {
		if existing, err = people.WithEmail(v.ctx, tx.View, u.Email); err != nil || len(existing) > 0 {
			return err
		}
		offered, err := people.OnOffer(v.ctx, tx.View)
		if err != nil {
			return err
		} else if u.Category != "" && !offered.Has(u.Category) {
			return errors.New("choose one of the categories in the list")
		}
		if added, err = people.Add(v.ctx, tx, u); err != nil {
			return err
		}
		return tx.SetPassword(v.ctx, added.Name, hash)
	})
	if err != nil {
		return nil, err
	} else if len(existing) > 0 {
		return v.registerAgain(u.Email)
	}
	u = added
	u.Password = hash
	v.Log.Info("registered", "user", u.Name)
	return redirect{v.next(), fmt.Sprintf("Welcome. Your userName is %s: you sign in with it, and your bot plays under it.", u.Name)}, v.become(u)
}

// registerAgain signs in whoever has clicked twice, or has forgotten that they have an account.
func (v *visit) registerAgain(email string) (reply, error) {
	u, err := v.checkPassword(email, v.r.PostForm.Get("password"))
	if errors.Is(err, errWrongPassword) || errors.Is(err, errNoPassword) {
		return nil, errors.New("that e-mail address already has an account; sign in with it, or ask an organiser for a password")
	} else if err != nil {
		return nil, err
	}
	return redirect{v.next(), fmt.Sprintf("You have an account, and are signed in. Your userName is %s.", u.Name)}, v.become(u)
}

// next returns the page that led to signing in, if it is one of ours.
func (v *visit) next() string {
	next := v.query("next")
	if !strings.HasPrefix(next, "/") || strings.HasPrefix(next, "//") || strings.ContainsAny(next, "\\\t\n") {
		return "/"
	}
	return next
}

func (v *visit) signInForm() (reply, error) {
	return &page{template: "sign-in", title: "Sign in", data: data{"Next": v.query("next")}}, nil
}

var (
	errNoPassword    = errors.New("that user has no password yet; ask an organiser for one")
	errWrongPassword = errors.New("the password is wrong; an organiser can give you a new one")
)

// accountsOf returns the users who may be meant by a userName or an e-mail address.
func (v *visit) accountsOf(name string) ([]store.User, error) {
	const most = 5 // each costs a hash
	if strings.Contains(name, "@") {
		users, err := people.WithEmail(v.ctx, v.db, name)
		if err == nil && len(users) == 0 {
			err = fmt.Errorf("no account has the e-mail address %s", text.Quote(name))
		} else if err == nil && len(users) > most {
			err = errors.New("many accounts have that e-mail address; sign in with your userName")
		}
		return users, err
	}
	u, err := v.db.User(v.ctx, name)
	if errors.Is(err, store.ErrNotFound) {
		err = fmt.Errorf("there is no user %s; a userName looks like ana.novak", text.Quote(name))
	}
	return []store.User{u}, err
}

// checkPassword does not hide which accounts exist, since tables and registration show that.
func (v *visit) checkPassword(name, password string) (store.User, error) {
	name = text.Shorten(name, 200)
	address := v.addressOf(v.r)
	if err := v.limit(v.limits.passwords, address); err != nil {
		return store.User{}, err
	} else if err := v.limit(v.limits.guesses, address+" "+strings.ToLower(name)); err != nil {
		return store.User{}, err
	}
	users, err := v.accountsOf(name)
	if err != nil {
		return store.User{}, err
	}
	users = slices.DeleteFunc(users, func(u store.User) bool { return u.Password == "" })
	if len(users) == 0 {
		return store.User{}, errNoPassword
	}
	for _, u := range users {
		if people.PasswordFits(u.Password, password) {
			v.limits.guesses.buckets.Remove(address + " " + strings.ToLower(name))
			return u, nil
		}
	}
	v.Log.Warn("a wrong password", "user", users[0].Name, "from", address)
	return store.User{}, errWrongPassword
}

func (v *visit) signIn() (reply, error) {
	u, err := v.checkPassword(v.field("name"), v.r.PostForm.Get("password"))
	if err != nil {
		return nil, err
	}
	return redirect{to: v.next()}, v.become(u)
}

func (v *visit) signOut() (reply, error) { return redirect{to: "/"}, v.sessions.Destroy(v.ctx) }

func (v *visit) account() (reply, error) {
	address := ""
	if v.user.Key != "" {
		address = v.service(soap.KeyedPath(v.user.Key))
	}
	return &page{template: "account", title: v.user.Name, data: data{"Address": address, "Keys": v.Keys}}, nil
}

// changeUser edits a user as they are at this moment.
func (v *visit) changeUser(name string, edit func(*store.User)) (u store.User, oldLabelIn []string, _ error) {
	err := v.Store.Update(v.ctx, func(tx store.Tx) (err error) {
		u, oldLabelIn, err = people.Change(v.ctx, tx, name, edit)
		return err
	})
	return u, oldLabelIn, err
}

// changeContact leaves the name and the category to organisers, since entries and prizes go by them.
func (v *visit) changeContact() (reply, error) {
	_, _, err := v.changeUser(v.user.Name, func(u *store.User) { u.Email, u.Phone = v.field("email"), v.field("phone") })
	return redirect{"/account", "Your details are saved."}, err
}

func (v *visit) changePassword() (reply, error) {
	if _, err := v.checkPassword(v.user.Name, v.r.PostForm.Get("old")); err != nil {
		return nil, err
	} else if err := people.SetPassword(v.ctx, v.Store, v.user.Name, v.r.PostForm.Get("password")); err != nil {
		return nil, err
	}
	u, err := v.db.User(v.ctx, v.user.Name)
	if err != nil {
		return nil, err
	}
	return redirect{"/account", "Your password is changed, and you are signed out everywhere else."}, v.become(u)
}

func (v *visit) changeKey() (reply, error) {
	return redirect{"/account", "You have a new personal address."},
		v.Store.Update(v.ctx, func(tx store.Tx) error { return tx.SetKey(v.ctx, v.user.Name, people.DrawKey()) })
}
