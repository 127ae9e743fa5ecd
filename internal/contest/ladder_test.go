package contest_test

import (
	"fmt"
	"strings"
	"testing"

	"turnir/internal/contest"
	"turnir/internal/contest/ladder"
	"turnir/internal/contest/worker"
	"turnir/internal/game"
	"turnir/internal/games"
	"turnir/internal/sandbox/process"
	"turnir/internal/store"
	"turnir/internal/testkit"
)

func playLadder(t *testing.T, s *store.Store, c *contest.Contest, count int) (played int, _ *ladder.Board) {
	w := worker.Worker{Store: s, Games: games.All(), Jobs: 2, Notify: func(notice string) { t.Log(notice) }}
	played = testkit.Must(w.PlayLadder(t.Context(), c, count))
	return played, testkit.Must(new(ladder.Follower).Board(t.Context(), s.View, c))
}

func TestALadderRanksAndLeavesTheTableAlone(t *testing.T) {
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		s := openStore(t, address)
		for name, rest := range map[string]string{"exo": "", "mines": someFields} {
			file := fmt.Sprintf("name = %q\ngame = %[1]q\nbots = ['random', 'greedy']\n%s", name, rest)
			c := testkit.Must(open(t, s, file))
			playLadder(t, s, c, 15)
			played, board := playLadder(t, s, c, 25)
			if played != 25 || len(board.Games) != 40 {
				t.Errorf("%s: got %d more games and %d in all, want 25 and 40", name, played, len(board.Games))
			}
			best, worst := board.Rows[0], board.Rows[1]
			if best.Bot != "greedy" || best.Rank != 1 || *best.Rating-*best.Margin <= *worst.Rating+*worst.Margin {
				t.Errorf("%s: got %+v above %+v, want greedy clearly first", name, best.Player, worst.Player)
			}
			if got := tableOf(t, s, c).Played; got != 0 {
				t.Errorf("%s: got %d games in the contest's table, want none", name, got)
			}
		}
	})
}

func TestALadderNeverPlaysTheSecretInputs(t *testing.T) {
	s := newStore(t)
	c := testkit.Must(open(t, s, "game = 'mines'\nbots = ['greedy']\n[[fields]]\nsize = '9x9'\nmines = 20\ngames = 20"))
	secret := testkit.Must(c.InputsFile(t.Context(), s.View))
	for slot := 1; slot <= 20; slot++ {
		fixture, _ := ladder.Fixture(c, slot)
		if strings.Contains(secret, fixture.Input.String()) || string(fixture.Seed) == c.Seed {
			t.Errorf("slot %d has a field or the seed of the contest's own", slot)
		}
	}
}

func TestALadderComesToRest(t *testing.T) {
	s := newStore(t)
	c := testkit.Must(open(t, s, "game = 'exo'\nbots = ['random', 'greedy']\nladder = true"))
	for range 100 {
		if _, board := playLadder(t, s, c, 20); board.IsAtRest() {
			return
		}
	}
	t.Error("got more to play after 2,000 games, want rest")
}

func TestOtherRulesStartTheLadderAnew(t *testing.T) {
	s := newStore(t)
	const file = "game = 'exo'\nbots = ['random', 'greedy']\n"
	playLadder(t, s, testkit.Must(open(t, s, file)), 6)
	for change, want := range map[string]int{"rounds = 5": 6, "move_time = '2s'": 0, "title = 'Cup'": 6} {
		if _, board := playLadder(t, s, testkit.Must(open(t, s, file+change)), 0); len(board.Games) != want {
			t.Errorf("with %s: got %d rated games, want %d", change, len(board.Games), want)
		}
	}
}

func TestAGameThatAKilledWorkerHadTakenIsPlayed(t *testing.T) {
	s := newStore(t)
	c := testkit.Must(open(t, s, "game = 'exo'\nbots = ['random', 'greedy']\nladder = true"))
	_, board := playLadder(t, s, c, 0)
	if err := board.Challenge(t.Context(), s, "random", board.Current("greedy")); err != nil {
		t.Fatal(err)
	}
	const noProcess = 1 << 30
	killed := testkit.Must(s.Join(t.Context(), store.Worker{Machine: game.Machine(), Pid: noProcess}, process.Exists))
	first := testkit.Must(killed.TakeLadderGame(t.Context(), c.ID, 1))
	second := testkit.Must(killed.TakeLadderGame(t.Context(), c.ID, 1))
	if !first || second {
		t.Fatalf("taken: got %v and %v, want only the first time", first, second)
	}
	_, board = playLadder(t, s, c, 2)
	if len(board.Challenges("random", 9)) != 2 {
		t.Errorf("got the games %+v, want both of the challenge first", board.Games)
	}
}
