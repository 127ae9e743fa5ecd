// Package sheet writes tables for spreadsheets.
package sheet

import (
	"bytes"
	"encoding/csv"
	"strings"
	"unicode/utf8"
)

// EscapeFormula escapes a cell so that a spreadsheet does not run it as a formula. It escapes after
// each semicolon too, as some spreadsheets split cells there.
func EscapeFormula(cell string) string {
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		start := strings.TrimLeft(part, ` "`)
		if start != "" && strings.ContainsRune("=+-@", rune(start[0])) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

// CSV returns rows as CSV. Excel reads UTF-8 only after a byte-order mark,
// which trips up scripts, so there is one only where it is needed.
func CSV(rows [][]string) []byte {
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(rows) // writing to memory cannot fail
	isASCII := utf8.RuneCount(out.Bytes()) == out.Len()
	if !isASCII {
		return append([]byte("\uFEFF"), out.Bytes()...)
	}
	return out.Bytes()
}
