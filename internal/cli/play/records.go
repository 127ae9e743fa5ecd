package play

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"turnir/internal/cli/command"
	"turnir/internal/cli/view"
	"turnir/internal/external"
	"turnir/internal/game"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

// A recording is a record, and the way to show it.
type recording struct {
	view.Replay
	game   game.Game
	record game.Record
	origin origin
}

// A recordReader reads files of records.
type recordReader struct {
	*command.Env
	ID int // of the only game to read, or 0
}

// each visits the chosen games of a file, of which there must be one at least.
func (r recordReader) each(name string, in io.Reader, visit func(recording) error) error {
	var found int
	var cutShort error // about a line that ends too soon, which is allowed only at the end of the file
	for line, err := range textfile.LongLines(name, in) {
		if err != nil {
			return err
		}
		isTitle := found == 0 && !strings.HasPrefix(line.Text, "{") && textfile.IsTitle(line.Text)
		if line.Text == "" || isTitle {
			continue
		}
		if cutShort != nil {
			return cutShort
		}
		rec, err := r.decode(line.Text)
		switch {
		case errors.Is(err, io.ErrUnexpectedEOF):
			cutShort = line.Errorf("the record is cut short; " +
				"a record is one whole game on one line, as --record writes it")
		case err != nil:
			return line.Errorf("%w", err)
		case rec != nil:
			found++
			if err := visit(*rec); err != nil {
				return err
			}
		}
	}
	switch {
	case found == 0 && cutShort != nil:
		return cutShort
	case found == 0 && r.ID != 0:
		return fmt.Errorf("%s: there is no game %d in it; leave out --game to see them all", name, r.ID)
	case found == 0:
		return fmt.Errorf("%s: there is no game in it; write some with --record", name)
	case cutShort != nil:
		r.Status.Notice(cutShort.Error())
	}
	return nil
}

// decode returns nil for a game that is not chosen.
func (r recordReader) decode(line string) (*recording, error) {
	var head struct {
		game.Header
		ID       *int   `json:"id"` // an upload's practice game has 0
		GameHash string `json:"game_hash"`
		Origin   origin `json:"origin"`
	}
	if err := json.NewDecoder(strings.NewReader(line)).Decode(&head); err != nil {
		return nil, fmt.Errorf("this is not a record (%w); give a file that --record wrote", err)
	}
	g := r.Games.Named(head.Game)
	if head.GameHash != "" {
		g = external.OfRecord([]byte(line))
	}
	switch {
	case head.Format > game.Format:
		return nil, fmt.Errorf("the record has format %d, and this turnir reads up to %d; use a newer one",
			head.Format, game.Format)
	case head.Format < 1 || head.ID == nil:
		return nil, errors.New("this is not the record of a game; give a file that --record wrote")
	case r.ID != 0 && *head.ID != r.ID:
		return nil, nil
	case g == nil:
		return nil, fmt.Errorf("the game is %s, and this turnir knows %s",
			text.Quote(head.Game), strings.Join(r.Games.Names(), " and "))
	}
	record := g.NewRecord()
	err := json.Unmarshal([]byte(line), record)
	if err == nil {
		err = record.Check()
	}
	if err != nil {
		return nil, fmt.Errorf("game %d: %w; was the record edited?", *head.ID, err)
	}
	return &recording{draw(g, record), g, record, head.Origin}, nil
}

func draw(g game.Game, record game.Record) view.Replay {
	if drawer, ok := g.(Drawer); ok {
		return drawer.Draw(record)
	}
	return view.Plainly(g.Info(), record)
}
