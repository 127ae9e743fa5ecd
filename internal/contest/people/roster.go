package people

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	"turnir/internal/store"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

// The limits on a roster.
const (
	MaxRoster = 4 << 20
	maxRows   = 10_000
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

// headings are as [Plain] spells them, in English, Slovene and Bulgarian.
var headings = [columnCount][]string{
	userName:   {"username", "user", "login", "nick", "nickname", "handle", "uporabniskoime", "uporabnik", "potrebitel", "potrebitelskoime"},
	fullName:   {"fullname", "names", "nameandsurname", "namesurname", "contestant", "participant", "imeinpriimek", "imepriimek", "tekmovalec", "imena", "triteimena", "imeifamiliya", "uchastnik"},
	firstName:  {"firstname", "first", "givenname", "givennames", "forename", "name", "ime"},
	middleName: {"middlename", "prezime"},
	lastName:   {"lastname", "last", "surname", "familyname", "priimek", "familiya"},
	email:      {"email", "mail", "emailaddress", "eposta", "enaslov", "elektronskaposta", "elektronskinaslov", "imeyl", "eposhta", "elposhta"},
	phone:      {"phone", "telephone", "tel", "phonenumber", "telephonenumber", "phoneno", "mobile", "gsm", "telefon", "telefonskastevilka"},
	category:   {"category", "type", "status", "group", "kategorija", "kategoriya"},
}

// A Row is a person, and the line of the roster that has them.
type Row struct {
	store.User
	Line textfile.Line
}

// A Roster is a list of people, as it was read.
type Roster struct {
	Rows    []Row
	Notices []string // of what was assumed or left out
}

// ReadRoster reads an .xlsx workbook, or a spreadsheet's CSV. With no encoding, it guesses where it must.
func ReadRoster(file string, in io.Reader, encoding string) (r Roster, _ error) {
	content, err := textfile.ReadAll(file, in, MaxRoster)
	switch {
	case err != nil:
		return r, err
	case bytes.HasPrefix(content, []byte("\xD0\xCF\x11\xE0")):
		return r, fmt.Errorf("%s is an old .xls workbook, or has a password; save it as .xlsx or as CSV, with none", file)
	case bytes.HasPrefix(content, []byte("PK\x03\x04")):
		err = r.addWorkbook(file, content)
	default:
		var t table
		if t, err = readCSV(file, content, encoding); err == nil {
			err = r.add(file, t, "")
		}
	}
	if err == nil && r.Rows == nil {
		err = fmt.Errorf("%s: there is nobody below the headings", file)
	}
	return r, err
}

func (r *Roster) addWorkbook(file string, content []byte) error {
	tables, sheets, err := readWorkbook(file, content)
	if err != nil {
		return err
	} else if len(tables) == 0 {
		return errNoHeadings(file)
	}
	for _, sheet := range sheets {
		t, isRoster := tables[sheet]
		switch name := text.Printable(sheet); {
		case !isRoster:
			r.Notices = append(r.Notices, fmt.Sprintf("the sheet %s is hidden or has no headings, and is left out", text.Quote(sheet)))
		case len(tables) == 1:
			err = r.add(file, t, "")
		default:
			err = r.add(file+"["+name+"]", t, name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// add reads a table's people. The sheet is named if it is one of several, and is then kept with each.
func (r *Roster) add(file string, t table, sheet string) error {
	h := t.header
	if h.twice != "" {
		return textfile.Line{File: file, Number: h.row}.Errorf("two columns mean the same as %s; rename or remove one", text.Quote(h.twice))
	}
	r.Notices = append(r.Notices, t.notices...)
	if h.secret != "" {
		r.Notices = append(r.Notices, fmt.Sprintf("the column %s is left out, as no password is kept as text", text.Quote(h.secret)))
	}
	for cells, err := range t.rows {
		row, found := Row{Line: textfile.Line{File: file, Number: cells.number}}, false
		if err == nil {
			row.User, found, err = h.person(cells.cells)
		}
		if err != nil {
			return row.Line.Errorf("%w", err)
		} else if found {
			row.Notes = h.notes(cells.cells, sheet)
			r.Rows = append(r.Rows, row)
		}
		if len(r.Rows) > maxRows {
			return row.Line.Errorf("a roster may have %d people; split it", maxRows)
		}
	}
	return nil
}

type header struct {
	row       int  // counted from 1
	separator rune // in CSV
	cells     []string
	at        map[column]int
	others    map[int]string // the headings of the columns that are kept as notes
	twice     string
	secret    string
}

var remark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\(.*\)`) })

func readHeader(row int, cells []string) header {
	h := header{row: row, cells: cells, at: map[column]int{}, others: map[int]string{}}
	for i, cell := range cells {
		heading := Plain(remark().ReplaceAllString(cell, ""))
		known := column(slices.IndexFunc(headings[:], func(words []string) bool { return slices.Contains(words, heading) }))
		switch {
		case h.has(known):
			h.twice = cell
		case known >= 0:
			h.at[known] = i
		case slices.Contains([]string{"password", "geslo", "parola"}, heading):
			h.secret = cell
		case heading == "", slices.Contains([]string{"no", "nr", "st", "zapst", "nomer"}, heading): // a row's number
		case len(h.others) < maxColumns:
			h.others[i] = text.Shorten(tidyLine(cell), maxDetail)
		}
	}
	return h
}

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
		if heading, value := h.others[i], tidyLine(cell); heading != "" && value != "" {
			notes[heading] = strings.TrimPrefix(notes[heading]+"; "+value, "; ")
		}
	}
	return store.NewNotes(notes)
}

func (h header) has(c column) bool {
	_, ok := h.at[c]
	return ok
}

var rounded = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\d.,]+[eE]\+\d+$`) })

// person finds nobody in an empty row, a comment or a repeated header.
func (h header) person(cells []string) (u store.User, found bool, err error) {
	if Plain(strings.Join(cells, "")) == "" || slices.Equal(cells, h.cells) || textfile.IsComment(text.Trim(cells[0])) {
		return u, false, nil
	}
	if extra := cells[min(len(cells), len(h.cells)):]; Plain(strings.Join(extra, "")) != "" && h.separator == 0 {
		return u, false, fmt.Errorf("%s is in a column with no heading; give that one a heading", text.Quote(strings.Join(extra, " ")))
	} else if Plain(strings.Join(extra, "")) != "" {
		return u, false, fmt.Errorf("the row has %d cells and the header %d; put quotes around a cell that has %q in it", len(cells), len(h.cells), h.separator)
	}
	if len(cells) == 1 && len(h.at) > 1 {
		return u, false, fmt.Errorf("%s is one cell, and the header has %d; remove the line, or separate its cells with %q", text.Quote(cells[0]), len(h.cells), h.separator)
	}
	var value [columnCount]string
	for c, i := range h.at {
		if i < len(cells) && !slices.Contains([]string{"-", "/", "n/a", "#n/a", "null"}, strings.ToLower(text.Trim(cells[i]))) {
			value[c] = text.Trim(cells[i])
		}
	}
	if strings.Contains(strings.Join(value[:], ""), "\n") && strings.ContainsRune(strings.Join(value[:], ""), h.separator) {
		return u, false, errors.New("a cell runs on into the next rows; close its quotes")
	}
	if rounded().MatchString(value[phone]) {
		return u, false, fmt.Errorf("the spreadsheet has rounded the telephone to %s; format that column as text, and type it again", value[phone])
	}
	// Spreadsheets keep a number as text with '123 or ="123".
	value[phone] = strings.Trim(value[phone], `'="`)
	u, err = Tidy(store.User{
		Name: value[userName], FullName: cmp.Or(value[fullName], strings.Join(value[firstName:lastName+1], " ")),
		Email: value[email], Phone: value[phone], Category: value[category],
	})
	return u, true, err
}
