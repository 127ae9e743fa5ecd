package site

import (
	"cmp"
	"net/http"
	"strings"

	"turnir/internal/contest/schedule"
	"turnir/internal/refusal"
	"turnir/internal/server/web"
	"turnir/internal/text"
	"turnir/internal/viewer"
)

func (manager) rejudge(r *web.Request) (web.Reply, error) {
	appeal := schedule.Appeal{Entrant: r.Field("entrant"), Verdict: r.Field("verdict")}
	for word := range strings.FieldsSeq(strings.ReplaceAll(r.Field("ids"), ",", " ")) {
		id := web.Number(word)
		if id == 0 {
			return nil, refusal.Errorf("%s is not the number of a game", text.Quote(word))
		}
		appeal.Games = append(appeal.Games, id)
	}
	if appeal.IsEmpty() {
		return nil, refusal.New("choose the games by their numbers, their entrant or their verdict")
	}
	notice, err := schedule.Rejudge(r.Ctx, r.Store, r.Contest, appeal)
	notice = viewer.Sentence(cmp.Or(notice, "the games are being played again"))
	return changed(r, notice+" Nothing counts until you apply it.", err)
}

func (m manager) preview(r *web.Request) (web.Reply, error) {
	preview, err := schedule.PreviewOf(r.Ctx, r.DB, r.Contest)
	if refusal.Is(err) {
		return nil, web.Error{Status: http.StatusConflict, Reason: "no rejudge has been played to its end"}
	}
	if err != nil {
		return nil, err
	}
	differing := preview.Changed()
	pager := r.Pager(len(differing), 100)
	data := web.Data{
		"Preview": preview, "Count": len(differing), "Changed": web.PageOf(pager, differing), "Pager": pager,
	}
	if err := addCanDiscard(r, data); err != nil {
		return nil, err
	}
	page, _, err := m.boards.contestPage(r, "preview", "Rejudge", data)
	return page, err
}

// addCanDiscard tells a page whether to offer to discard the rejudge that is waiting.
func addCanDiscard(r *web.Request, data web.Data) error {
	err := schedule.CheckDiscardable(r.Ctx, r.DB, r.Contest)
	data["CanDiscard"] = err == nil
	if refusal.Is(err) {
		return nil
	}
	return err
}

func (manager) decideRejudge(r *web.Request) (web.Reply, error) {
	if r.Field("apply") == "true" {
		_, err := schedule.Apply(r.Ctx, r.Store, r.Contest, r.Field("rejudge"))
		return changed(r, "The new results count.", err)
	}
	_, err := schedule.Discard(r.Ctx, r.Store, r.Contest, r.Field("rejudge"))
	return changed(r, "The earlier results stand.", err)
}
