// Package text makes other people's text safe to show, and words our own messages.
package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Printable replaces the characters that would steer a terminal or reorder the
// text around them. Line breaks and tabs stay.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\r':
			return -1
		case r == '\n' || r == '\t':
			return r
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// Shorten cuts s to at most n characters, and marks the cut.
func Shorten(s string, n int) string {
	// This many bytes hold more than n characters, so the rest of a long text need not be decoded.
	head := s[:min(len(s), (n+1)*utf8.UTFMax)]
	runes := []rune(head)
	if len(runes) > n {
		return string(runes[:n-1]) + "…"
	}
	return s
}

// Quote returns the start of s in quotes, for use in a message.
func Quote(s string) string { return strconv.Quote(Shorten(s, 80)) }

// Count returns a number with its noun: "1 game", "2 games".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Trim removes what is invisible from both ends of s: spaces of any kind,
// byte-order marks, and the Ctrl-Z with which DOS editors end a file.
func Trim(s string) string {
	if s != "" && isVisibleASCII(s[0]) && isVisibleASCII(s[len(s)-1]) {
		return s // the usual case, which needs no decoding
	}
	return strings.TrimFunc(s, func(r rune) bool {
		return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' || r == '\x1A'
	})
}

func isVisibleASCII(b byte) bool { return '!' <= b && b <= '~' }

// Capital returns s with its first letter in upper case.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

// Either joins choices for a message: "a, b or c".
func Either(choices []string) string {
	if len(choices) < 2 {
		return strings.Join(choices, "")
	}
	last := len(choices) - 1
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}
