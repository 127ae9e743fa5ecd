package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"turnir/internal/cli/view"
	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/textfile"
)

// keptOfAKind is how many games with the same fault are kept unasked.
const keptOfAKind = 20

// A recorder writes the record file. With none asked for, it keeps the games
// that were lost by a fault in a temporary one, because nobody knows beforehand
// that they will need it.
type recorder struct {
	file   *os.File
	all    bool
	notify func(string)
	faults []*faultKind
}

// A faultKind is all the games that one bot lost with one verdict.
type faultKind struct {
	bot     string
	verdict game.Verdict
	detail  string // of the first
	games   []int  // the first few
	count   int
	contest string // that has them, if one does
}

func newRecorder(path string, notify func(string)) (*recorder, error) {
	r := &recorder{all: path != "", notify: notify}
	if r.all {
		var err error
		if r.file, err = os.Create(path); err != nil {
			return nil, textfile.FileError("write", path, err)
		}
	}
	return r, nil
}

// add records a game, in which bot got the verdict.
func (r *recorder) add(record any, id int, bot string, fault game.Fault) error {
	if keep := fault.Verdict != game.OK && r.note("", id, bot, fault); !keep && !r.all {
		return nil
	}
	if r.file == nil {
		var err error
		if r.file, err = os.CreateTemp("", "turnir-faults-*.jsonl"); err != nil {
			return fmt.Errorf("cannot keep the game that %s lost: %w; name a file with --record", bot, err)
		}
	}
	return r.write(record)
}

func (r *recorder) write(record any) error {
	if err := writeJSON(r.file, record); err != nil {
		return textfile.FileError("write", r.file.Name(), err)
	}
	return nil
}

// noteStored notes the faults of a contest, whose games are all in its database.
func (r *recorder) noteStored(t *contest.Table) {
	for _, f := range t.Faults {
		r.note(t.Contest, f.ID, f.Bot, f.Fault)
	}
}

// note reports whether the game is among the first few of its kind.
func (r *recorder) note(contest string, id int, bot string, fault game.Fault) bool {
	i := slices.IndexFunc(r.faults, func(k *faultKind) bool { return k.bot == bot && k.verdict == fault.Verdict })
	if i < 0 {
		i, r.faults = len(r.faults), append(r.faults, &faultKind{bot: bot, verdict: fault.Verdict, detail: fault.Detail, contest: contest})
	}
	kind := r.faults[i]
	if kind.count++; kind.count <= keptOfAKind {
		kind.games = append(kind.games, id)
	}
	return kind.count <= keptOfAKind
}

func (r *recorder) close() error {
	if r.file == nil {
		return nil
	}
	return r.file.Close()
}

func (k *faultKind) heading() string {
	const listed = 5
	list := strings.ReplaceAll(strings.Trim(fmt.Sprint(k.games[:min(k.count, listed)]), "[]"), " ", ", ")
	switch {
	case k.count == 1:
		list = "game " + list
	case k.count <= listed:
		list = "games " + list
	default:
		list = fmt.Sprintf("games %s and %d more", list, k.count-listed)
	}
	return fmt.Sprintf("%s: %s in %s", k.bot, k.verdict, list)
}

// command returns the command line that shows the first game of a kind.
func (r *recorder) command(k *faultKind) string {
	if k.contest != "" {
		return fmt.Sprintf("turnir contest replay %s --game %d --log", shellWord(k.contest), k.games[0])
	} else if r.file == nil {
		return "not kept"
	}
	return fmt.Sprintf("turnir replay %s --game %d --log", shellWord(r.file.Name()), k.games[0])
}

func (r *recorder) showFaults(s *view.Screen) {
	for _, k := range r.faults {
		s.Line("")
		s.Fault(k.heading(), k.detail+"\nTranscript and stderr: "+r.command(k))
	}
}

// point tells where the faults are, without touching stdout.
func (r *recorder) point() {
	for _, k := range r.faults {
		r.notify(k.heading() + "; see " + r.command(k))
	}
}
