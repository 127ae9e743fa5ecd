package web

import (
	"fmt"
	"net/http"
	"time"

	"turnir/internal/bot/soap"
	"turnir/internal/contest"
)

func (v *visit) gallery() (reply, error) {
	const boards, listed = 12, 30
	player, skip := v.query("player"), min(number(v.query("skip")), 1<<30)
	finished, err := v.db.Practices(v.ctx, player, skip, listed+1)
	older := ""
	if len(finished) > listed {
		finished, older = finished[:listed], link("/watch", "player", player, "skip", skip+listed)
	}
	inPlay := v.Gallery.InPlay()
	return &page{template: "gallery", title: "Watch", script: "exo-board", refresh: time.Second, data: data{
		"InPlay": inPlay[:min(len(inPlay), boards)], "Count": len(inPlay),
		"Finished": finished, "Player": player, "Older": older, "Service": v.service(soap.Path),
	}}, err
}

func (v *visit) watch() (reply, error) {
	live, ok := v.Gallery.Game(v.r.PathValue("key"))
	if !ok {
		return nil, refusal{http.StatusNotFound, "that game is over; its replay is among the latest games under Watch"}
	}
	return &page{
		template: "watch", title: live.Labels[0] + " against " + live.Labels[1], script: "exo-board",
		refresh: 200 * time.Millisecond, data: data{"Game": live},
	}, nil
}

func (v *visit) practice() (_ reply, err error) {
	id := number(v.r.PathValue("id"))
	var record []byte
	switch {
	case v.isOrganiser():
		record, err = v.db.PracticeRecord(v.ctx, id)
	case v.user != nil:
		var label string
		if label, err = v.db.PracticeLabel(v.ctx, id, v.user.Name); err == nil {
			record, err = contest.PracticeRecord(v.ctx, v.db, id, contest.Viewer(label))
		}
	default:
		record, err = contest.PracticeRecord(v.ctx, v.db, id, "")
	}
	if err != nil {
		return nil, err
	}
	return replay(record, setting{Text: fmt.Sprint("Practice game ", id), Link: "/watch"})
}
