package people

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"turnir/internal/store"
	"turnir/internal/testkit"
)

func imported(t *testing.T, s *store.Store, roster string) string {
	read, err := ReadRoster("r.csv", strings.NewReader(roster), "")
	var im Import
	if err == nil {
		im, err = read.Apply(t.Context(), s)
	}
	if err != nil {
		return err.Error()
	}
	var shown []string
	for _, u := range im.People {
		shown = append(shown, "{"+strings.Join([]string{u.Name, u.FullName, u.Email, u.Phone, u.Category}, " ")+"}")
	}
	return fmt.Sprint(shown) + strings.Join(im.Notices, "; ")
}

func newStore(t *testing.T) *store.Store {
	s, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestRostersAsSaved(t *testing.T) {
	const clean = "name,email,phone,category\nAna Novak,ana@example.org,+386 41 1,pupil\nBor Kos,,,student\n"
	const want = "[{ana.novak Ana Novak ana@example.org +386 41 1 pupil} {bor.kos Bor Kos   student}]"
	saved, s := testkit.AsSaved(clean), newStore(t)
	saved["semicolons"] = "sep=;\n" + strings.ReplaceAll(clean, ",", ";") + ";;;\n"
	saved["tabs"] = strings.ReplaceAll(clean, ",", "\t")
	saved["Slovene"] = "Št.;PRIIMEK;Ime;E-pošta;Telefon (neobvezno);Kategorija\n1;Novak;Ana;ana@example.org;'+386 41 1;Dijakinja\n2;Kos;Bor;-;;Študent\n"
	saved["quoted"] = "\"Full name\", \"E-mail\",Tel.,Category\n\"Ana  Novak\", \"Ana <ana@example.org>\",+386 41 1,School\nBor Kos,,,University\n"
	for form, roster := range saved {
		if got := imported(t, s, roster); !strings.HasPrefix(got, want) {
			t.Errorf("%s: %s", form, got)
		}
	}
}

func TestRosters(t *testing.T) {
	for roster, want := range map[string]string{
		"\xc8\xec\xe5;\xd4\xe0\xec\xe8\xeb\xe8\xff\n\xc8\xe2\xe0\xed;\xd8\xee\xef\xee\xe2\n": "ivan.shopov Иван Шопов",
		"ime;priimek\n\x8eiga;\xc8e\x9anik\n":                                                "ziga.cesnik Žiga Češnik",
		"name,email\nAna,a@x.org\nAna,b@x.org\n":                                             "{ana Ana a@x.org  } {ana2 Ana b@x.org  }",
		"user,name,email\na,Ana,\nb,Ana,b@x.org\n,Ana,b@x.org\n":                             "{a Ana   } {b Ana b@x.org  }",
		"ime;priimek;razred\nAna;Novak;1.a\nAna;Novak;2.b\n":                                 "{ana.novak Ana Novak   } {ana.novak2 Ana Novak   }",
		"name\nAna\nAna\n":                                "[{ana Ana   }]r.csv:3: it repeats line 2",
		"name\nS\xf8ren\n":                                "is assumed to be windows-1250",
		"name,password\nAna,secret\n":                     `the column "password" is left out`,
		"name\nGreedy\n":                                  "greedy2",
		"Ana,a@x.org\n":                                   "no row has the headings",
		"name,category\nAna,teacher\n":                    "no open contest has the category teacher",
		"name,email\nAna,a@x.org\n\nNovak, Bor,b@x.org\n": "r.csv:4: the row has 3 cells",
		"name,email\n\"Ana,a@x.org\nBor,b@x.org\n":        "r.csv:2: ",
		"name;phone\nAna;3,86E+10\n":                      "rounded the telephone",
		"user,name\nana,Ana\nANA,Anica\n":                 "r.csv:3: ana is on line 2 too",
		"name,email,mail\nAna,,\n":                        "two columns mean the same",
	} {
		s := newStore(t)
		got := imported(t, s, roster)
		if users, _ := s.Users(t.Context()); !strings.Contains(got, want) || strings.HasPrefix(got, "r.csv") && users != nil {
			t.Errorf("%q: %s, want %s; stored %v", roster, got, want, users)
		}
	}
}

func TestARosterGivesNothingToAStrangerOfTheSameName(t *testing.T) {
	s := newStore(t)
	err := s.Update(t.Context(), func(tx store.Tx) error {
		return tx.PutUser(t.Context(), store.User{ID: "1", Name: "ana", FullName: "Ana", Email: "stranger@x.org", Unconfirmed: true})
	})
	if got := imported(t, s, "name,phone\nAna,123\n"); err != nil || !strings.HasPrefix(got, "[{ana Ana stranger@x.org  }]") || !strings.Contains(got, "only once an organiser has confirmed") {
		t.Error(got, err)
	}
}

func TestImportsInTurnKeepOneAccountForEachPerson(t *testing.T) {
	s := newStore(t)
	err := s.Update(t.Context(), func(tx store.Tx) error {
		_, err := Add(t.Context(), tx, store.User{Name: "borko", FullName: "Bor Kos", Email: "bor@x.org", Unconfirmed: true})
		return err
	})
	const thisYear = "name;class\nAna Novak;1.a\nAna Novak;2.b\nBor Kos;1.a\nCene Vuk;1.a\n"
	for _, step := range [][2]string{
		{thisYear, "ana.novak 1.a, ana.novak2 2.b, borko 1.a, cene.vuk 1.a"},
		{thisYear, "ana.novak 1.a, ana.novak2 2.b, borko 1.a, cene.vuk 1.a"},
		{"name;class\nNovak Ana;2.b\n", "ana.novak 1.a, ana.novak2 2.b, borko 1.a, cene.vuk 1.a"},
		{"name;class\nBor Kos;2.a\nCene Vuk;2.a\n", "ana.novak 1.a, ana.novak2 2.b, borko 2.a, cene.vuk 2.a"},
		{"name;class\nCene Vuk;4.c\nDan;4.c\nEva;4.c\n", "ana.novak 1.a, ana.novak2 2.b, borko 2.a, cene.vuk 2.a, cene.vuk2 4.c, dan 4.c, eva 4.c"},
	} {
		said := imported(t, s, step[0])
		var got []string
		for _, u := range testkit.Must(s.Users(t.Context())) {
			got = append(got, u.Name+" "+u.Notes.Values()["class"])
		}
		if strings.Join(got, ", ") != step[1] || err != nil {
			t.Fatalf("%q gives %v, want %s: %s %v", step[0], got, step[1], said, err)
		}
	}
	if got := imported(t, s, "name\nAna Novak\n"); !strings.Contains(got, "could be ana.novak or ana.novak2") {
		t.Error(got)
	}
}

func TestANamedEncodingIsNotGuessedAt(t *testing.T) {
	const western = "name\nS\xf8ren \xc5g\xe5rd\n"
	if r, err := ReadRoster("r.csv", strings.NewReader(western), "windows-1252"); err != nil || r.Rows[0].FullName != "Søren Ågård" || r.Notices != nil {
		t.Error(r, err)
	}
	if _, err := ReadRoster("r.csv", strings.NewReader(western), "klingon"); err == nil || !strings.Contains(err.Error(), "klingon") {
		t.Error(err)
	}
}

func TestAWorkbookGivesEachVisibleSheet(t *testing.T) {
	book := excelize.NewFile()
	for sheet, rows := range map[string][][]any{
		"Sheet1": {{"Class 1.a"}, {}, {"Name", "Phone", "Mentor"}, {"Søren Ågård", 38641123456, "Kos"}},
		"2.b":    {{"Ime", "Priimek"}, {"Žiga", "Češnik"}},
		"Old":    {{"Name"}, {"Gone"}},
	} {
		testkit.Must(book.NewSheet(sheet))
		for i, row := range rows {
			if err := book.SetSheetRow(sheet, fmt.Sprint("A", i+1), &row); err != nil {
				t.Fatal(err)
			}
		}
	}
	if err := book.SetSheetVisible("Old", false); err != nil {
		t.Fatal(err)
	}
	saved, s := testkit.Must(book.WriteToBuffer()).String(), newStore(t)
	const want = `[{soren.agard Søren Ågård  38641123456 } {ziga.cesnik Žiga Češnik   }]the sheet "Old" is hidden`
	if got := imported(t, s, saved); !strings.HasPrefix(got, want) {
		t.Error(got)
	}
	if notes := testkit.Must(s.User(t.Context(), "soren.agard")).Notes.Values(); notes["Mentor"] != "Kos" {
		t.Error(notes)
	}
	if got := imported(t, s, saved[:len(saved)/2]); !strings.Contains(got, "is not an .xlsx workbook") {
		t.Error(got)
	}
}

func TestSlipsReplaceNoPasswordAndStayText(t *testing.T) {
	slips := testkit.Must(DrawSlips(t.Context(), []store.User{{Name: "ana", FullName: "=1+1 <b>"}, {Name: "bor", Password: "a hash"}}))
	sheet, page := string(SlipsSheet(slips)), string(SlipsPage(slips))
	if len(slips) != 1 || !strings.Contains(sheet, "ana,"+slips[0].Password+",'=1+1") || !strings.Contains(page, slips[0].Password) || strings.Contains(page, "1 <b>") {
		t.Error(sheet, page)
	}
}

func TestOwners(t *testing.T) {
	d := Directory{{Name: "ana", FullName: "Ana Novak"}, {Name: "ziga", FullName: "Žiga Kos"}, {Name: "b1", FullName: "Bor"}, {Name: "b2", FullName: "Bor"}, {Name: "x", FullName: "Ana"}}
	owners := d.named([]string{"ANA", "Ana_Novak", "Z\u030Ciga Kos", "Bor", "nobody"})
	if len(owners) != 3 || owners["ANA"].Name != "ana" || owners["Ana_Novak"].Name != "ana" || owners["Z\u030Ciga Kos"].Name != "ziga" {
		t.Error(owners)
	}
}

// A roster is refused by name, or else gives people who can be stored as they are.
func FuzzRoster(f *testing.F) {
	for _, saved := range testkit.AsSaved("user,Ime,priimek,e-mail,Tel. (work),category\nana,Ana,\"Novak, ml.\",Ana <a@x.org>,'041,pupil\n,Иван,Шопов,-,,\n") {
		f.Add(saved)
		f.Add(strings.ReplaceAll(saved, ",", ";"))
	}
	f.Add("name\n㉸\nAcme™")
	f.Fuzz(func(t *testing.T, file string) {
		roster, err := ReadRoster("f", strings.NewReader(file), "")
		if err != nil && !strings.HasPrefix(err.Error(), "f") {
			t.Error(err)
		}
		for _, row := range roster.Rows {
			if row.Name == "" {
				row.Name = numbering{}.freeName(row.FullName, func(string) bool { return false })
			}
			if again, err := Tidy(row.User); err != nil || again != row.User {
				t.Errorf("%+v could not be edited: it becomes %+v, %v", row.User, again, err)
			}
		}
	})
}
