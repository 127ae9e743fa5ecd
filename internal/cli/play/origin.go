package play

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"

	"turnir/internal/arena/rerun"
	"turnir/internal/cli/command"
	"turnir/internal/external"
	"turnir/internal/game"
)

// An origin is what a match adds to its records, so that a rerun has the same settings without any flags.
type origin struct {
	// Bots are named as on the command line, by seat. They are only ever shown, since a record can come from anybody.
	Bots       []string `json:"bots,omitempty"`
	GameFolder string   `json:"game_folder,omitempty"`
	Settings   game.Row `json:"settings,omitempty"`
	Memory     int64    `json:"memory,omitempty"`
}

// originOf leaves out the settings that make the schedule, as a rerun has only one game.
func originOf(g game.Game, v game.Values) origin {
	o := origin{Settings: game.Row{}, Memory: v.Memory}
	if own, ok := g.(*external.Game); ok {
		o.GameFolder, _ = filepath.Abs(own.Path()) // if it is empty, a rerun asks for --game-folder
	}
	for _, s := range g.Settings() {
		switch value := v.Row[s.Key]; {
		case value == "", value == s.Default, s.Kind == game.File, s.Key == game.RoundsKey, s.Key == game.GamesKey:
		case s.Kind == game.Folder:
			o.Settings[s.Key], _ = filepath.Abs(value)
		default:
			o.Settings[s.Key] = value
		}
	}
	return o
}

// command returns the rerun of one seat of a game. The caller adds where the record is.
func (o origin) command(s game.Summary, seat, from int) rerun.Command {
	c := rerun.Command{Game: s.ID, From: from}
	if !s.IsSolo() {
		c.Seat = seat + 1
	}
	if seat < len(o.Bots) {
		c.Bot = o.Bots[seat]
	}
	return c
}

// A tracedRecord is a record whose JSON ends with its origin.
type tracedRecord struct {
	record game.Record
	origin origin
}

func (t tracedRecord) MarshalJSON() ([]byte, error) {
	var record, origin bytes.Buffer
	if err := errors.Join(command.WriteJSON(&record, t.record), command.WriteJSON(&origin, t.origin)); err != nil {
		return nil, err
	}
	keys := bytes.TrimSuffix(record.Bytes(), []byte("}\n"))
	return fmt.Appendf(keys, `,"origin":%s}`, &origin), nil
}
