package external

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"hash"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"turnir/internal/game"
	"turnir/internal/standings"
	"turnir/internal/text"
	"turnir/internal/tomlfile"
	"turnir/internal/units"
)

// The limits on what a referee writes in one game.
const (
	maxLines  = 1_000_000
	maxOutput = 64 << 20
)

// maxAnswers is the room in a record for one bot's answers.
const maxAnswers = 2 << 20

// A refereeLink is the judge's end of a referee's input and output, as package bot gives it.
type refereeLink interface {
	Send(line string)
	Receive() (string, error)
	// Failf returns a [game.ErrReferee] that says what the referee did.
	Failf(format string, args ...any) error
}

// An outcome is how an exchange with a referee has ended.
type outcome struct {
	Course
	result  string   // as a summary has it, unless there is a fault
	forfeit *float64 // the score of a fault, if one is known
	fault   *game.Fault
	culprit int // the seat whose fault it is
	// steps has, for each turn of each seat, the frame that followed it.
	steps [game.MaxSeats][]int
}

// placePrints gives a seat's prints their frames. Those after its last turn go past the last frame.
func (o outcome) placePrints(seat int, log game.Log) {
	log.PlacePrints(func(turn int) int {
		if turn > len(o.steps[seat]) {
			return len(o.Frames)
		}
		return o.steps[seat][turn-1]
	})
}

// An exchange is the lines between the judge and the referee in one game.
type exchange struct {
	outcome
	referee refereeLink
	table   table
	seats   int
	camera  camera
	digest  hash.Hash
	lines   int
	output  int
	// answered counts the room that each seat's answers take.
	answered [game.MaxSeats]int
}

// runExchange follows a referee through one game. An error is the referee's, or ours.
func (g *Game) runExchange(referee refereeLink, r *Rules, seed int64, input game.Input, bots table) (outcome, error) {
	e := &exchange{referee: referee, table: bots, seats: g.Seats, digest: sha256.New()}
	e.camera.limits = recordLimits
	e.forfeit = g.Forfeit
	e.introduce(g.Name, seed, g.settingsUnder(r), input)
	if err := e.run(); err != nil {
		return outcome{}, err
	}
	if e.fault != nil && g.Seats == 1 && e.forfeit == nil {
		return outcome{}, referee.Failf("has no score for a game that a bot does not finish; give %s the key forfeit",
			definitionFile)
	}
	e.Digest = fmt.Sprintf("%.8x", e.digest.Sum(nil))
	e.Film = e.camera.finish(g.Tiles)
	return e.outcome, nil
}

// settingsUnder returns the game's own settings. An earlier version may have one that the rules no longer do.
func (g *Game) settingsUnder(r *Rules) map[string]string {
	settings := map[string]string{}
	for name, byDefault := range g.definition.Settings {
		settings[name] = cmp.Or(r.Settings[name], tomlfile.Text(byDefault))
	}
	return settings
}

func (e *exchange) introduce(name string, seed int64, settings map[string]string, input game.Input) {
	e.referee.Send("hello turnir-referee 1 " + name)
	e.referee.Send(fmt.Sprint("seed ", seed))
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		e.referee.Send("set " + key + " " + settings[key])
	}
	if input != nil {
		for line := range strings.Lines(input.(inputCase).Text) {
			e.referee.Send("case " + strings.TrimSuffix(line, "\n"))
		}
	}
	e.referee.Send("go")
}

// run follows the referee's lines until the game has a result or a fault.
func (e *exchange) run() error {
	for e.result == "" && e.fault == nil {
		line, err := e.referee.Receive()
		if err != nil {
			return err
		}
		e.lines++
		e.output += len(line)
		if e.lines > maxLines || e.output > maxOutput {
			return e.referee.Failf("wrote more than %d lines or %s in one game. Does the game ever end?",
				maxLines, units.Size(maxOutput))
		}
		if err := e.follow(line); err != nil {
			return err
		}
	}
	return nil
}

// cutWord splits at the first space and keeps the other spaces, which a picture needs.
func cutWord(s string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.TrimLeft(s, " \t\uFEFF"), " ")
	return word, rest
}

func (e *exchange) follow(line string) error {
	verb, rest := cutWord(line)
	switch verb {
	case "", "info":
	case "show":
		e.camera.show(rest)
	case "frame":
		e.camera.shoot(strings.TrimSpace(rest))
	case "tell", "ask", "illegal":
		return e.address(verb, rest)
	case "forfeit":
		score, err := parseScore(strings.TrimSpace(rest))
		if err != nil || e.seats > 1 {
			return e.unexpected(line, "only a game with one seat has a forfeit, and "+errScore.Error())
		}
		e.forfeit = &score
	case "end":
		return e.end(line, rest)
	default:
		return e.unexpected(line, "its lines begin with tell, ask, show, frame, forfeit, illegal, end or info")
	}
	return nil
}

func (e *exchange) unexpected(line, why string) error {
	return e.referee.Failf("wrote %s, but %s", text.Quote(line), why)
}

// address follows a line that is about one seat.
func (e *exchange) address(verb, rest string) error {
	word, said := cutWord(rest)
	number, err := strconv.Atoi(word)
	if err != nil || number < 1 || number > e.seats {
		return e.unexpected(verb+" "+rest, fmt.Sprintf("%s is followed by a seat, from 1 to %d", verb, e.seats))
	}
	seat := number - 1
	said = oneLine(said)
	e.note(verb, word, said)
	switch verb {
	case "tell":
		return e.tell(seat, said)
	case "ask":
		return e.ask(seat, strings.TrimSpace(said))
	case "illegal":
		why := cmp.Or(strings.TrimSpace(said), "The referee has refused its answer.")
		e.fault, e.culprit = game.Faultf(game.Illegal, "%s", text.Shorten(why, maxComment)), seat
	}
	return nil
}

// note adds to the digest.
func (e *exchange) note(words ...string) {
	for _, word := range words {
		_, _ = io.WriteString(e.digest, word) // a hash cannot fail to be written
		_, _ = io.WriteString(e.digest, "\n")
	}
}

// tell refuses a line that would put a bot out of step with the judge, and so lose it the game.
func (e *exchange) tell(seat int, line string) error {
	switch verb, _ := game.Verb(line); verb {
	case "hello", "turn", "end":
		return e.referee.Failf("told a bot %s, which the bot takes for one of the judge's own lines; "+
			"begin it with a word other than hello, turn and end", text.Quote(line))
	}
	e.table.tell(seat, line)
	return nil
}

func (e *exchange) ask(seat int, prompt string) error {
	e.steps[seat] = append(e.steps[seat], len(e.camera.film.Frames))
	answer, err := e.table.ask(seat, prompt)
	e.fault, err = game.Blame(err)
	e.culprit = seat
	if e.fault != nil || err != nil {
		return err
	}
	answer = oneLine(answer) // or else a bot could write lines in the judge's name
	e.answered[seat] += encodedSize(answer)
	if e.answered[seat] > maxAnswers {
		e.fault = game.Faultf(game.Protocol, "Its answers came to more than %s in one game. Answer more briefly.",
			units.Size(maxAnswers))
		return nil
	}
	e.Answers = append(e.Answers, answer)
	e.note(answer)
	e.referee.Send("answer " + strconv.Itoa(seat+1) + " " + answer)
	return nil
}

// maxComment is the length of a caption, a reason or the referee's last words, in characters.
const maxComment = 500

var duelResults = map[string]string{"1": game.FirstWins, "2": game.SecondWins, "draw": game.Drawn}

func (e *exchange) end(line, rest string) error {
	word, comment := cutWord(rest)
	e.Comment = text.Shorten(strings.TrimSpace(oneLine(comment)), maxComment)
	if e.seats > 1 {
		e.result = duelResults[word]
		if e.result == "" {
			return e.unexpected(line, "end is followed by 1, 2 or draw")
		}
		return nil
	}
	score, err := parseScore(word)
	if err != nil {
		return e.unexpected(line, "end is followed by the score, and "+err.Error())
	}
	e.result = standings.FormatScore(score)
	return nil
}

// encodedSize returns the room that text takes in a record, whose line has a limit.
func encodedSize(s string) int {
	const quotesAndComma = 3
	size := len(s) + quotesAndComma
	for i := range len(s) {
		switch s[i] {
		case '<', '>', '&':
			size += len(`\u003c`) - 1
		case '"', '\\', '\t', '\n':
			size++
		}
	}
	return size
}
