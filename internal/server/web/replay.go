package web

import (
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

// Page shows the game. It takes the logs out of the record, since the page shows them apart.
func (replay Replay) Page() (*Page, error) {
	sheet := replay.Record.Scoresheet()
	var logs []namedLog
	for seat, log := range replay.Record.Logs() {
		if *log != (game.Log{}) {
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
	page := ownPages.Page("replay", title, Data{"Replay": replay, "Logs": logs, "Referee": referee})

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
