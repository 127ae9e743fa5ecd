package site

import (
	"net/http"
	"time"

	"turnir/internal/contest"
	"turnir/internal/contest/export"
	"turnir/internal/server/web"
)

// export refuses before the download begins, since it could give no reason afterwards.
func (m manager) export(r *web.Request) (web.Reply, error) {
	t, err := r.Contest.Table(r.Ctx, r.DB, contest.Totals)
	if err != nil {
		return nil, err
	}
	return exportZip{m.exporting}, t.CheckCorrected()
}

// An exportZip is the folder that `contest export` writes.
type exportZip struct{ turn chan struct{} }

func (z exportZip) Send(r *web.Request) error {
	select {
	case z.turn <- struct{}{}:
		defer func() { <-z.turn }()
	default:
		return web.Error{
			Status: http.StatusTooManyRequests, Reason: "another export is being made; try again when it is done",
		}
	}
	_ = http.NewResponseController(r.Writer).SetWriteDeadline(time.Now().Add(time.Hour))
	r.Attach(r.Contest.Name + ".zip")
	if err := export.Zip(r.Ctx, r.Store, r.Contest, r.Writer); err != nil {
		r.Log.Error("an export failed", "contest", r.Contest.Name, "error", err)
		panic(http.ErrAbortHandler) // so that the browser does not keep half a zip
	}
	return nil
}
