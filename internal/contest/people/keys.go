package people

import (
	"fmt"
	"slices"
	"strings"

	"turnir/internal/store"
)

// These are the keys by which a roster's rows are matched to users. An empty key matches nothing.

func userNameKey(u store.User) string { return strings.ToLower(u.Name) }

// nameKey is the same for a full name in any order and spelling.
func nameKey(u store.User) string {
	words := normalizedWords(u.FullName)
	slices.Sort(words)
	return strings.Join(words, " ")
}

func notesKey(u store.User) string { return Normalize(string(u.Notes)) }

func emailKey(u store.User) string { return keyWithEmail(u.Email) }

func emailAndNameKey(u store.User) string { return keyWithEmail(u.Email, nameKey(u)) }

func emailNameAndNotesKey(u store.User) string { return keyWithEmail(u.Email, nameKey(u), notesKey(u)) }

// keyWithEmail is empty unless there is an e-mail.
func keyWithEmail(email string, more ...string) string {
	if email == "" {
		return ""
	}
	return strings.ToLower(email) + "\n" + strings.Join(more, "\n")
}

// allDetailsKey is empty unless there are notes or a telephone, which can tell namesakes apart.
func allDetailsKey(u store.User) string {
	if u.Notes == "" && u.Phone == "" {
		return ""
	}
	return fmt.Sprintln(nameKey(u), strings.ToLower(u.Email), u.Phone, notesKey(u))
}
