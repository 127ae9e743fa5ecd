package external

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"turnir/internal/game"
	"turnir/internal/textfile"
)

// A cannedReferee writes its lines whatever it hears, and then exits.
type cannedReferee struct {
	lines []string
	last  string // the latest that it has written
	heard []string
}

func (r *cannedReferee) Send(line string) { r.heard = append(r.heard, line) }

func (r *cannedReferee) Receive() (string, error) {
	if len(r.lines) == 0 {
		return "", r.Failf("exited")
	}
	r.last = r.lines[0]
	r.lines = r.lines[1:]
	return r.last, nil
}

func (*cannedReferee) Failf(format string, args ...any) error {
	return fmt.Errorf("%w: it %s", game.ErrReferee, fmt.Sprintf(format, args...))
}

// A steadyTable has bots that never fail, and always give the same answer.
type steadyTable struct {
	answer string
	told   []string
}

func (s *steadyTable) tell(_ int, line string)         { s.told = append(s.told, line) }
func (s *steadyTable) ask(int, string) (string, error) { return s.answer, nil }

// exchangeWith runs a game in which the referee writes output.
func exchangeWith(seats int, output string, bots table) (*cannedReferee, outcome, error) {
	referee := &cannedReferee{lines: strings.Split(output, "\n")}
	g := &Game{definition: definition{Name: "g", Seats: seats}}
	played, err := g.runExchange(referee, new(Rules), 1, nil, bots)
	return referee, played, err
}

func TestTellingABotAWordOfTheJudgesIsTheRefereesFailure(t *testing.T) {
	for line, wantsFailure := range map[string]bool{
		"hello": true, "turn 5": true, "end\tof the round": true, "turned left": false, "your turn": false,
	} {
		bots := new(steadyTable)
		_, _, err := exchangeWith(2, "tell 1 "+line+"\nend draw", bots)
		if errors.Is(err, game.ErrReferee) != wantsFailure || (bots.told == nil) != wantsFailure {
			t.Errorf("%q: got %v, and the bot heard %q; want a failure: %v", line, err, bots.told, wantsFailure)
		}
	}
}

// Whatever a referee writes to bots that never fail, the game ends as its last line says, or it has failed.
// The recorded answers give the same game again.
func FuzzRefereeLines(f *testing.F) {
	f.Add("show ab\nframe start\ntell 2 hi\nask 1 3 0\ninfo x\nask 2\nend 1 well done", "1 2", false)
	f.Add("forfeit 1e2\nask 1\nshow <svg>\nshow </svg>\nillegal 1 no", "a\rgo", true)
	f.Add("\uFEFFask 1\n\nend -0.5", "\u2028", true)
	f.Add("ask 1\nillegal 1", "x", true)
	f.Add("tell 1 turn 5\nask 3\nend 1", "x", false)
	f.Add("frame a\nshow <\nframe b\nend draw", "x", false)
	f.Fuzz(func(t *testing.T, output, answer string, isSolo bool) {
		const longest = 2000 // so that no bot's answers can fill their room
		output = textfile.Decode([]byte(output[:min(len(output), longest)]))
		answer = textfile.Decode([]byte(answer[:min(len(answer), longest)]))
		seats := 2
		if isSolo {
			seats = 1
		}
		bots := &steadyTable{answer: answer}
		referee, played, err := exchangeWith(seats, output, bots)
		if err != nil {
			if fault, _ := game.Blame(err); fault != nil || !errors.Is(err, game.ErrReferee) {
				t.Fatalf("got %v, want the referee's failure", err)
			}
			return
		}
		checkEnding(t, played, referee.last, seats)
		for _, line := range slices.Concat(referee.heard, bots.told) {
			if strings.ContainsAny(line, "\r\n\v\f\x00\u0085\u2028\u2029") {
				t.Errorf("the judge has sent %q, want one line", line)
			}
		}
		_, again, err := exchangeWith(seats, output, &scriptedTable{answers: played.Answers})
		if err != nil || again.Digest != played.Digest || again.result != played.result {
			t.Errorf("with the recorded answers: got %q, %s, %v; want %q, %s",
				again.result, again.Digest, err, played.result, played.Digest)
		}
	})
}

// checkEnding holds an outcome to the referee's last line.
func checkEnding(t *testing.T, played outcome, lastLine string, seats int) {
	t.Helper()
	words := strings.Fields(strings.ReplaceAll(lastLine, "\uFEFF", " "))
	if played.fault != nil {
		seat := strings.TrimLeft(words[1], "+0")
		isAccused := words[0] == "illegal" && seat == fmt.Sprint(played.culprit+1) && played.culprit < seats
		if !isAccused || played.fault.Verdict != game.Illegal || played.result != "" {
			t.Errorf("after %q: got %v for seat %d, and the result %q; want only the verdict illegal, as it says",
				lastLine, played.fault, played.culprit+1, played.result)
		}
		if seats == 1 && played.forfeit == nil {
			t.Errorf("after %q: got no forfeit score, want one", lastLine)
		}
		return
	}
	isResult := slices.Contains([]string{game.FirstWins, game.SecondWins, game.Drawn}, played.result)
	if seats == 1 {
		_, err := parseScore(played.result)
		isResult = err == nil
	}
	if words[0] != "end" || !isResult {
		t.Errorf("after %q: got the result %q, want a valid one from an end line", lastLine, played.result)
	}
}
