package contest_test

import (
	"fmt"
	"testing"

	"turnir/internal/contest/ladder"
	"turnir/internal/contest/settings"
	"turnir/internal/external"
	"turnir/internal/game"
	"turnir/internal/testkit"
	"turnir/internal/textfile"
)

// ownGame writes a game for two with three public cases, and returns a contest's file for it. It is never played.
func ownGame(t *testing.T, referee string) (file string, _ *external.Game) {
	dir := t.TempDir()
	err := textfile.Create(dir, game.Files{
		"game.toml": []byte("name = 'own'\nseats = 2"), "referee.py": []byte(referee),
		"cases/1.txt": []byte("1"), "cases/2.txt": []byte("2"), "cases/3.txt": []byte("3"),
	})
	if err != nil {
		t.Fatal(err)
	}
	g, _, err := external.Read(dir)
	return fmt.Sprintf("game = %q\n", dir), testkit.Must(g, err)
}

func TestAnUnchangedFileKeepsWhatWasSentOnTheSite(t *testing.T) {
	s := newStore(t)
	file, _ := ownGame(t, "faulty = 1")
	_, mended := ownGame(t, "mended = 1")
	c := testkit.Must(open(t, s, file))
	if !testkit.Must(ladder.HidesGames(t.Context(), s.View, c)) {
		t.Error("on the public cases: got a ladder with public replays, want them hidden")
	}
	testkit.Must(settings.ReplaceGame(t.Context(), s, c, mended))
	if err := settings.SetFolder(t.Context(), s, c, "cases", game.Files{"secret.txt": []byte("4")}); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		again := testkit.Must(open(t, s, file))
		if again.Portable().Hash() != mended.Hash() || again.FieldsHash != c.FieldsHash {
			t.Errorf("got %+v, want the game and the cases of %+v", again.Contest, c.Contest)
		}
	}
	if testkit.Must(ladder.HidesGames(t.Context(), s.View, c)) {
		t.Error("on secret cases: got a ladder with hidden replays, want them public")
	}
	newFile, newest := ownGame(t, "newest = 1")
	again := testkit.Must(open(t, s, newFile))
	if again.Portable().Hash() != newest.Hash() || again.FieldsHash != c.FieldsHash {
		t.Errorf("got %+v, want the file's new game with the same cases", again.Contest)
	}
}

func TestAnOwnGamesFormSavedUnchangedChangesNothing(t *testing.T) {
	file, _ := ownGame(t, "pass")
	for _, rounds := range []string{"", "rounds = 1", "rounds = 7"} {
		s := newStore(t)
		c := testkit.Must(open(t, s, file+rounds))
		if testkit.Must(settings.Amend(t.Context(), s, c, testkit.Must(settings.DraftOf(t.Context(), s.View, c)))) {
			t.Errorf("with %q: got the new rules %s, want the same", rounds, c.Contest.Rules)
		}
	}
}
