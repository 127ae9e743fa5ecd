package web

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"turnir/internal/contest/people"
	"turnir/internal/store"
)

// foundPeople returns those who have what is sought in their names, their e-mail or a column of their roster.
func (v *visit) foundPeople() ([]store.User, error) {
	users, err := v.db.Users(v.ctx)
	wanted := people.Plain(v.query("find"))
	return slices.DeleteFunc(users, func(u store.User) bool {
		details := append(slices.Collect(maps.Values(u.Notes.Values())), u.Name, u.FullName, u.Email)
		return !slices.ContainsFunc(details, func(detail string) bool { return strings.Contains(people.Plain(detail), wanted) })
	}), err
}

func (v *visit) people() (reply, error) {
	users, errUsers := v.foundPeople()
	categories, errCategories := people.OnOffer(v.ctx, v.db)
	pager := v.pager(len(users), 100, "find")
	shown := pageOf(pager, users)
	return &page{template: "people", title: "People", data: data{
		"People": shown, "Headings": people.Headings(shown), "Count": len(users), "Pager": pager, "Find": v.query("find"),
		"Category": categoryChoice{categories, v.field("category")},
		"CanGive":  slices.ContainsFunc(users, func(u store.User) bool { return u.Password == "" }),
	}}, errors.Join(errUsers, errCategories)
}

// A categoryChoice is a form's list of categories.
type categoryChoice struct {
	offered people.Categories
	Chosen  string
}

// Options has the one that is chosen, even if no open contest offers it.
func (c categoryChoice) Options() []string {
	if c.Chosen == "" || slices.Contains(c.offered, c.Chosen) {
		return c.offered
	}
	return append(slices.Clone(c.offered), c.Chosen)
}

func (v *visit) details(u *store.User) {
	u.FullName, u.Email, u.Phone, u.Category = v.field("full-name"), v.field("email"), v.field("phone"), v.field("category")
}

func (v *visit) addPerson() (reply, error) {
	var u store.User
	v.details(&u)
	err := v.Store.Update(v.ctx, func(tx store.Tx) (err error) {
		u, err = people.Add(v.ctx, tx, u)
		return err
	})
	return redirect{link("/organise/person", "name", u.Name), u.Name + " is added. To sign in, they need a password."}, err
}

func (v *visit) person() (reply, error) { return v.personWith("") }

func (v *visit) personWith(password string) (reply, error) {
	u, err := v.db.User(v.ctx, v.query("name"))
	if err != nil {
		return nil, err
	}
	typed := u
	if v.r.PostForm.Has("full-name") { // it was turned down
		v.editPerson(&typed)
	}
	categories, err := people.OnOffer(v.ctx, v.db)
	return &page{template: "person", title: u.Name, data: data{
		"Person": u, "Typed": typed, "Category": categoryChoice{categories, typed.Category}, "Password": password,
	}}, err
}

func (v *visit) editPerson(u *store.User) {
	v.details(u)
	u.Name, u.Organiser, u.Unconfirmed = cmp.Or(v.field("user-name"), u.Name), v.field("organiser") != "", v.field("confirmed") == ""
}

// isSelf keeps the last organiser from being lost by a slip.
func (v *visit) isSelf() bool { return strings.EqualFold(v.query("name"), v.user.Name) }

func (v *visit) changePerson() (reply, error) {
	isOrganiser := v.field("organiser") != ""
	if v.isSelf() && !isOrganiser {
		return nil, errors.New("only another organiser can take that role from you")
	}
	u, stays, err := v.changeUser(v.query("name"), v.editPerson)
	if err != nil {
		return nil, err
	}
	v.Log.Info("change", "person", v.query("name"), "name", u.Name, "organiser", isOrganiser, "user", v.user.Name)
	notice := "Saved."
	if stays != nil {
		notice += " " + sentence(people.OldLabelStays(stays))
	}
	if v.isSelf() {
		err = v.become(u) // a session goes by the userName
	}
	return redirect{link("/organise/person", "name", u.Name), notice}, err
}

// resetPassword shows the new one in its own reply, so that it is stored nowhere.
func (v *visit) resetPassword() (reply, error) {
	if v.isSelf() {
		return nil, errors.New("change your own password on your account's page")
	}
	password := people.DrawPassword()
	if err := people.SetPassword(v.ctx, v.Store, v.query("name"), password); err != nil {
		return nil, err
	}
	v.Log.Info("a password was reset", "person", v.query("name"), "user", v.user.Name)
	return v.personWith(password)
}

func (v *visit) removePerson() (reply, error) {
	if v.isSelf() {
		return nil, errors.New("only another organiser can remove you")
	}
	return redirect{"/organise/people", v.query("name") + " is removed."},
		v.Store.Update(v.ctx, func(tx store.Tx) error { return people.Remove(v.ctx, tx, v.query("name")) })
}
