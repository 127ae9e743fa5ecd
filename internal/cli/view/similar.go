package view

import (
	"turnir/internal/contest"
	"turnir/internal/contest/similar"
	"turnir/internal/entry"
	"turnir/internal/text"
)

// Similar prints the likeliest pairs of entries that look alike.
func (s *Screen) Similar(c *contest.Contest, r *similar.Report) {
	const shown = 30
	s.Heading("%s: similar entries, among %d with sources", c.ShownName(), r.Compared)
	s.Line("")
	var rows [][]string
	for _, p := range r.Pairs[:min(len(r.Pairs), shown)] {
		remark := ""
		if p.Identical {
			remark = "identical"
		} else if p.IsClose() {
			remark = "close"
		}
		rows = append(rows, []string{p.Percent(), text.Printable(p.A), text.Printable(p.B), remark})
	}
	if rows == nil {
		s.Line("No two entries have code of their own in common.")
	} else {
		s.Table([]string{"Similarity", "Entry", "Entry", ""}, rows, 1, 2, 3)
		s.Line("\nA figure proves nothing: read both entries. The site shows them side by side.")
	}
	if len(r.Pairs) > shown {
		s.Line("With --json, it lists %d more.", len(r.Pairs)-shown)
	}
	if len(r.OnlyKit) > 0 {
		s.Line("With no code but a kit's: %s.", text.Printable(entry.List(r.OnlyKit)))
	}
}
