package games_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"turnir/internal/arena/check"
	"turnir/internal/arena/rerun"
	"turnir/internal/bot"
	"turnir/internal/game"
	"turnir/internal/games"
	"turnir/internal/games/testgame"
	"turnir/internal/testkit"
)

func onEachGame(t *testing.T, test func(*testing.T, game.Game)) {
	for _, g := range append(games.All(), testgame.Game{}) {
		t.Run(g.Info().Name, func(t *testing.T) { test(t, g) })
	}
}

func startingConfig(t *testing.T, g game.Game) game.Config {
	t.Helper()
	config, err := game.Configure(g, game.StartingValues(g))
	if err != nil {
		t.Fatalf("got %v, want the form's starting values accepted", err)
	}
	return config
}

func encode(value any) string { return string(testkit.Must(json.Marshal(value))) }

// A mumbler greets, and then says nothing that a referee could take for a move.
type mumbler struct{}

func (mumbler) Respond(_ context.Context, line string, say func(string)) error {
	switch verb, _ := game.Verb(line); verb {
	case "hello":
		say("name Mumbler")
	case "turn":
		say("mumble")
	}
	return nil
}

// firstGame returns the first of the schedule, between built-in bots that are labelled by their seats.
func firstGame(t *testing.T, g game.Game, seed game.Seed) game.Fixture {
	var bots []game.Bot
	for seat := range g.Info().Seats {
		bots = append(bots, bot.BuiltIn(fmt.Sprint("seat", seat), g.BuiltIns()[game.Random]))
	}
	for fixture := range game.Fixtures(g.Info().Seats, startingConfig(t, g), seed, bots) {
		return fixture
	}
	t.Fatal("got an empty schedule, want a game")
	return game.Fixture{}
}

func TestRulesComeBackFromJSONAndFromAForm(t *testing.T) {
	onEachGame(t, func(t *testing.T, g game.Game) {
		config := startingConfig(t, g)
		want := encode(config.Rules)
		if got := encode(testkit.Must(g.ReadRules([]byte(want)))); got != want {
			t.Errorf("from JSON: got %s, want %s", got, want)
		}
		shown := config.Rules.Values(config.Given)
		shown.Memory, shown.MaxSlots, shown.FromForm = game.DefaultMemory, g.Info().MaxSlots, true
		if got := encode(testkit.Must(game.Configure(g, shown)).Rules); got != want {
			t.Errorf("from a form: got %s, want %s", got, want)
		}
	})
}

func TestARecordComesBackAndVerifies(t *testing.T) {
	onEachGame(t, func(t *testing.T, g game.Game) {
		fixture := firstGame(t, g, "1")
		want := encode(testkit.Must(fixture.Play(t.Context())))
		record := testkit.Must(game.DecodeRecord(g, []byte(want)))
		if got := encode(record); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if err := errors.Join(record.Check(), fixture.Rules.Audit(record, fixture.Seed, fixture.Input)); err != nil {
			t.Errorf("got %v, want an honest record accepted", err)
		}
		if sheet := record.Scoresheet(); sheet.ID != 1 || sheet.Slot != 1 || sheet.Verdict != game.OK {
			t.Errorf("got %+v, want game 1 of slot 1, with no fault", sheet)
		}
	})
}

func TestAnEditedResultDoesNotVerify(t *testing.T) {
	onEachGame(t, func(t *testing.T, g game.Game) {
		record := testkit.Must(firstGame(t, g, "1").Play(t.Context()))
		var keys map[string]any
		if err := json.Unmarshal([]byte(encode(record)), &keys); err != nil {
			t.Fatal(err)
		}
		sheet := record.Scoresheet()
		switch {
		case sheet.IsSolo():
			keys["score"] = sheet.Score(0) + 1
		case sheet.Result == game.FirstWins:
			keys["result"] = game.SecondWins
		default:
			keys["result"] = game.FirstWins
		}
		if testkit.Must(game.DecodeRecord(g, []byte(encode(keys)))).Check() == nil {
			t.Errorf("got no error for %s, want one", encode(keys))
		}
	})
}

func TestAFaultIsTheRightPlayers(t *testing.T) {
	onEachGame(t, func(t *testing.T, g game.Game) {
		for culprit := range g.Info().Seats {
			fixture := firstGame(t, g, "1")
			fixture.Bots[culprit] = bot.BuiltIn("culprit", func(game.Effort, *game.Rand) game.Responder {
				return mumbler{}
			})
			record := testkit.Must(fixture.Play(t.Context()))
			sheet := record.Scoresheet()
			isQuoted := strings.Contains(sheet.Detail, "mumble")
			if sheet.Verdict != game.Protocol || sheet.AtFault() != "culprit" || !isQuoted {
				t.Errorf("in seat %d: got %+v, want the culprit's verdict protocol, quoting it", culprit, sheet)
			}
			if err := record.Check(); err != nil {
				t.Errorf("in seat %d: got %v, want the record accepted", culprit, err)
			}
		}
	})
}

func TestALogIsOnlyForItsAuthor(t *testing.T) {
	onEachGame(t, func(t *testing.T, g game.Game) {
		for _, viewer := range []string{"", "seat0", "seat1"} {
			record := testkit.Must(firstGame(t, g, "1").Play(t.Context()))
			for seat, log := range record.Logs() {
				log.Stderr = fmt.Sprint("private to seat", seat)
			}
			game.Redact(record, viewer, false)
			for seat := range g.Info().Seats {
				label := fmt.Sprint("seat", seat)
				if got := strings.Contains(encode(record), "private to "+label); got != (viewer == label) {
					t.Errorf("the log of %s is shown to %q: got %v, want %v", label, viewer, got, !got)
				}
			}
		}
	})
}

// Once the result is the same, nothing may tell the games of two seeds apart.
func TestASecretRecordTellsNothingOfItsInput(t *testing.T) {
	onEachGame(t, func(t *testing.T, g game.Game) {
		if g.Info().PublicReplays {
			return
		}
		redacted := func(seed game.Seed) map[string]any {
			record := testkit.Must(firstGame(t, g, seed).Play(t.Context()))
			game.Redact(record, "seat0", true)
			var keys map[string]any
			if err := json.Unmarshal([]byte(encode(record)), &keys); err != nil {
				t.Fatal(err)
			}
			for _, public := range []string{"score", "result", "cpu_ms"} {
				delete(keys, public)
			}
			return keys
		}
		if one, other := encode(redacted("1")), encode(redacted("2")); one != other {
			t.Errorf("got %s and %s, want them alike", one, other)
		}
	})
}

func TestABuiltInBotPassesTheTrials(t *testing.T) {
	onEachGame(t, func(t *testing.T, g game.Game) {
		player := bot.BuiltIn("tried", g.BuiltIns()[game.Greedy])
		findings, err := check.Check{Game: g, Rules: startingConfig(t, g).Rules, Bot: player}.Run(t.Context())
		if err != nil || len(findings) == 0 || findings[len(findings)-1].Verdict != game.OK {
			t.Errorf("got %+v, %v; want trials that are all passed", findings, err)
		}
	})
}

func TestPublicGamesDifferAndVerify(t *testing.T) {
	onEachGame(t, func(t *testing.T, g game.Game) {
		seen := map[string]bool{}
		for slot := 1; slot <= 3; slot++ {
			fixture, ok := startingConfig(t, g).Rules.PublicGame("1", slot)
			if !ok {
				t.Fatalf("got no game for slot %d", slot)
			}
			for seat := range g.Info().Seats {
				fixture.Bots[seat] = bot.BuiltIn("steady", g.BuiltIns()[game.Greedy])
			}
			record := testkit.Must(fixture.Play(t.Context()))
			if err := record.Check(); err != nil {
				t.Errorf("slot %d: %v", slot, err)
			}
			seen[record.Logs()[0].Transcript] = true
		}
		if len(seen) != 3 {
			t.Errorf("got %d different games, want 3", len(seen))
		}
	})
}

func TestARerunKeepsTheMovesBeforeItsStartAndNoOthers(t *testing.T) {
	onEachGame(t, func(t *testing.T, g game.Game) {
		const from = 3
		fixture := firstGame(t, g, "2")
		recorded := testkit.Must(fixture.Play(t.Context()))
		script := testkit.Must(fixture.Rules.Script(t.Context(), recorded, from, nil))
		again := &rerun.Rerun{Script: script, Kept: rerun.KeptBefore(script, from)}
		for seat := range g.Info().Seats {
			again.Bots[seat] = bot.BuiltIn(fmt.Sprint("other", seat), g.BuiltIns()[game.Greedy])
		}
		found := testkit.Must(again.Play(t.Context()))
		if err := found.Record.Check(); err != nil || found.Divergence == nil || found.Divergence.Move < from {
			t.Fatalf("got %v and the parting %+v, want a sound game that parts at move %d or later",
				err, found.Divergence, from)
		}
		turns := testkit.Must(fixture.Rules.Script(t.Context(), found.Record, 0, nil)).Turns
		same := found.Divergence.Move - 1
		if !slices.Equal(turns[:same], script.Turns[:same]) || turns[same].Answer != found.Answer {
			t.Errorf("got %v, want the first %d of %v and then %q", turns, same, script.Turns, found.Answer)
		}

		again.Follows = [game.MaxSeats]bool{true, true}
		repeated := testkit.Must(again.Play(t.Context())).Record.Scoresheet()
		if want := recorded.Scoresheet(); repeated.Result != want.Result || repeated.Moves != want.Moves {
			t.Errorf("following the record: got %+v, want %+v", repeated, want)
		}
	})
}
