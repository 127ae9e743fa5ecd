// Package sheet writes tables for spreadsheets.
package sheet

import (
	"bytes"
	"encoding/csv"
	"strings"
	"unicode/utf8"
)

// Inert keeps a spreadsheet from running somebody's text as a formula, also one that splits
// cells at semicolons.
func Inert(cell string) string {
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		if start := strings.TrimLeft(part, ` "`); start != "" && strings.ContainsRune("=+-@", rune(start[0])) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

// CSV returns rows as CSV. Excel reads UTF-8 only after a byte-order mark,
// which trips up scripts, so there is one only where it is needed.
func CSV(rows [][]string) []byte {
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(rows) // memory cannot fail to be written
	if utf8.RuneCount(out.Bytes()) < out.Len() {
		return append([]byte("\uFEFF"), out.Bytes()...)
	}
	return out.Bytes()
}
