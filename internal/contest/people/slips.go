package people

import (
	"bytes"
	"context"
	_ "embed"
	"html/template"
	"maps"
	"slices"
	"strings"

	"turnir/internal/sheet"
	"turnir/internal/store"
	"turnir/internal/text"
)

// A Slip is a new password, to be handed to its user. Only its hash is ever stored.
type Slip struct {
	store.User
	Password string
	hash     string
}

// DrawSlips draws a password for each of the users who has none. Nobody's password is replaced.
func DrawSlips(ctx context.Context, users []store.User) (slips []Slip, _ error) {
	for _, u := range users {
		if u.Password != "" {
			continue
		}
		slip := Slip{User: u, Password: DrawPassword()}
		slip.hash, _ = HashPassword(slip.Password) // it fails only for its length
		slips = append(slips, slip)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return slips, nil
}

// StoreSlips makes the passwords work.
func StoreSlips(ctx context.Context, s *store.Store, slips []Slip) error {
	return s.Update(ctx, func(tx store.Tx) error {
		for _, slip := range slips {
			if err := tx.SetPassword(ctx, slip.Name, slip.hash); err != nil {
				return err
			}
		}
		return nil
	})
}

// Headings returns the headings of all the notes that the users have.
func Headings(users []store.User) []string {
	headings := map[string]string{}
	for _, u := range users {
		maps.Copy(headings, u.Notes.Values())
	}
	return slices.Sorted(maps.Keys(headings))
}

// Details returns the values of a user's notes on one line, which tells namesakes' slips apart.
func (s Slip) Details() string {
	notes := s.Notes.Values()
	var values []string
	for _, heading := range slices.Sorted(maps.Keys(notes)) {
		values = append(values, notes[heading])
	}
	return text.Shorten(strings.Join(values, " · "), 80)
}

// SlipsSheet returns the slips as CSV.
func SlipsSheet(slips []Slip) []byte {
	var users []store.User
	for _, slip := range slips {
		users = append(users, slip.User)
	}
	headings := Headings(users)
	rows := [][]string{append([]string{"user_name", "password", "full_name", "email"}, headings...)}
	for _, slip := range slips {
		row := []string{slip.Name, slip.Password, slip.FullName, slip.Email}
		notes := slip.Notes.Values()
		for _, heading := range headings {
			row = append(row, notes[heading])
		}
		rows = append(rows, row)
	}
	for _, row := range rows {
		for i := range row {
			row[i] = sheet.EscapeFormula(row[i])
		}
	}
	return sheet.CSV(rows)
}

//go:embed slips.html
var slipsPage string

// SlipsPage returns the slips as a page to print and cut.
func SlipsPage(slips []Slip) []byte {
	var page bytes.Buffer
	slipsTemplate := template.Must(template.New("").Parse(slipsPage))
	if err := slipsTemplate.Execute(&page, slips); err != nil {
		panic(err)
	}
	return page.Bytes()
}
