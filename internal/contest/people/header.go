package people

import (
	"maps"
	"regexp"
	"slices"
	"sync"

	"turnir/internal/text"
)

type column int

const (
	userName column = iota
	fullName
	firstName
	middleName
	lastName
	email
	phone
	category
	columnCount
)

// headings are as [Normalize] spells them, in English, Slovene and Bulgarian.
var headings = [columnCount][]string{
	userName: {
		"username", "user", "login", "nick", "nickname", "handle",
		"uporabniskoime", "uporabnik", "potrebitel", "potrebitelskoime",
	},
	fullName: {
		"fullname", "names", "nameandsurname", "namesurname", "contestant", "participant",
		"imeinpriimek", "imepriimek", "tekmovalec", "imena", "triteimena", "imeifamiliya", "uchastnik",
	},
	firstName:  {"firstname", "first", "givenname", "givennames", "forename", "name", "ime"},
	middleName: {"middlename", "prezime"},
	lastName:   {"lastname", "last", "surname", "familyname", "priimek", "familiya"},
	email: {
		"email", "mail", "emailaddress",
		"eposta", "enaslov", "elektronskaposta", "elektronskinaslov", "imeyl", "eposhta", "elposhta",
	},
	phone: {
		"phone", "telephone", "tel", "phonenumber", "telephonenumber", "phoneno", "mobile", "gsm",
		"telefon", "telefonskastevilka",
	},
	category: {"category", "type", "status", "group", "kategorija", "kategoriya"},
}

// surnameFirstHeadings are likewise. Such a name is kept as it is written, since a surname may have several words.
var surnameFirstHeadings = []string{
	"surnameandname", "surnamename", "surnamefirstname", "lastnamefirstname", "lastandfirstname", "lastfirst",
	"priimekinime", "priimekime", "familiyaiime", "familiyaime",
}

// whose matches the words of a heading that say whose column it is, as in "Student's name" and "Ime dijaka".
var whose = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(student|pupil|contestant|participant)s?|` +
		`(of(the)?(student|pupil)|dijaka|dijakinje|ucenca|ucenke|studenta|studentke|tekmovalca|` +
		`na(uchenika|uchenik|studenta|student|uchastnika|uchastnik))+$`)
})

// Headings of the columns that are left out, likewise.
var (
	passwordHeadings  = []string{"password", "geslo", "parola"}
	rowNumberHeadings = []string{"no", "nr", "st", "zapst", "nomer"}
)

// A header is the row of headings, and what they mean.
type header struct {
	row       int  // counted from 1
	separator rune // in CSV; 0 in a workbook
	cells     []string
	at        map[column]int // the index of each known column
	others    map[int]string // the headings of the columns that are kept as notes
	duplicate string         // a heading that means the same as an earlier one
	password  string         // the heading of a column of passwords
}

var parenthesised = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\(.*\)`) })

func readHeader(row int, cells []string) header {
	h := header{row: row, cells: cells, at: map[column]int{}, others: map[int]string{}}
	for i, cell := range cells {
		heading := plainHeading(cell)
		known, isKnown := columnFor(heading)
		switch {
		case isKnown && h.has(known):
			h.duplicate = cell
		case isKnown:
			h.at[known] = i
		case slices.Contains(passwordHeadings, heading):
			h.password = cell
		case heading == "", slices.Contains(rowNumberHeadings, heading):
			// The column is left out.
		case len(h.others) < maxColumns:
			h.others[i] = text.Shorten(tidyLine(cell), maxDetail)
		}
	}
	h.adoptOthers()
	return h
}

// isWordForPerson tells a word such as "Dijak" or "Student", which can head the names and can be a category too.
func isWordForPerson(word string) bool {
	return slices.Contains([]string{
		"student", "pupil", "dijak", "dijakinja", "dijakdijakinja", "ucenec", "ucenka", "ucenecucenka", "uchenik",
	}, Normalize(word))
}

func plainHeading(cell string) string { return Normalize(parenthesised().ReplaceAllString(cell, "")) }

// adoptOthers looks among the other columns for those that are still missing. Their headings are less sure:
// beside a column of names, one that is headed "Student" may say yes or no.
func (h header) adoptOthers() {
	adopt := func(c column, i int) {
		h.at[c] = i
		delete(h.others, i)
	}
	fullNameAt := -1
	for _, i := range slices.Sorted(maps.Keys(h.others)) {
		heading := plainHeading(h.cells[i])
		subject := whose().ReplaceAllString(heading, "")
		c, isKnown := columnFor(subject)
		switch {
		case isWordForPerson(heading), slices.Contains(surnameFirstHeadings, subject), isKnown && c == fullName:
			if fullNameAt < 0 {
				fullNameAt = i
			}
		case !isKnown, h.has(c), c == category:
			// The column stays a note.
		case c == userName, c == email, c == phone, !h.has(fullName):
			adopt(c, i)
		}
	}
	if fullNameAt >= 0 && !h.hasNames() {
		adopt(fullName, fullNameAt)
	}
}

func columnFor(heading string) (column, bool) {
	for c := range columnCount {
		if slices.Contains(headings[c], heading) {
			return c, true
		}
	}
	return 0, false
}

// isBetterThan reports whether h has a column for a name, and more known columns than other.
func (h header) isBetterThan(other header) bool {
	named := h.has(userName) || h.hasNames()
	return named && len(h.at) > len(other.at)
}

// hasNames reports whether h has a column for people's own names.
func (h header) hasNames() bool { return h.has(fullName) || h.has(firstName) || h.has(lastName) }

// cell returns a row's cell in a known column, or nothing if it has no value there.
func (h header) cell(cells []string, c column) string {
	i, ok := h.at[c]
	if !ok || i >= len(cells) || isPlaceholder(text.Trim(cells[i])) {
		return ""
	}
	return text.Trim(cells[i])
}

func (h header) has(c column) bool {
	_, ok := h.at[c]
	return ok
}
