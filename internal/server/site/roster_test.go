package site_test

import (
	"encoding/base64"
	"testing"

	"turnir/internal/testkit"
)

func TestARosterIsImportedWithTheCategoryThatWasShown(t *testing.T) {
	const roster = "name,category\nAna Novak,\nBor Kos,student\n"
	s := newSite(t)
	form := "name=class.csv&import=true&category=pupil&content=" + base64.RawURLEncoding.EncodeToString([]byte(roster))

	s.organiser.post("/organise/roster", form).shows("Nothing is stored yet", "<td>pupil", "<td>student",
		`name="shown-category" value="pupil"`)
	s.organiser.get("/organise/people").hides("Novak")

	s.organiser.post("/organise/roster", form+"&shown-category=pupil").redirectsTo("/organise/people")
	for name, want := range map[string]string{"ana.novak": "pupil", "bor.kos": "student"} {
		if got := testkit.Must(s.options.Store.User(t.Context(), name)).Category; got != want {
			t.Errorf("%s has the category %q, want %q", name, got, want)
		}
	}
}
