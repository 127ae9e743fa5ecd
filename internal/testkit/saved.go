package testkit

import (
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// AsSaved returns a clean file in the forms that people's editors give it.
func AsSaved(clean string) map[string]string {
	encode := func(e encoding.Encoding, s string) string {
		encoded, err := e.NewEncoder().String(s)
		if err != nil {
			panic(err)
		}
		return encoded
	}
	endings := func(s string) string { return strings.ReplaceAll(clean, "\n", s) }
	return map[string]string{
		"CRLF":             endings("\r\n"),
		"CR":               endings("\r"),
		"BOM":              "\uFEFF" + clean,
		"UTF-16LE":         encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), endings("\r\n")),
		"UTF-16BE":         encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"UTF-16, no BOM":   encode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean),
		"trailing spaces":  endings(" \t\u00A0\n"),
		"indented":         "  " + endings("\n  "),
		"empty rows":       "\n\n" + clean + "\n \n",
		"no final newline": strings.TrimSuffix(clean, "\n"),
		"Ctrl-Z":           clean + "\x1A",
		"title":            "Spring cup 2026, round 1\n" + clean,
		"comment":          clean + "# checked twice\n",
		"CP1250 title":     encode(charmap.Windows1250, "Šolsko tekmovanje – finale\n\n") + clean,
		"CP1251 title":     encode(charmap.Windows1251, "Пролетен турнир\n") + clean,
	}
}
