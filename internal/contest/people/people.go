// Package people checks who takes part, gives each a userName, and reads lists of them.
package people

import (
	"net/mail"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"turnir/internal/game"
	"turnir/internal/refusal"
	"turnir/internal/store"
	"turnir/internal/text"
)

const (
	maxName   = 40  // characters in a userName
	maxDetail = 200 // bytes in any detail
)

// Tidy checks a person's details, and returns them in their usual form.
func Tidy(u store.User) (store.User, error) {
	for _, detail := range []*string{&u.Name, &u.FullName, &u.Email, &u.Phone, &u.Category} {
		*detail = tidyLine(*detail)
		if len(*detail) > maxDetail {
			return u, refusal.Errorf("%s is longer than %d bytes; shorten it", text.Quote(*detail), maxDetail)
		}
	}
	switch {
	case u.Name == "" && u.FullName == "":
		return u, refusal.New("the name is missing; give a full name or a userName")
	case len([]rune(u.Name)) > maxName || strings.ContainsFunc(u.Name, isIllegalInUserName):
		return u, refusal.Errorf("%s cannot be a userName; use up to %d letters, digits, dots, _ and -",
			text.Quote(u.Name), maxName)
	case game.IsBuiltIn(strings.ToLower(u.Name)):
		return u, refusal.Errorf("%s is a built-in bot; choose another userName", u.Name)
	}
	if u.Email != "" {
		address, err := mail.ParseAddress(strings.TrimPrefix(u.Email, "mailto:"))
		if err == nil {
			// An address such as "ana novak"@x.org has lost its quotes, and would be refused at the next change.
			_, err = mail.ParseAddress(address.Address)
		}
		if err != nil {
			return u, refusal.Errorf("%s is not an e-mail address; correct it or leave it out", text.Quote(u.Email))
		}
		u.Email = address.Address
	}
	u.Category = canonicalCategory(u.Category)
	return u, nil
}

// tidyLine returns a detail as one line.
func tidyLine(detail string) string {
	line := strings.Join(strings.Fields(detail), " ")
	return norm.NFC.String(text.Printable(line))
}

// CheckGuest returns an error unless somebody who is no user can play under that name.
func CheckGuest(name string) error {
	if len([]rune(name)) > maxName || text.Printable(name) != name || strings.ContainsAny(name, "\n\t") {
		return refusal.Errorf("a userName is one line of up to %d characters", maxName)
	}
	return nil
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func isIllegalInUserName(r rune) bool { return !isAlphanumeric(r) && !strings.ContainsRune("_-.", r) }

// transliteration spells Bulgarian Cyrillic in ASCII, and the Latin letters that have no accent to remove.
var transliteration = strings.NewReplacer(
	"а", "a", "б", "b", "в", "v", "г", "g", "д", "d", "е", "e", "ж", "zh", "з", "z", "и", "i", "й", "y",
	"к", "k", "л", "l", "м", "m", "н", "n", "о", "o", "п", "p", "р", "r", "с", "s", "т", "t", "у", "u",
	"ф", "f", "х", "h", "ц", "ts", "ч", "ch", "ш", "sh", "щ", "sht", "ъ", "a", "ь", "y", "ю", "yu", "я", "ya",
	"đ", "d", "ł", "l", "ß", "ss", "ø", "o", "æ", "ae",
)

// Normalize returns only the letters and digits of s, in lower case, with no accents
// and in Latin for Cyrillic. Two spellings of a name or a heading then agree.
func Normalize(s string) string {
	s = strings.ToLower(norm.NFC.String(s))
	s = transliteration.Replace(s)
	// Decomposing separates the accents from their letters. It can also produce capitals, and
	// it splits Korean syllables, so the result is lowered and composed again.
	s = norm.NFKD.String(s)
	s = strings.Map(func(r rune) rune {
		if isAlphanumeric(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, s)
	return norm.NFC.String(s)
}

// normalizedWords returns the words of a name, each as [Normalize] spells it.
func normalizedWords(name string) (words []string) {
	for word := range strings.FieldsSeq(name) {
		if plain := Normalize(word); plain != "" {
			words = append(words, plain)
		}
	}
	return words
}
