package language

import (
	"bytes"
	"regexp"
	"sync"
)

// A delimiter is one way in which a language writes a comment or a string.
type delimiter struct {
	open, close string
	comment     bool
	escapes     bool // a backslash takes the next character with it
	oneLine     bool
}

func comment(open, end string) delimiter { return delimiter{open: open, close: end, comment: true} }

func quoted(mark string) delimiter {
	return delimiter{open: mark, close: mark, escapes: true, oneLine: len(mark) == 1}
}

func verbatim(open, end string) delimiter { return delimiter{open: open, close: end} }

// likeC returns the delimiters of C, after a language's own.
func likeC(own ...delimiter) []delimiter {
	return append(own, comment("//", "\n"), comment("/*", "*/"), quoted(`"`), quoted("'"))
}

// A source is a file with parts blanked out, so that nothing is found in a comment or a
// string. Every view has the file's own offsets and lines.
type source struct {
	text    []byte // with no comments
	code    []byte // with empty strings, too
	strings [][]byte
}

// scan takes the first of the delimiters that fits at each place.
func scan(content []byte, delimiters []delimiter) *source {
	s := &source{text: bytes.Clone(content), code: bytes.Clone(content)}
	var opens [256]bool
	for _, d := range delimiters {
		opens[d.open[0]] = true
	}
	for at := 0; at < len(content); at++ {
		isDigitSeparator := content[at] == '\'' && at > 0 && '0' <= content[at-1] && content[at-1] <= '9'
		if !opens[content[at]] || isDigitSeparator {
			continue
		}
		for _, d := range delimiters {
			if !bytes.HasPrefix(content[at:], []byte(d.open)) {
				continue
			}
			first := at + len(d.open)
			last, next := d.end(content, first)
			if d.comment {
				blank(s.text[at:next])
				blank(s.code[at:next])
			} else {
				blank(s.code[first:last])
				s.strings = append(s.strings, content[first:last])
			}
			at = next - 1
			break
		}
	}
	return s
}

// end returns where the content that begins at first ends, and where the code goes on.
func (d delimiter) end(content []byte, first int) (last, next int) {
	for at := first; at < len(content); at++ {
		switch {
		case content[at] == d.close[0] && bytes.HasPrefix(content[at:], []byte(d.close)):
			return at, at + len(d.close)
		case content[at] == '\n' && d.oneLine:
			return at, at
		case content[at] == '\\' && d.escapes:
			at++
		}
	}
	return len(content), len(content)
}

func blank(part []byte) {
	for i, c := range part {
		if c != '\n' {
			part[i] = ' '
		}
	}
}

// topLevel returns the code with all that is in braces blanked out too, except in those of a namespace.
func (s *source) topLevel() []byte {
	top := bytes.Clone(s.code)
	opensNamespace := pattern(`(\bnamespace\b[\s\w.:]*|\bextern\s*"\s*"\s*)$`)
	const maxLookBack = 200
	depth := 0
	statementStart := 0
	for at, c := range s.code {
		switch {
		case depth == 0 && c == '{' && !opensNamespace.Match(s.code[max(statementStart, at-maxLookBack):at]):
			depth = 1
		case depth == 0 && (c == '{' || c == '}' || c == ';'):
			statementStart = at
		case depth == 1 && c == '}':
			depth = 0
			statementStart = at
		case depth > 0:
			switch c {
			case '{':
				depth++
			case '}':
				depth--
			}
			blank(top[at : at+1])
		}
	}
	return top
}

// word is a pattern for a name in any of the languages.
const word = `[\pL\pN_]+`

var patterns sync.Map

// pattern compiles one of our expressions at its first use. To compile them all as the
// program starts would slow down every launch of a bot.
func pattern(expression string) *regexp.Regexp {
	compiled, ok := patterns.Load(expression)
	if !ok {
		compiled, _ = patterns.LoadOrStore(expression, regexp.MustCompile(expression))
	}
	return compiled.(*regexp.Regexp)
}

// hasCode returns a test of whether an expression matches a source's code.
func hasCode(expression string) func(*source) bool {
	return func(s *source) bool { return pattern(expression).Match(s.code) }
}

// captures returns what the first group of an expression matches, at each match.
func captures(expression string, in []byte) (found []string) {
	for _, match := range pattern(expression).FindAllSubmatch(in, -1) {
		found = append(found, string(match[1]))
	}
	return found
}
