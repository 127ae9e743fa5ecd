package people

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"turnir/internal/textfile"
)

// maxHeader has room for the questions of an online form, which become its headings.
const maxHeader = 64 << 10

func csvReader(content string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(content))
	r.Comma = separator
	r.FieldsPerRecord = -1
	r.LazyQuotes = true
	r.TrimLeadingSpace = separator != '\t'
	return r
}

// readCSV reads a table of separated values. With no encoding, it guesses where it must.
func readCSV(file string, content []byte, encoding string) (t table, err error) {
	if encoding != "" {
		content, err = textfile.FromEncoding(content, encoding)
		if err != nil {
			return t, fmt.Errorf("%s: %w", file, err)
		}
	} else if guessed := textfile.Guessed(content); guessed != "" {
		notice := fmt.Sprintf("%s is not UTF-8, and is assumed to be %s; if the names look wrong, name its encoding",
			file, guessed)
		t.notices = append(t.notices, notice)
	}
	lines := strings.SplitAfter(string(textfile.Clean(content)), "\n")
	t.header = findCSVHeader(lines)
	if t.header.row == 0 {
		return t, errNoHeadings(file)
	}
	body := strings.Join(lines[t.header.row:], "")
	t.rows = csvRows(csvReader(body, t.header.separator), t.header.row)
	return t, nil
}

// findCSVHeader takes the row and the separator that give the most known headings,
// which passes over a title, and Excel's "sep=;".
func findCSVHeader(lines []string) (best header) {
	for i, line := range lines[:min(len(lines), headerRows)] {
		if len(line) > maxHeader {
			continue
		}
		for _, separator := range ",;\t|" {
			cells, _ := csvReader(line, separator).Read()
			if h := readHeader(i+1, cells); h.isBetterThan(best) {
				best = h
				best.separator = separator
			}
		}
	}
	return best
}

// csvRows numbers the rows by their line in the file, which has linesAbove lines before the reader's first.
func csvRows(reader *csv.Reader, linesAbove int) iter.Seq2[tableRow, error] {
	return func(yield func(tableRow, error) bool) {
		for {
			cells, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			if parseErr, ok := errors.AsType[*csv.ParseError](err); ok {
				yield(tableRow{number: linesAbove + parseErr.StartLine}, parseErr.Err)
				return
			}
			line, _ := reader.FieldPos(0)
			if !yield(tableRow{number: linesAbove + line, cells: cells}, nil) {
				return
			}
		}
	}
}
