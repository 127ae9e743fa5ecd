package people

import (
	"fmt"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"turnir/internal/store"
	"turnir/internal/testkit"
)

// importAndDescribe imports a roster, and returns its people and notices as text, or else the error.
func importAndDescribe(t *testing.T, s *store.Store, roster string) string {
	read, err := ReadRoster("r.csv", strings.NewReader(roster), "")
	if err != nil {
		return err.Error()
	}
	im, err := read.Apply(t.Context(), s)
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
	s := newStore(t)
	saved := testkit.AsSaved(clean)
	saved["semicolons"] = "sep=;\n" + strings.ReplaceAll(clean, ",", ";") + ";;;\n"
	saved["tabs"] = strings.ReplaceAll(clean, ",", "\t")
	saved["Slovene"] = "Št.;PRIIMEK;Ime;E-pošta;Telefon (neobvezno);Kategorija\n" +
		"1;Novak;Ana;ana@example.org;'+386 41 1;Dijakinja\n2;Kos;Bor;-;;Študent\n"
	saved["quoted"] = "\"Full name\", \"E-mail\",Tel.,Category\n" +
		"\"Ana  Novak\", \"Ana <ana@example.org>\",+386 41 1,School\nBor Kos,,,University\n"
	for form, roster := range saved {
		if got := importAndDescribe(t, s, roster); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s, want it to begin with %s", form, got, want)
		}
	}
}

func TestRosters(t *testing.T) {
	for _, tc := range []struct{ roster, want string }{
		{
			"\xc8\xec\xe5;\xd4\xe0\xec\xe8\xeb\xe8\xff\n\xc8\xe2\xe0\xed;\xd8\xee\xef\xee\xe2\n",
			"ivan.shopov Иван Шопов",
		},
		{"ime;priimek\n\x8eiga;\xc8e\x9anik\n", "ziga.cesnik Žiga Češnik"},
		{"name,email\nAna,a@x.org\nAna,b@x.org\n", "{ana Ana a@x.org  } {ana2 Ana b@x.org  }"},
		{"user,name,email\na,Ana,\nb,Ana,b@x.org\n,Ana,b@x.org\n", "{a Ana   } {b Ana b@x.org  }"},
		{"ime;priimek;razred\nAna;Novak;1.a\nAna;Novak;2.b\n", "{ana.novak Ana Novak   } {ana.novak2 Ana Novak   }"},
		{"name\nAna\nAna\n", "[{ana Ana   }]r.csv:3: it repeats line 2"},
		{"name\nS\xf8ren\n", "is assumed to be windows-1250"},
		{"name,password\nAna,secret\n", `the column "password" is left out`},
		{"name\nGreedy\n", "greedy2"},
		{"Ana,a@x.org\n", "no row has the headings"},
		{"name,category\nAna,teacher\n", "no open contest has the category teacher"},
		{"name,email\nAna,a@x.org\n\nNovak, Bor,b@x.org\n", "r.csv:4: the row has 3 cells"},
		{"name,email\n\"Ana,a@x.org\nBor,b@x.org\n", "r.csv:2: "},
		{"name;phone\nAna;3,86E+10\n", "rounded the telephone"},
		{"user,name\nana,Ana\nANA,Anica\n", "r.csv:3: ana is on line 2 too"},
		{"email,name\n#N/A,Ana\n# gone,Bor\n#N/A,#N/A\n", "[{ana Ana   }]"},
		{"no,name\n#REF!,Ana\n#REF!,\n", "[{ana Ana   }]"},
		{"name,email\nAna,\n#REF!,b@x.org\n", "r.csv:3: a formula gives #REF!"},
		{"name,email\nAna,\"\"\"a b\"\"@x.org\"\n", "is not an e-mail address"},
		{"Št.;Priimek in ime\n1;Novak Ana\n", "[{novak.ana Novak Ana   }]"},
		{"Priimek in ime dijaka/dijakinje\nNovak Ana\n", "[{novak.ana Novak Ana   }]"},
		{"Št.;Dijak;Oddelek\n1;Ana Novak;3.a\n", "[{ana.novak Ana Novak   }]"},
		{"Priimek dijaka;Ime dijaka;Ime očeta\nNovak;Ana;Bor\n", "[{ana.novak Ana Novak   }]"},
		{"Student,Student's e-mail\nAna,a@x.org\n", "[{ana Ana a@x.org  }]"},
		{"Student name,Student number\nAna,7\n", "[{ana Ana   }]"},
		{"Ученик\nИван\n", "[{ivan Иван   }]"},
		{"Фамилия на ученика;Име на ученика\nШопов;Иван\n", "[{ivan.shopov Иван Шопов   }]"},
		{"Student,Name,Email,Student email\nyes,Ana,a@x.org,b@x.org\n", "[{ana Ana a@x.org  }]"},
		{"Ana,student\nBor,pupil\n", "begin the file with a row of headings"},
		{"user,Kdo\nana,Ana\n", "r.csv has no column of names"},
		{"Št.;Ime\n1;Ana\nIzpisano 2. 1. 2027;\n", `if "Izpisano 2. 1. 2027" is not a person, delete the row`},
		{"user;name\nana;Ana\nPage 1;\n", `if "Page 1" is not a person, delete the row`},
		{"Priimek;Ime\nKos;Bor\nSkupaj: 1;\n", `[{bor.kos Bor Kos   }]r.csv:3: "Skupaj: 1" is taken for a remark`},
		{"Priimek;Ime\nKos;Bor\nSkupaj;1\n", `r.csv:3: "Skupaj 1" is taken for a person`},
		{"name,email,mail\nAna,,\n", "two columns mean the same"},
	} {
		s := newStore(t)
		got := importAndDescribe(t, s, tc.roster)
		if !strings.Contains(got, tc.want) {
			t.Errorf("%q: got %s, want it to contain %s", tc.roster, got, tc.want)
		}
		isRefused := strings.HasPrefix(got, "r.csv")
		if users := testkit.Must(s.Users(t.Context())); isRefused && users != nil {
			t.Errorf("%q is refused: got the users %v, want none stored", tc.roster, users)
		}
	}
}

func TestARosterGivesNothingToAStrangerOfTheSameName(t *testing.T) {
	s := newStore(t)
	stranger := store.User{ID: "1", Name: "ana", FullName: "Ana", Email: "stranger@x.org", Unconfirmed: true}
	if err := s.Update(t.Context(), func(tx store.Tx) error { return tx.PutUser(t.Context(), stranger) }); err != nil {
		t.Fatal(err)
	}
	const (
		wantPeople = "[{ana Ana stranger@x.org  }]"
		wantNotice = "only once an organiser has confirmed"
	)
	got := importAndDescribe(t, s, "name,phone\nAna,123\n")
	if !strings.HasPrefix(got, wantPeople) || !strings.Contains(got, wantNotice) {
		t.Errorf("got %s, want %s and the notice %q", got, wantPeople, wantNotice)
	}
}

func TestImportsInTurnKeepOneAccountForEachPerson(t *testing.T) {
	s := newStore(t)
	err := s.Update(t.Context(), func(tx store.Tx) error {
		registered := store.User{Name: "borko", FullName: "Bor Kos", Email: "bor@x.org", Unconfirmed: true}
		_, err := Add(t.Context(), tx, registered)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	const thisYear = "name;class\nAna Novak;1.a\nAna Novak;2.b\nBor Kos;1.a\nCene Vuk;1.a\n"
	for _, step := range []struct{ roster, want string }{
		{thisYear, "ana.novak 1.a, ana.novak2 2.b, borko 1.a, cene.vuk 1.a"},
		{thisYear, "ana.novak 1.a, ana.novak2 2.b, borko 1.a, cene.vuk 1.a"},
		{"name;class\nNovak Ana;2.b\n", "ana.novak 1.a, ana.novak2 2.b, borko 1.a, cene.vuk 1.a"},
		{"name;class\nBor Kos;2.a\nCene Vuk;2.a\n", "ana.novak 1.a, ana.novak2 2.b, borko 2.a, cene.vuk 2.a"},
		{
			"name;class\nCene Vuk;4.c\nDan;4.c\nEva;4.c\n",
			"ana.novak 1.a, ana.novak2 2.b, borko 2.a, cene.vuk 2.a, cene.vuk2 4.c, dan 4.c, eva 4.c",
		},
	} {
		said := importAndDescribe(t, s, step.roster)
		var got []string
		for _, u := range testkit.Must(s.Users(t.Context())) {
			got = append(got, u.Name+" "+u.Notes.Values()["class"])
		}
		if strings.Join(got, ", ") != step.want {
			t.Fatalf("%q: got %v, want %s; the import said %s", step.roster, got, step.want, said)
		}
	}
	const want = "could be ana.novak or ana.novak2"
	if got := importAndDescribe(t, s, "name\nAna Novak\n"); !strings.Contains(got, want) {
		t.Errorf("got %s, want it to contain %s", got, want)
	}
}

func TestANamedEncodingIsNotGuessedAt(t *testing.T) {
	const western = "name\nS\xf8ren \xc5g\xe5rd\n"
	r, err := ReadRoster("r.csv", strings.NewReader(western), "windows-1252")
	if err != nil {
		t.Fatal(err)
	}
	const want = "Søren Ågård"
	if got := r.Rows[0].FullName; got != want || r.Notices != nil {
		t.Errorf("got %q with the notices %q, want %q with none", got, r.Notices, want)
	}
	_, err = ReadRoster("r.csv", strings.NewReader(western), "klingon")
	if err == nil || !strings.Contains(err.Error(), "klingon") {
		t.Errorf("got %v, want an error that names the unknown encoding", err)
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
	s := newStore(t)
	saved := testkit.Must(book.WriteToBuffer()).String()
	const want = `[{soren.agard Søren Ågård  38641123456 } {ziga.cesnik Žiga Češnik   }]the sheet "Old" is hidden`
	if got := importAndDescribe(t, s, saved); !strings.HasPrefix(got, want) {
		t.Errorf("got %s, want it to begin with %s", got, want)
	}
	notes := testkit.Must(s.User(t.Context(), "soren.agard")).Notes.Values()
	if notes["Mentor"] != "Kos" {
		t.Errorf("got the notes %v, want the Mentor Kos", notes)
	}
	const wantRefusal = "is not an .xlsx workbook"
	if got := importAndDescribe(t, s, saved[:len(saved)/2]); !strings.Contains(got, wantRefusal) {
		t.Errorf("half a workbook: got %s, want it to contain %s", got, wantRefusal)
	}
}

func TestSlipsReplaceNoPasswordAndStayText(t *testing.T) {
	users := []store.User{{Name: "ana", FullName: "=1+1 <b>"}, {Name: "bor", Password: "a hash"}}
	slips := testkit.Must(DrawSlips(t.Context(), users))
	if len(slips) != 1 {
		t.Fatalf("got %d slips, want 1", len(slips))
	}
	password := slips[0].Password
	wantRow := "ana," + password + ",'=1+1"
	if sheet := string(SlipsSheet(slips)); !strings.Contains(sheet, wantRow) {
		t.Errorf("got the sheet %q, want it to contain %q", sheet, wantRow)
	}
	if page := string(SlipsPage(slips)); !strings.Contains(page, password) || strings.Contains(page, "1 <b>") {
		t.Errorf("got the page %q, want the password %s in it and the name escaped", page, password)
	}
}

func TestOwners(t *testing.T) {
	d := Directory{
		{Name: "ana", FullName: "Ana Novak"},
		{Name: "ziga", FullName: "Žiga Kos"},
		{Name: "b1", FullName: "Bor"},
		{Name: "b2", FullName: "Bor"},
		{Name: "x", FullName: "Ana"},
	}
	got := map[string]string{}
	for label, owner := range d.named([]string{"ANA", "Ana_Novak", "Z\u030Ciga Kos", "Bor", "nobody"}) {
		got[label] = owner.Name
	}
	want := map[string]string{"ANA": "ana", "Ana_Novak": "ana", "Z\u030Ciga Kos": "ziga"}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// A roster is refused with an error that names its file, or else gives people who can be stored as they are.
func FuzzRoster(f *testing.F) {
	const seed = "user,Ime,priimek,e-mail,Tel. (work),category\n" +
		"ana,Ana,\"Novak, ml.\",Ana <a@x.org>,'041,pupil\n" +
		",Иван,Шопов,-,,\n"
	for _, saved := range testkit.AsSaved(seed) {
		f.Add(saved)
		f.Add(strings.ReplaceAll(saved, ",", ";"))
	}
	f.Add("name\n㉸\nAcme™")
	f.Fuzz(func(t *testing.T, file string) {
		readAndCheck(t, file)
	})
}

// readAndCheck holds any file to what [FuzzRoster] says, and reports whether it is accepted.
func readAndCheck(t *testing.T, file string) (accepted bool) {
	roster, err := ReadRoster("roster", strings.NewReader(file), "")
	if err != nil && !strings.HasPrefix(err.Error(), "roster") {
		t.Errorf("got %q, want an error that begins with the file's name", err)
	}
	for _, row := range roster.Rows {
		if row.Name == "" {
			row.Name = nameSuffixes{}.freeName(row.FullName, func(string) bool { return false })
		}
		if again, err := Tidy(row.User); err != nil || again != row.User {
			t.Errorf("Tidy(%+v) = %+v, %v; want it unchanged", row.User, again, err)
		}
	}
	return err == nil
}
