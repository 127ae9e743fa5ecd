package view

import (
	"fmt"
	"strconv"
	"strings"

	"turnir/internal/contest"
	"turnir/internal/contest/export"
	"turnir/internal/contest/people"
	"turnir/internal/contest/schedule"
	"turnir/internal/store"
	"turnir/internal/text"
)

// Contest prints a contest's table.
func (s *Screen) Contest(t *contest.Table) {
	progress := text.Count(t.Played, "game")
	if !t.Complete {
		progress = fmt.Sprintf("%d of %s so far", t.Played, text.Count(t.Scheduled, "game"))
	}
	s.Heading("%s: %s, %s", t.Info.Title, text.Printable(t.ShownName()), progress)
	if t.FieldsHash != "" {
		s.Line("Hash of the %s: %s", t.Info.Inputs(), t.FieldsHash)
	}
	if t.Published {
		s.Line("Published. Seed: %s", t.Seed)
	}
	for _, e := range t.Corrections() {
		s.Event(e)
	}
	if err := t.CheckCorrected(); err != nil {
		s.Line("%s %s.", Warning.Render("Warning:"), text.Printable(err.Error()))
	}
	s.Line("")
	if len(t.Lines) == 0 {
		s.Line("Nobody has entered yet.")
	} else {
		s.Ranking(t.Info, t.Ranking)
	}
	s.exceptions(t)
}

// exceptions prints those that organisers have made before publication.
func (s *Screen) exceptions(t *contest.Table) {
	var exceptions []contest.Event
	for _, e := range t.Record {
		if e.IsException() && e.Correction == 0 {
			exceptions = append(exceptions, e)
		}
	}
	if len(exceptions) > 0 {
		s.Line("\nOn the record:")
	}
	for _, e := range exceptions {
		s.Event(e)
	}
}

// Event prints one thing that is on a contest's record.
func (s *Screen) Event(e contest.Event) {
	heading := e.Time.Format("2006-01-02 15:04 UTC")
	if e.Correction > 0 {
		heading = Caution.Render(fmt.Sprintf("Correction %d, %s", e.Correction, heading))
	}
	s.Line("%s: %s", heading, text.Printable(e.Text))
}

// Contests lists contests, with the deadline of each.
func (s *Screen) Contests(contests []*contest.Contest, tables []*contest.Table) {
	var rows [][]string
	for i, t := range tables {
		state, deadline := "unfinished", ""
		if t.Published {
			state = "published"
		} else if t.Complete {
			state = "finished"
		}
		if !contests[i].Deadline.IsZero() {
			deadline = contest.ShowTime(contests[i].Deadline)
		}
		games := fmt.Sprintf("%d of %d", t.Played, t.Scheduled)
		name := t.Contest
		if t.Title != "" { // the commands still take its name
			name = fmt.Sprintf("%s (%s)", t.Title, t.Contest)
		}
		rows = append(rows, []string{name, t.Game, strconv.Itoa(t.Entrants()), games, state, deadline})
	}
	s.Table([]string{"Contest", "Game", "Entrants", "Games", "State", "Deadline"}, rows, 0, 1, 4, 5)
}

// Workers lists the processes that play games.
func (s *Screen) Workers(workers []store.Worker) {
	var rows [][]string
	for _, w := range workers {
		offers := strings.Join(w.Offers, " ")
		rows = append(rows, []string{text.Printable(w.Machine), strconv.Itoa(w.Pid), strconv.Itoa(w.Jobs), offers})
	}
	s.Table([]string{"Worker", "Process", "Jobs", "Can play"}, rows, 0, 3)
}

// Users lists people, with their contact details.
func (s *Screen) Users(users []store.User) {
	var rows [][]string
	others := people.Headings(users)
	for _, u := range users {
		row := []string{u.Name, u.FullName, u.Category, u.Email, u.Phone}
		notes := u.Notes.Values()
		for _, heading := range others {
			row = append(row, text.Shorten(notes[heading], 40))
		}
		rows = append(rows, row)
	}
	header := append([]string{"userName", "Name", "Category", "E-mail", "Telephone"}, others...)
	textColumns := make([]int, len(header))
	for i := range textColumns {
		textColumns[i] = i
	}
	s.Table(header, rows, textColumns...)
}

// Preview prints the games of a rejudge that came out otherwise, and the lines of the table that would change.
func (s *Screen) Preview(p schedule.Preview) {
	outcome := func(g store.Game) string { return fmt.Sprintf("%s (%s)", g.Result, g.Verdict) }
	var games [][]string
	for _, g := range p.Changed() {
		pairing := p.After.Info.Describe(contest.PairingOf(g.Old))
		games = append(games, []string{strconv.Itoa(g.Old.ID), pairing, outcome(g.Old), outcome(g.New)})
	}
	s.Heading("Played again: %s, of which %d came out otherwise", text.Count(len(p.Games), "game"), len(games))
	if games != nil {
		s.Table([]string{"Game", "", "Before", "After"}, games, 1, 2, 3)
	}
	s.Line("")
	var moves [][]string
	for _, line := range p.Moved() {
		before, after := line[0], line[1]
		ranks := before.ShownRank() + " → " + after.ShownRank()
		moves = append(moves, []string{after.Bot, ranks, before.Figures[0] + " → " + after.Figures[0]})
	}
	if moves == nil {
		s.Line("No rank or score changes.")
	} else {
		s.Table([]string{"Bot", "Rank", p.After.Columns[0].Title}, moves, 0)
	}
}

// Verified prints what is wrong with an export, or else its table.
func (s *Screen) Verified(summary export.Summary, problems []string) {
	if problems != nil {
		const shown = 50
		heading := "The export is NOT sound: " + text.Count(len(problems), "problem")
		s.Fault(heading, strings.Join(problems[:min(len(problems), shown)], "\n"))
		return
	}
	s.Contest(summary.Table)
	s.Line("\nHash of the results: %s", summary.Hash)
	switch {
	case !summary.Info.PublicReplays && !summary.Published:
		s.Heading("The table follows from the scores. The games cannot be replayed until the contest is published.")
	case summary.Unjudged:
		s.Heading("Verified: the files are whole, and their %s give this table.", text.Count(summary.Played, "result"))
		s.Line("Only the game's referee knows its rules. To hold each game to them, add --run-referee.")
	default:
		s.Heading("Verified: all %s keep to the rules, and give this table.", text.Count(summary.Played, "game"))
	}
}
