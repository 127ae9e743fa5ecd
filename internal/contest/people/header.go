package people

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"turnir/internal/store"
	"turnir/internal/text"
	"turnir/internal/textfile"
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

// notes returns a row's other cells. Under a heading that comes twice they are joined.
func (h header) notes(cells []string, sheet string) store.Notes {
	notes := map[string]string{}
	if sheet != "" {
		notes["Sheet"] = sheet
	}
	for i, cell := range cells {
		heading := h.others[i]
		value := tidyLine(cell)
		if heading != "" && value != "" {
			notes[heading] = strings.TrimPrefix(notes[heading]+"; "+value, "; ")
		}
	}
	return store.NewNotes(notes)
}

func (h header) has(c column) bool {
	_, ok := h.at[c]
	return ok
}

var scientificNotation = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\d.,]+[eE]\+\d+$`) })

// isSkipped reports whether a row is empty, a comment or a repeated header.
func (h header) isSkipped(cells []string) bool {
	return areBlank(cells) || slices.Equal(cells, h.cells) || textfile.IsComment(text.Trim(cells[0]))
}

func areBlank(cells []string) bool { return Normalize(strings.Join(cells, "")) == "" }

// checkWidth refuses a row whose cells do not line up with the headings.
func (h header) checkWidth(cells []string) error {
	extra := cells[min(len(cells), len(h.cells)):]
	if !areBlank(extra) {
		if h.separator == 0 {
			return fmt.Errorf("%s is in a column with no heading; give that one a heading",
				text.Quote(strings.Join(extra, " ")))
		}
		return fmt.Errorf("the row has %d cells and the header %d; put quotes around a cell that has %q in it",
			len(cells), len(h.cells), h.separator)
	}
	if len(cells) == 1 && len(h.at) > 1 {
		return fmt.Errorf("%s is one cell, and the header has %d; remove the line, or separate its cells with %q",
			text.Quote(cells[0]), len(h.cells), h.separator)
	}
	return nil
}

// placeholders are what people and spreadsheets write in a cell that has no value.
var placeholders = []string{"-", "/", "n/a", "#n/a", "null"}

// person reads the known columns of a row.
func (h header) person(cells []string) (store.User, error) {
	if err := h.checkWidth(cells); err != nil {
		return store.User{}, err
	}
	var value [columnCount]string
	for c, i := range h.at {
		if i >= len(cells) {
			continue
		}
		cell := text.Trim(cells[i])
		if !slices.Contains(placeholders, strings.ToLower(cell)) {
			value[c] = cell
		}
	}
	all := strings.Join(value[:], "")
	if strings.Contains(all, "\n") && strings.ContainsRune(all, h.separator) {
		return store.User{}, errors.New("a cell runs on into the next rows; close its quotes")
	}
	if scientificNotation().MatchString(value[phone]) {
		return store.User{}, fmt.Errorf("the spreadsheet has rounded the telephone to %s; "+
			"format that column as text, and type it again", value[phone])
	}
	joinedName := value[firstName] + " " + value[middleName] + " " + value[lastName]
	return Tidy(store.User{
		Name:     value[userName],
		FullName: cmp.Or(value[fullName], joinedName),
		Email:    value[email],
		Phone:    strings.Trim(value[phone], `'="`), // spreadsheets keep a number as text with '123 or ="123"
		Category: value[category],
	})
}
