package web

import (
	"bytes"
	"encoding/base64"
	"errors"
	"html/template"
	"io"
	"strings"
	"time"

	"turnir/internal/contest/people"
	"turnir/internal/store"
	"turnir/internal/text"
)

// takeRoster imports a file, unless the form asks for a preview, as the site's own does.
func (v *visit) takeRoster() (answer reply, _ error) {
	if v.field("content") != "" {
		return v.confirmRoster()
	}
	err := v.file(people.MaxRoster, func(name string, content io.Reader, _ time.Time) error {
		file, err := io.ReadAll(content)
		if err == nil && v.field("preview") != "" {
			answer, err = v.rosterPreview(name, file)
		} else if err == nil {
			answer, err = v.importRoster(name, file)
		}
		return err
	})
	return answer, err
}

// rosterPreview shows the people of a file, and stores nothing. The page holds the file, so
// that it can be read in another encoding, or imported, with nothing kept on the server.
func (v *visit) rosterPreview(name string, file []byte) (reply, error) {
	roster, err := people.ReadRoster(name, bytes.NewReader(file), v.field("encoding"))
	if err != nil {
		return nil, err
	}
	preview, err := roster.Preview(v.ctx, v.db)
	return &page{template: "roster", title: "A roster", data: data{
		"Import": preview, "Headings": people.Headings(preview.Users()), "Name": name, "Content": base64.RawURLEncoding.EncodeToString(file),
		"Encoding": v.field("encoding"),
	}}, err
}

func (v *visit) confirmRoster() (reply, error) {
	file, err := base64.RawURLEncoding.DecodeString(v.field("content"))
	if err != nil {
		return nil, errors.New("the form did not come whole; send the file again")
	}
	// What is stored is only ever what was shown.
	if v.field("import") == "" || v.field("encoding") != v.field("shown-encoding") {
		return v.rosterPreview(v.field("name"), file)
	}
	return v.importRoster(v.field("name"), file)
}

func (v *visit) importRoster(name string, file []byte) (reply, error) {
	roster, err := people.ReadRoster(name, bytes.NewReader(file), v.field("encoding"))
	if err != nil {
		return nil, err
	}
	done, err := roster.Apply(v.ctx, v.Store)
	if err != nil {
		return nil, err
	}
	v.Log.Info("a roster was imported", "people", len(done.People), "user", v.user.Name)
	said := done.Summary() + "."
	if wasShown := v.field("content") != ""; !wasShown && len(done.Notices) > 0 {
		said += " " + sentence(text.Shorten(strings.Join(done.Notices, "; "), 1000))
	}
	if v.field("passwords") == "" {
		return redirect{"/organise/people", said}, nil
	}
	return v.slips(done.Users(), said)
}

// givePasswords is for the people that the list shows.
func (v *visit) givePasswords() (reply, error) {
	users, err := v.foundPeople()
	if err != nil {
		return nil, err
	}
	return v.slips(users, "")
}

// slips shows new passwords in its own reply, so that they are stored nowhere.
func (v *visit) slips(users []store.User, said string) (reply, error) {
	slips, err := people.DrawSlips(v.ctx, users)
	if err != nil {
		return nil, err
	}
	v.Log.Info("passwords were given", "people", len(slips), "user", v.user.Name)
	sheet := template.URL("data:text/csv;charset=utf-8;base64," + base64.StdEncoding.EncodeToString(people.SlipsSheet(slips)))
	return &page{template: "slips", title: "Passwords", data: data{
		"Said": said, "Slips": slips, "Kept": len(users) - len(slips), "Sheet": sheet, "Site": v.service("/"),
	}}, people.StoreSlips(v.ctx, v.Store, slips)
}
