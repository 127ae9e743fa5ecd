package site

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"turnir/internal/contest/people"
	"turnir/internal/refusal"
	"turnir/internal/server/web"
	"turnir/internal/store"
	"turnir/internal/viewer"
)

// A directory is the organisers' pages about people.
type directory struct{}

// foundPeople returns those who have what is sought in their names, their e-mail or a column of their roster.
func foundPeople(r *web.Request) ([]store.User, error) {
	users, err := r.DB.Users(r.Ctx)
	wanted := people.Normalize(r.Query("find"))
	return slices.DeleteFunc(users, func(u store.User) bool {
		details := append(slices.Collect(maps.Values(u.Notes.Values())), u.Name, u.FullName, u.Email)
		hasWanted := func(detail string) bool { return strings.Contains(people.Normalize(detail), wanted) }
		return !slices.ContainsFunc(details, hasWanted)
	}), err
}

func (d directory) people(r *web.Request) (web.Reply, error) {
	users, errUsers := foundPeople(r)
	categories, errCategories := people.AvailableCategories(r.Ctx, r.DB)
	pager := r.Pager(len(users), 100, "find")
	shown := web.PageOf(pager, users)
	return pages.Page("people", "People", web.Data{
		"People": shown, "Headings": people.Headings(shown), "Count": len(users),
		"Pager": pager, "Find": r.Query("find"),
		"Category": categoryChoice{categories, r.Field("category")},
		"CanGive":  slices.ContainsFunc(users, func(u store.User) bool { return u.Password == "" }),
	}), errors.Join(errUsers, errCategories)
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

func readDetails(r *web.Request, u *store.User) {
	u.FullName = r.Field("full-name")
	u.Email = r.Field("email")
	u.Phone = r.Field("phone")
	u.Category = r.Field("category")
}

func (d directory) addPerson(r *web.Request) (web.Reply, error) {
	var u store.User
	readDetails(r, &u)
	err := r.Update(func(tx store.Tx) (err error) {
		u, err = people.Add(r.Ctx, tx, u)
		return err
	})
	notice := u.Name + " is added. To sign in, they need a password."
	return web.Redirect{To: viewer.Link("/organise/person", "name", u.Name), Notice: notice}, err
}

func (d directory) person(r *web.Request) (web.Reply, error) { return d.personWith(r, "") }

func (d directory) personWith(r *web.Request, password string) (web.Reply, error) {
	u, err := r.DB.User(r.Ctx, r.Query("name"))
	if err != nil {
		return nil, err
	}
	typed := u
	if r.HTTP.PostForm.Has("full-name") { // it was turned down
		editPerson(r, &typed)
	}
	categories, err := people.AvailableCategories(r.Ctx, r.DB)
	return pages.Page("person", u.Name, web.Data{
		"Person": u, "Typed": typed, "Category": categoryChoice{categories, typed.Category}, "Password": password,
	}), err
}

func editPerson(r *web.Request, u *store.User) {
	readDetails(r, u)
	u.Name = cmp.Or(r.Field("user-name"), u.Name)
	u.Organiser = r.Field("organiser") != ""
	u.Unconfirmed = r.Field("confirmed") == ""
}

// isSelf keeps the last organiser from being lost by a slip.
func isSelf(r *web.Request) bool { return strings.EqualFold(r.Query("name"), r.User.Name) }

func (d directory) changePerson(r *web.Request) (web.Reply, error) {
	isOrganiser := r.Field("organiser") != ""
	if isSelf(r) && !isOrganiser {
		return nil, refusal.New("only another organiser can take that role from you")
	}
	u, stays, err := changeUser(r, r.Query("name"), func(u *store.User) { editPerson(r, u) })
	if err != nil {
		return nil, err
	}
	r.Log.Info("change", "person", r.Query("name"), "name", u.Name, "organiser", isOrganiser, "user", r.User.Name)
	notice := "Saved."
	if stays != nil {
		notice += " " + viewer.Sentence(people.OldLabelStays(stays))
	}
	if isSelf(r) {
		err = r.SignIn(u) // a session goes by the userName
	}
	return web.Redirect{To: viewer.Link("/organise/person", "name", u.Name), Notice: notice}, err
}

// resetPassword shows the new one in its own reply, so that it is stored nowhere.
func (d directory) resetPassword(r *web.Request) (web.Reply, error) {
	if isSelf(r) {
		return nil, refusal.New("change your own password on your account's page")
	}
	password := people.DrawPassword()
	if err := people.SetPassword(r.Ctx, r.Store, r.Query("name"), password); err != nil {
		return nil, err
	}
	r.Log.Info("a password was reset", "person", r.Query("name"), "user", r.User.Name)
	return d.personWith(r, password)
}

func (d directory) removePerson(r *web.Request) (web.Reply, error) {
	if isSelf(r) {
		return nil, refusal.New("only another organiser can remove you")
	}
	return web.Redirect{To: "/organise/people", Notice: r.Query("name") + " is removed."},
		r.Update(func(tx store.Tx) error { return people.Remove(r.Ctx, tx, r.Query("name")) })
}
