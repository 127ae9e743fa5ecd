package export

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"

	"turnir/internal/contest"
	"turnir/internal/sheet"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

// cells has the first release's columns, and one more only where a row needs it.
func cells(t *contest.Table) [][]string {
	header := []string{"rank", "bot", "name"}
	for _, column := range t.Columns {
		header = append(header, column.Key)
	}
	header = append(header, "full_name", "category", "best_in_category")
	hasReferences := t.Entrants() < len(t.Lines)
	if hasReferences {
		header = append(header, "reference")
	}
	rows := [][]string{header}
	for _, line := range t.Lines {
		row := []string{strconv.Itoa(line.Rank), sheet.EscapeFormula(line.Bot), sheet.EscapeFormula(line.Name)}
		row = append(row, line.Figures...)
		row = append(row, sheet.EscapeFormula(line.FullName), sheet.EscapeFormula(line.Category))
		row = append(row, yesOrEmpty(line.BestInCategory))
		if hasReferences {
			row = append(row, yesOrEmpty(line.Reference))
		}
		rows = append(rows, row)
	}
	return rows
}

func yesOrEmpty(is bool) string {
	if is {
		return "yes"
	}
	return ""
}

func sameCell(a, b string) bool {
	x, errA := strconv.ParseFloat(a, 64)
	y, errB := strconv.ParseFloat(b, 64)
	return a == b || errA == nil && errB == nil && x == y
}

// checkSheet compares numbers as numbers, since a spreadsheet that saves the file drops their last
// zeros. That leaves an export of the first release sound, which has no digest of the file.
func (v *verifier) checkSheet(want [][]string) {
	content, err := readWhole(v.path(standingsFile))
	if err != nil {
		v.problemf("%v", err)
		return
	}
	got, err := csv.NewReader(bytes.NewReader(textfile.Clean(content))).ReadAll()
	switch {
	case err != nil:
		v.problemf("%v", textfile.FileError("read", standingsFile, err))
		return
	case len(got) != len(want):
		v.problemf("%s has %d rows, and the games give %d with the headings", standingsFile, len(got), len(want))
		return
	case !slices.Equal(got[0], want[0]):
		v.problemf("%s has the headings %q, and should have %q", standingsFile, got[0], want[0])
		return
	}
	for i, row := range want[1:] {
		for j, value := range row {
			if !sameCell(got[i+1][j], value) {
				v.problemf("%s:%d: %s of %s is %s, but the games give %s",
					standingsFile, i+2, want[0][j], row[1], text.Quote(got[i+1][j]), text.Quote(value))
				break
			}
		}
	}
}
