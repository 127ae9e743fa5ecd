package people

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"turnir/internal/refusal"
	"turnir/internal/store"
)

const (
	minPassword = 8 // characters
	maxPassword = 200

	// The cost of a hash is OWASP's advice for argon2id. Each hash records its own.
	hashMemory = 19 << 10 // KiB
	hashPasses = 2
	costFormat = "m=%d,t=%d,p=1"
)

// hashSlot lets one hash be made at a time, so that a rush of sign-ins takes one core and 19 MiB.
var hashSlot = make(chan struct{}, 1)

// hashWithSalt returns a hash in the PHC string format.
func hashWithSalt(password string, salt []byte, memory, passes uint32) string {
	hashSlot <- struct{}{}
	defer func() { <-hashSlot }()
	key := argon2.IDKey([]byte(norm.NFKC.String(password)), salt, passes, memory, 1, 32)
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$%s$%s",
		argon2.Version, memory, passes, encode(salt), encode(key))
}

// HashPassword returns a salted hash, in the PHC string format.
func HashPassword(password string) (string, error) {
	if n := len([]rune(password)); n < minPassword || n > maxPassword {
		return "", refusal.Errorf("a password has %d to %d characters, and this one has %d",
			minPassword, maxPassword, n)
	}
	salt := make([]byte, 16)
	rand.Read(salt)
	return hashWithSalt(password, salt, hashMemory, hashPasses), nil
}

// PasswordMatches reports whether hash is that of the password. No password matches an empty hash.
func PasswordMatches(hash, password string) bool {
	parts := strings.Split(hash, "$")
	if len(parts) != 6 {
		return false
	}
	var memory, passes uint32
	_, err := fmt.Sscanf(parts[3], costFormat, &memory, &passes)
	if err != nil || passes == 0 {
		return false
	}
	salt, err := base64.RawStdEncoding.DecodeString(parts[4])
	if err != nil {
		return false
	}
	computed := hashWithSalt(password, salt, memory, passes)
	return subtle.ConstantTimeCompare([]byte(computed), []byte(hash)) == 1
}

// DrawPassword returns a password of 80 random bits that is easy to read aloud.
func DrawPassword() string {
	s := strings.ToLower(rand.Text())
	return s[:4] + "-" + s[4:8] + "-" + s[8:12] + "-" + s[12:16]
}

// SetPassword changes a user's password, which ends their sessions.
func SetPassword(ctx context.Context, s *store.Store, name, password string) error {
	hash, err := HashPassword(password)
	if err != nil {
		return err
	}
	return s.Update(ctx, func(tx store.Tx) error { return tx.SetPassword(ctx, name, hash) })
}

// DrawKey returns a random key for a personal address. It is in lower case, as the service's paths ignore case.
func DrawKey() string { return strings.ToLower(rand.Text()) }
