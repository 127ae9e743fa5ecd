package people

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/xuri/excelize/v2"

	"turnir/internal/text"
	"turnir/internal/textfile"
	"turnir/internal/units"
)

// A table is a roster's file below its headings, in whichever format it came.
type table struct {
	header  header
	rows    iter.Seq2[tableRow, error]
	notices []string
}

type tableRow struct {
	number int
	cells  []string
}

// headerRows is how far down the headings are looked for.
const headerRows = 20

func errNoHeadings(file string) error {
	return fmt.Errorf("%s: no row has the headings; begin with one such as: first name, last name, e-mail, telephone, category", file)
}

// maxHeader has room for the questions of an online form, which become its headings.
const maxHeader = 64 << 10

func csvReader(content string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(content))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = separator, -1, true, separator != '\t'
	return r
}

// readCSV takes the row and the separator that give the most known headings,
// which passes over a title, and Excel's "sep=;".
func readCSV(file string, content []byte, encoding string) (t table, err error) {
	if encoding != "" {
		if content, err = textfile.FromEncoding(content, encoding); err != nil {
			return t, fmt.Errorf("%s: %w", file, err)
		}
	} else if guessed := textfile.Guessed(content); guessed != "" {
		t.notices = append(t.notices, fmt.Sprintf("%s is not UTF-8, and is assumed to be %s; if the names look wrong, name its encoding", file, guessed))
	}
	lines := strings.SplitAfter(string(textfile.Clean(content)), "\n")
	for row, line := range lines[:min(len(lines), headerRows)] {
		if len(line) > maxHeader {
			continue
		}
		for _, separator := range ",;\t|" {
			cells, _ := csvReader(line, separator).Read()
			if h := readHeader(row+1, cells); h.isBetterThan(t.header) {
				t.header, t.header.separator = h, separator
			}
		}
	}
	if t.header.row == 0 {
		return t, errNoHeadings(file)
	}
	above, reader := t.header.row, csvReader(strings.Join(lines[t.header.row:], ""), t.header.separator)
	t.rows = func(yield func(tableRow, error) bool) {
		for {
			cells, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return
			} else if bad, ok := errors.AsType[*csv.ParseError](err); ok {
				yield(tableRow{number: above + bad.StartLine}, bad.Err)
				return
			}
			if number, _ := reader.FieldPos(0); !yield(tableRow{above + number, cells}, nil) {
				return
			}
		}
	}
	return t, nil
}

// The limits on a workbook, which is a zip and so can be far larger than it looks.
const (
	maxUnpacked  = 64 << 20
	maxSheetRows = 5 * maxRows
	maxColumns   = 200
)

// readWorkbook returns a table for each visible sheet that has the headings, as a school has a sheet for each class.
func readWorkbook(file string, content []byte) (tables map[string]table, sheets []string, _ error) {
	book, err := excelize.OpenReader(bytes.NewReader(content), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil || len(book.GetSheetList()) == 0 {
		return nil, nil, fmt.Errorf("%s is not an .xlsx workbook, or unpacks to over %s; save it as .xlsx or as CSV", file, units.Size(maxUnpacked))
	}
	defer book.Close()
	tables = map[string]table{}
	for _, sheet := range book.GetSheetList() {
		rows, err := readSheet(book, sheet)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: cannot read the sheet %s: %w", file, text.Quote(sheet), err)
		}
		if rows == nil {
			continue
		}
		sheets = append(sheets, sheet)
		var h header
		var below []tableRow
		for i, row := range rows[:min(len(rows), headerRows)] {
			if next := readHeader(row.number, row.cells); next.isBetterThan(h) {
				h, below = next, rows[i+1:]
			}
		}
		if visible, _ := book.GetSheetVisible(sheet); h.row == 0 || !visible {
			continue
		}
		tables[sheet] = table{header: h, rows: func(yield func(tableRow, error) bool) {
			for _, row := range below {
				// A workbook leaves out the empty cells at a row's end.
				row.cells = append(row.cells, make([]string, max(len(h.cells)-len(row.cells), 0))...)
				if !yield(row, nil) {
					return
				}
			}
		}}
	}
	return tables, sheets, nil
}

// readSheet returns the rows that are not empty, with each cell as the spreadsheet shows it.
func readSheet(book *excelize.File, sheet string) (found []tableRow, _ error) {
	rows, err := book.Rows(sheet)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for number := 1; rows.Next(); number++ {
		cells, err := rows.Columns()
		switch {
		case err != nil:
			return nil, err
		case len(cells) > maxColumns:
			return nil, fmt.Errorf("row %d has more than %d columns", number, maxColumns)
		case len(found) == maxSheetRows:
			return nil, fmt.Errorf("a roster may have %d people; split it", maxRows)
		case strings.TrimSpace(strings.Join(cells, "")) != "":
			found = append(found, tableRow{number, cells})
		}
	}
	return found, rows.Error()
}
