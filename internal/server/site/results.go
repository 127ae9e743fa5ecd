package site

import (
	"fmt"
	"html/template"
	"slices"
	"strings"
	"time"

	"turnir/internal/contest"
	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/server/web"
	"turnir/internal/standings"
	"turnir/internal/store"
)

// results is the public pages of a contest.
type results struct{ boards *scoreboards }

// share makes a page live, and renders its block "shared" once for all who see this scoreboard under that key.
func share(r *web.Request, page *web.Page, board *scoreboard, key string, fill func() web.Data) (web.Reply, error) {
	page.Refresh = time.Second
	shared, err := board.fragment(fmt.Sprint(key, " ", r.Contest.Published), func() (template.HTML, error) {
		return page.Render(r, "shared", fill())
	})
	page.Data["Shared"] = shared
	return page, err
}

func (p results) standings(r *web.Request) (web.Reply, error) {
	page, board, err := p.boards.contestPage(r, "standings", "Standings", web.Data{"Hash": ""})
	if err != nil {
		return nil, err
	}
	if r.Contest.Published && board.Published {
		page.Data["Hash"] = p.boards.hashOf(r.Contest, board)
	}
	return share(r, page, board, "standings", func() web.Data {
		return web.Data{"Table": board.Table, "Winners": winners(board.Table)}
	})
}

// winners returns the lines that have a prize, once the table is complete.
func winners(t *contest.Table) []standings.Line {
	if !t.Complete || !t.Ranked {
		return nil
	}
	hasNoPrize := func(l standings.Line) bool { return !t.Wins(l) && !l.BestInCategory }
	return slices.DeleteFunc(slices.Clone(t.Lines), hasNoPrize)
}

func (p results) grid(r *web.Request) (web.Reply, error) {
	page, board, err := p.boards.contestPage(r, "results", "Results", web.Data{})
	if err != nil {
		return nil, err
	}
	// A page has about a thousand games, or a cross-table of usual size whole.
	rows := board.Info.Seats * max(1000/max(len(board.Lines), 20), 1)
	pager := r.Pager(board.GridHeight(), rows)
	return share(r, page, board, fmt.Sprint("grid ", pager.Number), func() web.Data {
		return web.Data{
			"Table": board.Table, "Grid": board.Grid(pager.First, rows), "Pager": pager,
			"Games": web.At(r.Contest, "games"),
		}
	})
}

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

func (p results) rules(r *web.Request) (web.Reply, error) {
	c := r.Contest
	settings := web.Data{"Settings": c.Game.Settings(), "Rules": c.Rules, "Values": c.Rules.Values(nil)}
	data := web.Data{"Settings": settings, "Languages": languagesWithKits(c.Game), "HasPractice": false}
	if rules, ok := c.Rules.(game.InputRules); ok {
		data["HasPractice"] = len(rules.PracticeInputs()) > 0
	}
	page, _, err := p.boards.contestPage(r, "rules", "Rules", data)
	return page, err
}

func (results) inputs(r *web.Request) (web.Reply, error) {
	c := r.Contest
	if !c.HasInputs() {
		return nil, web.ErrNoPage
	}
	if !c.Published && !r.IsOrganiser() {
		return nil, forbidden(fmt.Sprintf("the %s are secret until the contest is published", c.Info().Inputs()))
	}
	file, err := c.InputsFile(r.Ctx, r.DB)
	if err != nil {
		return nil, err
	}
	inputs, err := c.Rules.(game.InputRules).ReadInputs("the database", strings.NewReader(file))
	return downloadOf(c.Info().Inputs(), inputs), err
}

func (results) practiceInputs(r *web.Request) (web.Reply, error) {
	rules, ok := r.Contest.Rules.(game.InputRules)
	if !ok || len(rules.PracticeInputs()) == 0 {
		return nil, web.ErrNoPage
	}
	return downloadOf("practice", rules.PracticeInputs()), nil
}

// downloadOf returns inputs in the form that a match reads: one file, or a zip of those that are files of their own.
func downloadOf(stem string, inputs []game.Input) web.Download {
	files := entry.Files{}
	for _, input := range inputs {
		if own, ok := input.(game.FileInput); ok {
			name, content := own.File()
			files[name] = content
		}
	}
	if len(files) > 0 {
		return web.Download{Name: stem + ".zip", Content: files.Pack()}
	}
	return web.Download{Name: stem + ".txt", Content: []byte(game.InputsFile(inputs))}
}
