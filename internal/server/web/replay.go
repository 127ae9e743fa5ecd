package web

import (
	"encoding/json"
	"fmt"

	"turnir/internal/arena/rerun"
	"turnir/internal/game"
	"turnir/internal/store"
	"turnir/internal/viewer"
)

// A Replay is a recorded game, from which all that the visitor may not see has been taken.
type Replay struct {
	Game   game.Game
	Record game.Record
	Hidden bool // it is secret, so only its result is shown
	// From says where it was played, and Back leads there.
	From, Back string
	Others     []store.Game // the game's other results
}

// A namedLog is one player's, which only its owner and the organisers get.
type namedLog struct {
	Label string
	game.Log
}

// Reply is the page of a stored game, which offers its record for a rerun, or that record if it is asked for.
func (replay Replay) Reply(r *Request) (Reply, error) {
	if replay.Hidden {
		return replay.Page()
	}
	summary := replay.Record.Scoresheet().Summary
	again := rerun.Command{File: fmt.Sprintf("game-%d.jsonl", summary.ID), Game: summary.ID}
	if r.Query("download") != "" {
		encoded, err := json.Marshal(replay.Record)
		return Download{Name: again.File, Content: append(encoded, '\n')}, err
	}
	if r.Contest != nil {
		again.Flags = rerun.FlagsFor(replay.Game, r.Contest.Rules)
	}
	query := r.HTTP.URL.Query()
	query.Set("download", "record")
	page, err := replay.Page()
	page.Data["Rerun"], page.Data["Download"] = again.String(), "?"+query.Encode()
	return page, err
}

// Page shows the game. It takes the logs out of the record, since the page shows them apart.
func (replay Replay) Page() (*Page, error) {
	sheet := replay.Record.Scoresheet()
	var logs []namedLog
	for seat, log := range replay.Record.Logs() {
		if !log.IsEmpty() {
			logs = append(logs, namedLog{sheet.Labels[seat], *log})
		}
		*log = game.Log{}
	}
	var referee game.Log
	if refereed, ok := replay.Record.(game.RefereedRecord); ok {
		referee = *refereed.RefereeLog()
		*refereed.RefereeLog() = game.Log{}
	}
	title := sheet.Labels[0] + " against " + sheet.Labels[1]
	if sheet.IsSolo() {
		title = sheet.Labels[0] + "'s game"
	}
	page := ownPages.Page("replay", title, Data{"Replay": replay, "Logs": logs, "Referee": referee, "Rerun": ""})

	var err error
	shown := viewer.Replay{Game: replay.Game, Record: replay.Record, OnSite: true}
	if replay.Hidden {
		page.Data["Shown"], err = shown.RenderHidden()
	} else {
		page.Data["Shown"], err = shown.Render()
		page.Script, page.Style = viewer.ReplayScript(replay.Game), viewer.Stylesheet(replay.Game)
	}
	return page, err
}
