package site

import (
	"bytes"
	"encoding/base64"
	"errors"
	"html/template"
	"io"
	"strings"
	"time"

	"turnir/internal/contest/people"
	"turnir/internal/refusal"
	"turnir/internal/server/web"
	"turnir/internal/store"
	"turnir/internal/text"
	"turnir/internal/viewer"
)

// takeRoster imports a file, unless the form asks for a preview, as the site's own does.
func (d directory) takeRoster(r *web.Request) (answer web.Reply, _ error) {
	if r.Field("content") != "" {
		return d.confirmRoster(r)
	}
	err := r.File(people.MaxRoster, func(name string, content io.Reader, _ time.Time) error {
		file, err := io.ReadAll(content)
		switch {
		case err != nil:
		case r.Field("preview") != "":
			answer, err = d.rosterPreview(r, name, file)
		default:
			answer, err = d.importRoster(r, name, file)
		}
		return err
	})
	return answer, err
}

// readRoster reads a file as the form asks. It reads only what was sent, so every error is the sender's.
func readRoster(r *web.Request, name string, file []byte) (people.Roster, error) {
	roster, err := people.ReadRoster(name, bytes.NewReader(file), r.Field("encoding"))
	if err == nil {
		err = roster.SetDefaultCategory(r.Field("category"))
	}
	return roster, refusal.Mark(err)
}

// rosterPreview shows the people of a file, and stores nothing. The page holds the file, so
// that it can be read in another encoding, or imported, with nothing kept on the server.
func (d directory) rosterPreview(r *web.Request, name string, file []byte) (web.Reply, error) {
	roster, err := readRoster(r, name, file)
	if err != nil {
		return nil, err
	}
	preview, errPreview := roster.Preview(r.Ctx, r.DB)
	categories, errCategories := people.AvailableCategories(r.Ctx, r.DB)
	return pages.Page("roster", "A roster", web.Data{
		"Import": preview, "Headings": people.Headings(preview.Users()), "Name": name,
		"Content": base64.RawURLEncoding.EncodeToString(file), "Encoding": r.Field("encoding"),
		"Category": categoryChoice{categories, r.Field("category")},
	}), errors.Join(errPreview, errCategories)
}

func (d directory) confirmRoster(r *web.Request) (web.Reply, error) {
	file, err := base64.RawURLEncoding.DecodeString(r.Field("content"))
	if err != nil {
		return nil, refusal.New("the form did not come whole; send the file again")
	}
	// What is stored is only ever what was shown.
	isAsShown := r.Field("encoding") == r.Field("shown-encoding") && r.Field("category") == r.Field("shown-category")
	if r.Field("import") == "" || !isAsShown {
		return d.rosterPreview(r, r.Field("name"), file)
	}
	return d.importRoster(r, r.Field("name"), file)
}

func (d directory) importRoster(r *web.Request, name string, file []byte) (web.Reply, error) {
	roster, err := readRoster(r, name, file)
	if err != nil {
		return nil, err
	}
	done, err := roster.Apply(r.Ctx, r.Store)
	if err != nil {
		return nil, err
	}
	r.Log.Info("a roster was imported", "people", len(done.People), "user", r.User.Name)
	said := done.Summary() + "."
	if wasShown := r.Field("content") != ""; !wasShown && len(done.Notices) > 0 {
		said += " " + viewer.Sentence(text.Shorten(strings.Join(done.Notices, "; "), 1000))
	}
	if r.Field("passwords") == "" {
		return web.Redirect{To: "/organise/people", Notice: said}, nil
	}
	return d.slips(r, done.Users(), said)
}

// givePasswords is for the people that the list shows.
func (d directory) givePasswords(r *web.Request) (web.Reply, error) {
	users, err := foundPeople(r)
	if err != nil {
		return nil, err
	}
	return d.slips(r, users, "")
}

// slips shows new passwords in its own reply, so that they are stored nowhere.
func (d directory) slips(r *web.Request, users []store.User, said string) (web.Reply, error) {
	slips, err := people.DrawSlips(r.Ctx, users)
	if err != nil {
		return nil, err
	}
	r.Log.Info("passwords were given", "people", len(slips), "user", r.User.Name)
	encoded := base64.StdEncoding.EncodeToString(people.SlipsSheet(slips))
	sheet := template.URL("data:text/csv;charset=utf-8;base64," + encoded)
	return pages.Page("slips", "Passwords", web.Data{
		"Said": said, "Slips": slips, "Kept": len(users) - len(slips), "Sheet": sheet, "Site": r.Absolute("/"),
	}), people.StoreSlips(r.Ctx, r.Store, slips)
}
