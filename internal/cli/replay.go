package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/cli/view"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/analysis"
	"turnir/internal/games/mines"
	minesanalysis "turnir/internal/games/mines/analysis"
	"turnir/internal/sandbox/cores"
	"turnir/internal/text"
	"turnir/internal/textfile"
	"turnir/internal/units"
)

// A recording is a recorded game of either kind. It is its own JSON.
type recording interface {
	view.Film
	Check() error
	ListMoves(*view.Screen)
	Logs(*view.Screen)
	ShowReview(*view.Screen)
}

type replayer struct {
	*app
	id, move int
	log      bool
	review   bool
	think    time.Duration
}

func (a *app) replay() *cobra.Command {
	r := &replayer{app: a}
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Step through recorded games",
		Long: `Step through the games that --record wrote, with the arrow keys. In a pipe, print
each game's moves and last position. Every game is checked against the rules.`,
		Example: `  turnir replay games.jsonl
  turnir replay games.jsonl --game 7 --move 20
  turnir replay games.jsonl --game 7 --log
  turnir replay games.jsonl --game 7 --review`,
		Args: arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			_, err := textfile.ReadFile(args[0], func(name string, in io.Reader) (any, error) { return nil, r.run(cmd, name, in) })
			return err
		},
	}
	r.flags(cmd)
	return cmd
}

func (r *replayer) flags(cmd *cobra.Command) {
	flag(cmd, &r.id, "game", "", atLeast(1), "show only the game with the id `N`")
	flag(cmd, &r.move, "move", "", atLeast(0), "show the position after `N` moves")
	cmd.Flags().BoolVar(&r.log, "log", false, "print the transcripts and stderr")
	cmd.Flags().BoolVar(&r.review, "review", false, "find the mistakes in each game and what was better; in Mines, tell luck from skill")
	flag(cmd, &r.think, "think", "100ms", units.ParseTime, "with --review, the `TIME` for each move; in Mines, for each guess")
	r.jsonFlag(cmd)
}

func (r *replayer) run(cmd *cobra.Command, name string, in io.Reader) error {
	if r.json || r.log || r.review || in == os.Stdin || !view.IsTerminal(os.Stdin) || !view.IsTerminal(os.Stdout) {
		if !cmd.Flags().Changed("move") {
			r.move = math.MaxInt
		}
		return r.each(name, in, func(rec recording) error { return r.print(cmd.Context(), rec) })
	}
	var films []view.Film
	keep := func(rec recording) error {
		films = append(films, rec)
		return nil
	}
	if err := r.each(name, in, keep); err != nil {
		return err
	}
	return r.screen().Step(os.Stdin, films, r.move)
}

func (r *replayer) print(ctx context.Context, rec recording) error {
	if r.review {
		if err := r.addReview(ctx, rec); err != nil {
			return err
		}
	}
	if r.json {
		return r.printJSON(rec)
	}
	s := r.screen()
	rec.Show(s, min(r.move, rec.Length()))
	if r.log {
		rec.Logs(s)
	} else {
		rec.ListMoves(s)
	}
	if r.review {
		rec.ShowReview(s)
	}
	s.Line("")
	return nil
}

func (r *replayer) addReview(ctx context.Context, rec recording) (err error) {
	bar := r.status.Bar("Reviewing")
	defer bar.Close()
	progress := func(done, total int) { bar.Set(float64(done)/float64(total), "Move %d of %d", done, total) }
	switch film := rec.(type) {
	case *view.MinesFilm:
		film.Review, err = minesanalysis.ReviewGame(ctx, &film.Record, r.think, progress)
	case *view.ExoFilm:
		film.Review = new(analysis.Review)
		*film.Review, err = analysis.ReviewGame(ctx, &film.Record, analysis.Limits{Time: r.think, Jobs: cores.Threads()}, progress)
	}
	return err
}

// each visits the chosen games of a file, of which there must be one at least.
func (r *replayer) each(name string, in io.Reader, visit func(recording) error) error {
	var found int
	var cut error // a line that ends too soon, which only the last may
	for line, err := range textfile.LongLines(name, in) {
		if err != nil {
			return err
		}
		if line.Text == "" || found == 0 && !strings.HasPrefix(line.Text, "{") && textfile.IsTitle(line.Text) {
			continue
		} else if cut != nil {
			return cut
		}
		switch rec, err := r.decode(line.Text); {
		case errors.Is(err, io.ErrUnexpectedEOF):
			cut = line.Errorf("the record is cut short; a record is one whole game on one line, as --record writes it")
		case err != nil:
			return line.Errorf("%w", err)
		case rec != nil:
			found++
			if err := visit(rec); err != nil {
				return err
			}
		}
	}
	switch {
	case found == 0 && cut != nil:
		return cut
	case found == 0 && r.id != 0:
		return fmt.Errorf("%s: there is no game %d in it; leave out --game to see them all", name, r.id)
	case found == 0:
		return fmt.Errorf("%s: there is no game in it; write some with --record", name)
	case cut != nil:
		r.status.Notice(cut.Error())
	}
	return nil
}

// decode returns nil for a game that is not chosen.
func (r *replayer) decode(line string) (recording, error) {
	var head struct {
		game.Header
		ID int `json:"id"`
	}
	if err := json.NewDecoder(strings.NewReader(line)).Decode(&head); err != nil {
		return nil, fmt.Errorf("this is not a record (%w); give a file that --record wrote", err)
	}
	var rec recording
	switch {
	case head.Format > game.Format:
		return nil, fmt.Errorf("the record has format %d, and this turnir reads up to %d; use a newer one", head.Format, game.Format)
	case head.Format < 1 || head.ID == 0:
		return nil, errors.New("this is not the record of a game; give a file that --record wrote")
	case r.id != 0 && head.ID != r.id:
		return nil, nil
	case head.Game == mines.Name:
		rec = new(view.MinesFilm)
	case head.Game == exo.Name:
		rec = new(view.ExoFilm)
	default:
		return nil, fmt.Errorf("the game is %s, and this turnir knows %s and %s", text.Quote(head.Game), mines.Name, exo.Name)
	}
	err := json.Unmarshal([]byte(line), rec)
	if err == nil {
		err = rec.Check()
	}
	if err != nil {
		return nil, fmt.Errorf("game %d: %w; was the record edited?", head.ID, err)
	}
	return rec, nil
}
