package people

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/xuri/excelize/v2"

	"turnir/internal/text"
	"turnir/internal/units"
)

// The limits on a workbook, which is a zip and so can be far larger than it looks.
const (
	maxUnpackedSize = 64 << 20
	maxSheetRows    = 5 * maxRows
	maxColumns      = 200
)

// readWorkbook returns a table for each visible sheet that has the headings, as a school has a sheet for each class.
// It also returns the names of all the sheets that are not empty, in order.
func readWorkbook(file string, content []byte) (tables map[string]table, sheets []string, _ error) {
	options := excelize.Options{
		UnzipSizeLimit: maxUnpackedSize, UnzipXMLSizeLimit: maxUnpackedSize,
		// Excel's default date follows the reader's region, which the file does not name. This form suits them all.
		ShortDatePattern: "yyyy-mm-dd",
	}
	book, err := excelize.OpenReader(bytes.NewReader(content), options)
	if err != nil || len(book.GetSheetList()) == 0 {
		return nil, nil, fmt.Errorf("%s is not an .xlsx workbook, or unpacks to over %s; save it as .xlsx or as CSV",
			file, units.Size(maxUnpackedSize))
	}
	defer book.Close()
	if err := checkParts(content); err != nil { // only now, when their size is known to be within the limit
		return nil, nil, fmt.Errorf("%s is damaged or too large (%s); open it in a spreadsheet, and save the roster",
			file, text.Printable(text.Shorten(err.Error(), 200)))
	}
	tables = map[string]table{}
	textLeft := maxUnpackedSize
	for _, sheet := range book.GetSheetList() {
		rows, err := readSheet(book, sheet, &textLeft)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: cannot read the sheet %s: %w", file, text.Quote(sheet), err)
		}
		if rows == nil {
			continue
		}
		sheets = append(sheets, sheet)
		t, hasHeadings := sheetTable(rows)
		visible, _ := book.GetSheetVisible(sheet)
		if hasHeadings && visible {
			tables[sheet] = t
		}
	}
	return tables, sheets, nil
}

// sheetTable takes for the header the row with the most known headings.
func sheetTable(rows []tableRow) (t table, hasHeadings bool) {
	var best header
	var below []tableRow
	for i, row := range rows[:min(len(rows), headerRows)] {
		if h := readHeader(row.number, row.cells); h.isBetterThan(best) {
			best = h
			below = rows[i+1:]
		}
	}
	t.header = best
	t.rows = func(yield func(tableRow, error) bool) {
		for _, row := range below {
			// A workbook leaves out the empty cells at a row's end.
			for len(row.cells) < len(best.cells) {
				row.cells = append(row.cells, "")
			}
			if !yield(row, nil) {
				return
			}
		}
	}
	return t, best.row != 0
}

// readSheet returns the rows that are not empty, with each cell as the spreadsheet shows it. It takes their
// text from what is left for the workbook, since many cells can share one long text.
func readSheet(book *excelize.File, sheet string, textLeft *int) (found []tableRow, _ error) {
	rows, err := book.Rows(sheet)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for number := 1; rows.Next(); number++ {
		cells, err := rows.Columns()
		rowText := strings.Join(cells, "")
		*textLeft -= len(rowText)
		switch {
		case err != nil:
			return nil, err
		case *textLeft < 0:
			return nil, fmt.Errorf("the workbook has more than %s of text", units.Size(maxUnpackedSize))
		case len(cells) > maxColumns:
			return nil, fmt.Errorf("row %d has more than %d columns", number, maxColumns)
		case len(found) == maxSheetRows:
			return nil, fmt.Errorf("a roster may have %d people; split it", maxRows)
		case strings.TrimSpace(rowText) != "":
			found = append(found, tableRow{number, cells})
		}
	}
	return found, rows.Error()
}
