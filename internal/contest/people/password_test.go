package people

import "testing"

func TestPasswords(t *testing.T) {
	// From the tests of argon2's reference implementation.
	const known = "$argon2id$v=19$m=256,t=2,p=1$c29tZXNhbHQ$nf65EOgLrQMR/uIPnA4rEsF5h7TKyQwu9U1bMCHGi/4"
	ours, err := HashPassword("ge\u010dlo 123")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := HashPassword("1234567"); err == nil {
		t.Error("a password of 7 characters: got no error, want one")
	}
	for _, tc := range []struct {
		hash, password string
		want           bool
	}{
		{known, "password", true},
		{known, "Password", false},
		{ours, "gec\u030clo 123", true}, // the same accent, as a combining character
		{ours, "geclo 123", false},
		{"", "", false},
	} {
		if got := PasswordMatches(tc.hash, tc.password); got != tc.want {
			t.Errorf("PasswordMatches(%q, %q) = %t, want %t", tc.hash, tc.password, got, tc.want)
		}
	}
}
