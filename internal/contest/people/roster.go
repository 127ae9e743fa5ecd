package people

import (
	"bytes"
	"fmt"
	"io"

	"turnir/internal/store"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

// The limits on a roster.
const (
	MaxRoster = 4 << 20
	maxRows   = 10_000
)

// A Row is a person, and the line of the roster that has them.
type Row struct {
	store.User
	Line textfile.Line

	hasCategory bool // even if it is one such as "other", which is stored as none
}

// A Roster is a list of people, as it was read.
type Roster struct {
	Rows    []Row
	Notices []string // of what was assumed or left out

	defaultCategory string
}

// SetDefaultCategory names the category for those who have none, in the roster or from before.
func (r *Roster) SetDefaultCategory(category string) error {
	u, err := Tidy(store.User{FullName: "anybody", Category: category})
	r.defaultCategory = u.Category
	return err
}

// The first bytes of the files that Excel saves.
const (
	xlsMagic = "\xD0\xCF\x11\xE0" // also of an .xlsx that has a password
	zipMagic = "PK\x03\x04"
)

// ReadRoster reads an .xlsx workbook, or a spreadsheet's CSV. With no encoding, it guesses where it must.
func ReadRoster(file string, in io.Reader, encoding string) (r Roster, _ error) {
	content, err := textfile.ReadAll(file, in, MaxRoster)
	if err != nil {
		return r, err
	}
	switch {
	case bytes.HasPrefix(content, []byte(xlsMagic)):
		return r, fmt.Errorf("%s is an old .xls workbook, or has a password; save it as .xlsx or as CSV, with none",
			file)
	case bytes.HasPrefix(content, []byte(zipMagic)):
		err = r.addWorkbook(file, content)
	default:
		err = r.addCSV(file, content, encoding)
	}
	if err == nil && r.Rows == nil {
		err = fmt.Errorf("%s: there is nobody below the headings", file)
	}
	return r, err
}

func (r *Roster) noticef(format string, args ...any) {
	r.Notices = append(r.Notices, fmt.Sprintf(format, args...))
}

func (r *Roster) addCSV(file string, content []byte, encoding string) error {
	t, err := readCSV(file, content, encoding)
	if err != nil {
		return err
	}
	return r.add(file, t, "")
}

func (r *Roster) addWorkbook(file string, content []byte) error {
	tables, sheets, err := readWorkbook(file, content)
	if err != nil {
		return err
	}
	if len(tables) == 0 {
		return errNoHeadings(file)
	}
	for _, sheet := range sheets {
		t, isRoster := tables[sheet]
		name := text.Printable(sheet)
		switch {
		case !isRoster:
			r.noticef("the sheet %s is hidden or has no headings, and is left out", text.Quote(sheet))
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

// add reads a table's people. A sheet's name is given only if it is one of several, and goes into their notes.
func (r *Roster) add(file string, t table, sheet string) error {
	h := t.header
	if h.duplicate != "" {
		line := textfile.Line{File: file, Number: h.row}
		return line.Errorf("two columns mean the same as %s; rename or remove one", text.Quote(h.duplicate))
	}
	r.Notices = append(r.Notices, t.notices...)
	if h.password != "" {
		r.noticef("the column %s is left out, as no password is kept as text", text.Quote(h.password))
	}
	if !h.hasNames() && len(h.others) > 0 {
		r.noticef(`%s has no column of names; if one has them, change its heading to "full name"`, file)
	}
	for source, err := range t.rows {
		row := Row{Line: textfile.Line{File: file, Number: source.number}}
		if err != nil {
			return row.Line.Errorf("%w", err)
		}
		if h.isSkipped(source.cells) {
			continue
		}
		row.User, err = h.person(source.cells)
		if err != nil {
			return row.Line.Errorf("%w", err)
		}
		row.Notes = h.notes(source.cells, sheet)
		row.hasCategory = h.cell(source.cells, category) != ""
		if len(r.Notices) > maxRows {
			return row.Line.Errorf("over %d rows do not look like people; delete them", maxRows)
		}
		if isFooter(row.User) {
			r.noticef("%v", row.Line.Errorf("%s is taken for a remark, and is left out; a name has no colon",
				quoteRow(source.cells)))
			continue
		}
		if h.mayBeFooter(row.User) {
			r.noticef("%v", row.Line.Errorf("%s is taken for a person; if it is not one, delete the row",
				quoteRow(source.cells)))
		}
		r.Rows = append(r.Rows, row)
		if len(r.Rows) > maxRows {
			return row.Line.Errorf("a roster may have %d people; split it", maxRows)
		}
	}
	return nil
}
