package language

import (
	"bytes"
	"iter"
	"unicode"
	"unicode/utf8"
)

// A Token is a word, a number or one mark of a source.
type Token struct {
	Start, End int // its offsets
	Kind       TokenKind
	Text       []byte // in lower case, where the language ignores case
}

// A TokenKind says what a token is.
type TokenKind int

// The kinds.
const (
	Mark TokenKind = iota
	Number
	Keyword
	Name
)

// keywords are the words that give a program its shape, in any of the languages. The other reserved
// words pass for names, since each is a usual name in some other language.
var keywords = map[string]bool{
	"if": true, "then": true, "else": true, "elif": true, "elseif": true, "switch": true, "case": true,
	"for": true, "foreach": true, "while": true, "do": true, "until": true, "in": true,
	"break": true, "continue": true, "return": true, "yield": true, "try": true, "catch": true, "except": true,
	"and": true, "or": true, "not": true, "true": true, "false": true, "True": true, "False": true,
	"def": true, "lambda": true, "function": true, "procedure": true, "class": true, "struct": true, "import": true,
}

// usualDelimiters are a guess for a configured language, which does not say what its own are.
var usualDelimiters = []delimiter{
	comment("#", "\n"), comment("//", "\n"), comment("-- ", "\n"),
	comment("/*", "*/"), comment("{-", "-}"), quoted(`"`),
}

// Tokens returns those of a source in UTF-8. It leaves out what can change while the program stays the same
// in substance: comments, strings, semicolons, and the brackets around blocks.
func (l *Language) Tokens(content []byte) iter.Seq[Token] {
	delimiters := l.delimiters
	if delimiters == nil {
		delimiters = usualDelimiters
	}
	code := scan(content, delimiters).code
	return func(yield func(Token) bool) {
		for at := 0; at < len(code); {
			t := tokenAt(code, at)
			at = t.End
			if t.Kind == Name && l == pascal {
				t.Text = bytes.ToLower(t.Text)
			}
			if t.Kind == Name && keywords[string(t.Text)] {
				t.Kind = Keyword
			}
			if !l.isLayout(t) && !yield(t) {
				return
			}
		}
	}
}

func tokenAt(code []byte, start int) Token {
	first, size := utf8.DecodeRune(code[start:])
	t := Token{Start: start, End: start + size}
	if !isWordBreak(first) {
		t.Kind = Name
		if unicode.IsDigit(first) {
			t.Kind = Number
		}
		for t.End < len(code) {
			next, size := utf8.DecodeRune(code[t.End:])
			if isWordBreak(next) {
				break
			}
			t.End += size
		}
	}
	t.Text = code[t.Start:t.End]
	return t
}

func (l *Language) isLayout(t Token) bool {
	if t.Kind != Mark {
		return l == pascal && (string(t.Text) == "begin" || string(t.Text) == "end")
	}
	switch t.Text[0] {
	case ';', '{', '}', '"', '\'', '`', '\\':
		return true
	}
	return t.Text[0] <= ' ' || t.Text[0] >= utf8.RuneSelf
}
