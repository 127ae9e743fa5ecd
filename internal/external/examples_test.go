package external

import (
	"errors"
	"os"
	"strings"
	"testing"

	"turnir/internal/game"
	"turnir/internal/testkit"
)

func TestMain(m *testing.M) { os.Exit(testkit.RunWithPrograms(m)) }

func TestTheTourRefusesABadCase(t *testing.T) {
	testkit.NeedLanguage(t, "py")
	g, _, err := Read("../../examples/games/tour")
	if err != nil {
		t.Fatal(err)
	}
	play := func(towns string) (outcome, error) {
		return g.conduct(t.Context(), new(Rules), 1, inputCase{Text: towns}, &steadyTable{answer: "1 2"})
	}
	if played, err := play("0 0\n\n3 4\n"); err != nil || played.result != "10" {
		t.Errorf("two towns 5 apart: got %q, %v; want 10", played.result, err)
	}
	for _, line := range []string{"3,4", "3 1001"} {
		_, err := play("0 0\n" + line)
		if !errors.Is(err, game.ErrReferee) || !strings.Contains(err.Error(), "The case has the line '"+line) {
			t.Errorf("%s: got %v, want a failure that names the line", line, err)
		}
	}
}
