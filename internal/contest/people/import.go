package people

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	"slices"
	"strings"

	"turnir/internal/store"
	"turnir/internal/text"
)

// An Import is what a roster does to the users.
type Import struct {
	People  []Imported
	Notices []string // of all that was assumed
}

// Imported is one person as they are after an import.
type Imported struct {
	store.User
	IsNew bool
}

// Summary counts the people.
func (im Import) Summary() string {
	var added int
	for _, p := range im.People {
		if p.IsNew {
			added++
		}
	}
	return fmt.Sprintf("%d added, and %d already known", added, len(im.People)-added)
}

// Users returns the people as they are stored.
func (im Import) Users() (users []store.User) {
	for _, p := range im.People {
		users = append(users, p.User)
	}
	return users
}

// Apply adds the people who are new and updates the others, so that a roster can be imported again.
func (r Roster) Apply(ctx context.Context, s *store.Store) (im Import, _ error) {
	err := s.Update(ctx, func(tx store.Tx) (err error) {
		im, err = r.Preview(ctx, tx.View)
		if err != nil {
			return err
		}
		if err := BindOwners(ctx, tx); err != nil {
			return err
		}
		for _, p := range im.People {
			if err := tx.PutUser(ctx, p.User); err != nil {
				return err
			}
		}
		return nil
	})
	return im, err
}

// Preview returns what [Roster.Apply] would do.
func (r Roster) Preview(ctx context.Context, v store.View) (Import, error) {
	known, err := v.Users(ctx)
	if err != nil {
		return Import{}, err
	}
	offered, err := AvailableCategories(ctx, v)
	if err != nil {
		return Import{}, err
	}
	return r.Against(known, offered)
}

// Against is like [Roster.Preview], given the users and the categories.
func (r Roster) Against(known []store.User, offered Categories) (Import, error) {
	m := &matcher{known: known, taken: make([]bool, len(known)), notices: slices.Clone(r.Notices)}
	if err := m.match(r.Rows); err != nil {
		return Import{}, err
	}
	names := map[string]bool{}
	for _, u := range known {
		names[strings.ToLower(u.Name)] = true
	}
	for _, row := range m.rows {
		names[strings.ToLower(row.Name)] = true
	}
	im := Import{Notices: m.notices}
	suffixes := nameSuffixes{}
	unknownCategories := map[string]bool{}
	for _, row := range m.rows {
		p := Imported{User: row.User, IsNew: row.known == nil}
		if p.IsNew {
			p.ID = rand.Text()
		} else {
			p.User = merge(*row.known, row.User)
		}
		emailWithheld := row.Email != "" && !strings.EqualFold(row.Email, p.Email)
		phoneWithheld := row.Phone != "" && row.Phone != p.Phone
		if emailWithheld || phoneWithheld {
			notice := row.Line.Errorf("%s gets the row's contact details only once an organiser has confirmed them",
				p.Name)
			im.Notices = append(im.Notices, notice.Error())
		}
		if p.Name == "" {
			p.Name = suffixes.freeName(p.FullName, func(name string) bool { return names[name] })
			names[p.Name] = true
		}
		given := row.Category
		if p.Category == "" && !row.hasCategory {
			given = r.defaultCategory
			p.Category = given
		}
		if given != "" && offered.Of(given) == "" {
			unknownCategories[given] = true
		}
		im.People = append(im.People, p)
	}
	if len(unknownCategories) > 0 {
		list := strings.Join(slices.Sorted(maps.Keys(unknownCategories)), ", ")
		im.Notices = append(im.Notices, UnknownCategory(text.Shorten(list, 200)))
	}
	return im, nil
}

// UnknownCategory says what becomes of a category that no contest has.
func UnknownCategory(name string) string {
	return fmt.Sprintf("no open contest has the category %s; "+
		"it is kept, and wins a prize only in a contest that names it", name)
}

// merge updates a user from a row. An empty cell erases nothing.
func merge(u, row store.User) store.User {
	u.FullName = cmp.Or(row.FullName, u.FullName)
	u.Category = cmp.Or(row.Category, u.Category)
	// A user can read their own contact details, and one who has only claimed the name may be a stranger.
	if !u.Unconfirmed || strings.EqualFold(row.Email, u.Email) {
		u.Email = cmp.Or(row.Email, u.Email)
		u.Phone = cmp.Or(row.Phone, u.Phone)
	}
	notes := u.Notes.Values()
	for heading, value := range row.Notes.Values() {
		maps.DeleteFunc(notes, func(old, _ string) bool { return Normalize(old) == Normalize(heading) })
		notes[heading] = value
	}
	u.Notes = store.NewNotes(notes)
	return u
}
