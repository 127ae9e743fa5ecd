package people

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"turnir/internal/store"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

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

var scientificNotation = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\d.,]+[eE]\+\d+$`) })

// formulaErrors are what a spreadsheet shows for a formula that has failed.
var formulaErrors = []string{"#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#CALC!", "#ERROR!"}

// isSkipped reports whether a row has no person in it.
func (h header) isSkipped(cells []string) bool {
	return areBlank(cells) || slices.Equal(cells, h.cells) || isComment(cells) || isUnusedFormulas(cells)
}

// isUnusedFormulas tells a row below the last person, into which formulas have been copied ahead.
func isUnusedFormulas(cells []string) bool {
	hasValue := func(cell string) bool { return text.Trim(cell) != "" && !isFromFormula(text.Trim(cell)) }
	return !slices.ContainsFunc(cells, hasValue)
}

func isFromFormula(cell string) bool { return cell == "#N/A" || slices.Contains(formulaErrors, cell) }

// isComment tells a remark from a person's row that begins with a formula's #N/A or #REF!.
func isComment(cells []string) bool {
	first := text.Trim(cells[0])
	return textfile.IsComment(first) && !isFromFormula(first)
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

// isPlaceholder tells what people and spreadsheets write in a cell that has no value.
func isPlaceholder(cell string) bool {
	return slices.Contains([]string{"-", "/", "n/a", "#n/a", "null"}, strings.ToLower(cell))
}

// person reads the known columns of a row.
func (h header) person(cells []string) (store.User, error) {
	if err := h.checkWidth(cells); err != nil {
		return store.User{}, err
	}
	var value [columnCount]string
	for c := range h.at {
		value[c] = h.cell(cells, c)
	}
	if isWordForPerson(value[fullName]) && isWordForPerson(h.cell(h.cells, fullName)) {
		return store.User{}, fmt.Errorf("%s is a category, and no name; begin the file with a row of headings",
			text.Quote(value[fullName]))
	}
	for _, cell := range value {
		if slices.Contains(formulaErrors, cell) {
			return store.User{}, fmt.Errorf("a formula gives %s; correct it, or type the value", cell)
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
	u, err := Tidy(store.User{
		Name:     value[userName],
		FullName: cmp.Or(value[fullName], joinedName),
		Email:    value[email],
		Phone:    strings.Trim(value[phone], `'="`), // spreadsheets keep a number as text with '123 or ="123"
		Category: value[category],
	})
	isNameless := u.Name == "" && u.FullName == ""
	if err != nil && (isNameless || len(filled(cells)) == 1) {
		return u, fmt.Errorf("%w; if %s is not a person, delete the row", err, quoteRow(cells))
	}
	return u, err
}

func filled(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return text.Trim(cell) == "" })
}

func quoteRow(cells []string) string { return text.Quote(strings.Join(filled(cells), " ")) }

// isFooter tells a line such as "Total: 30" in the column of names.
func isFooter(u store.User) bool {
	return strings.Contains(u.FullName, ":") && u.Name == "" && u.Email == ""
}

// mayBeFooter tells a line such as "Total 30", which could also be a team's name.
func (h header) mayBeFooter(u store.User) bool {
	hasOnlyName := u == store.User{FullName: u.FullName}
	return hasOnlyName && len(h.cells) > 1 && strings.ContainsFunc(u.FullName, unicode.IsDigit)
}
