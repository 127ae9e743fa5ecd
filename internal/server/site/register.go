package site

import (
	"errors"
	"fmt"

	"turnir/internal/contest/people"
	"turnir/internal/refusal"
	"turnir/internal/server/web"
	"turnir/internal/store"
)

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
	return web.Redirect{To: afterSignIn(r), Notice: notice}, r.SignIn(added)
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
	return web.Redirect{To: afterSignIn(r), Notice: notice}, r.SignIn(u)
}
