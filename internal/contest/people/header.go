package people

import (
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
		heading := Normalize(parenthesised().ReplaceAllString(cell, ""))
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
	return h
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
	named := h.has(userName) || h.has(fullName) || h.has(firstName) || h.has(lastName)
	return named && len(h.at) > len(other.at)
}

func (h header) has(c column) bool {
	_, ok := h.at[c]
	return ok
}
