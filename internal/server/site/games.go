package site

import (
	"fmt"
	"slices"

	"turnir/internal/game"
	"turnir/internal/server/web"
	"turnir/internal/store"
)

// A gameFilter chooses the games that fit all of its parts that are set.
type gameFilter struct {
	entrant, against string
	faults           bool
}

func (f gameFilter) apply(all []game.Summary) []game.Summary {
	if f == (gameFilter{}) {
		return all
	}
	var chosen []game.Summary
	for _, s := range all {
		plays := func(label string) bool { return label == "" || slices.Contains(s.Labels[:], label) }
		if plays(f.entrant) && plays(f.against) && (!f.faults || s.Verdict != game.OK) {
			chosen = append(chosen, s)
		}
	}
	return chosen
}

func (p results) games(r *web.Request) (web.Reply, error) {
	filter := gameFilter{entrant: r.Query("entrant"), against: r.Query("against"), faults: r.Query("faults") != ""}
	data := web.Data{"Entrant": filter.entrant, "Against": filter.against, "Faults": filter.faults}
	page, board, err := p.boards.contestPage(r, "games", "Games", data)
	if err != nil {
		return nil, err
	}
	found := filter.apply(board.Summaries)
	pager := r.Pager(len(found), 50, "entrant", "against", "faults")
	data["Summaries"] = web.PageOf(pager, found)
	data["Found"] = len(found)
	data["Pager"] = pager
	return page, nil
}

// game shows the attempt that counts, unless the address names another.
func (results) game(r *web.Request) (web.Reply, error) {
	c := r.Contest
	attempts, err := c.Attempts(r.Ctx, r.DB, web.Number(r.HTTP.PathValue("id")))
	if err != nil {
		return nil, err
	}
	if !r.IsOrganiser() {
		attempts = slices.DeleteFunc(attempts, func(g store.Game) bool { return g.Standing == store.Proposed })
	}
	wanted := web.Number(r.Query("take"))
	i := slices.IndexFunc(attempts, func(g store.Game) bool {
		return g.Attempt == wanted || wanted == 0 && g.Standing == store.Counts
	})
	if i < 0 {
		return nil, web.ErrNoPage
	}
	shown := attempts[i]
	record, err := recordForVisitor(r, shown.Key)
	if err != nil {
		return nil, err
	}
	replay := web.Replay{
		Game: c.Game, Record: record, Hidden: c.HidesGames() && !r.IsOrganiser(),
		From: fmt.Sprintf("%s, game %d", c.ShownName(), shown.ID), Back: web.At(c, "games"),
		Others: slices.Delete(attempts, i, i+1),
	}
	if shown.Standing != store.Counts {
		replay.From += " (a result that does not count)"
	}
	return replay.Reply(r)
}

func recordForVisitor(r *web.Request, k store.Key) (game.Record, error) {
	if r.IsOrganiser() {
		return r.Contest.WholeRecord(r.Ctx, r.DB, k)
	}
	own, err := ownLabel(r)
	if err != nil {
		return nil, err
	}
	return r.Contest.RecordFor(r.Ctx, r.DB, k, own)
}
