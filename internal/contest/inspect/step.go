package inspect

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"turnir/internal/arena/check"
	"turnir/internal/bot"
	"turnir/internal/contest"
	"turnir/internal/entry/build"
	"turnir/internal/game"
	"turnir/internal/store"
)

// A step is one that is in hand. It changes its own copies of the upload and the report, and then saves them.
type step struct {
	*Inspector
	contest *contest.Contest
	upload  store.Upload
	report  Report
	record  []byte // if the step was a practice game
}

func (s *step) run(ctx context.Context) error {
	if s.upload.Next != store.Build && !s.upload.Counts { // a later version has taken its place
		s.upload.Next = store.Done
		return nil
	}
	if err := contest.CanRunEntries(s.Trust); err != nil {
		return err
	}
	program, err := s.contest.Build(ctx, s.Store.View, s.upload.Entry, nil)
	if failure, ok := errors.AsType[*build.Failure](err); ok {
		s.noteBuildFailure(failure)
		return nil
	}
	if err != nil {
		return err
	}
	player := bot.FromProgram(s.upload.Label, program, func(string) {})
	checker := check.Check{Game: s.contest.Game, Rules: s.contest.Rules, Bot: player, Others: s.Games}
	switch s.upload.Next {
	case store.Build:
		s.noteBuild(program)
		return nil
	case store.Check:
		return s.check(ctx, checker)
	default:
		return s.practise(ctx, checker)
	}
}

func (s *step) noteBuildFailure(failure *build.Failure) {
	if s.upload.Next == store.Build {
		s.upload.Problem = failure.Log
	} else { // it built with an earlier release or toolchain
		s.report.Findings = []check.Finding{check.BuildFailure(failure.Log)}
	}
	s.upload.Next = store.Done
}

func (s *step) noteBuild(program *build.Program) {
	selection := program.Selection
	if s.report.Selection != nil { // the ignored files were never stored
		selection.Ignored = s.report.Selection.Ignored
	}
	s.report.Selection = &selection
	s.report.Toolchain = program.Toolchain.Name
	s.report.Warnings = program.Warnings()
	s.upload.Next = store.Check
}

func (s *step) check(ctx context.Context, checker check.Check) error {
	findings, err := checker.Run(ctx)
	if err != nil {
		return err
	}
	s.upload.Next = store.Practise
	for i, finding := range findings {
		if finding.Verdict == game.OK {
			findings[i].Log = game.Log{}
		} else {
			s.upload.Next = store.Done
		}
	}
	s.report.Findings = findings
	return nil
}

// practise plays the next practice game.
func (s *step) practise(ctx context.Context, checker check.Check) error {
	games := s.contest.Rules.Practice(checker.Told())
	played := len(s.report.Practice)
	if played+1 >= len(games) {
		s.upload.Next = store.Done
	}
	if played >= len(games) { // another server has played them
		return nil
	}
	record, err := checker.Practise(ctx, games[played])
	if err != nil {
		return err
	}
	practice := PracticeGame{Number: played + 1, Title: games[played].What, BrokenOff: record == nil}
	if record != nil {
		sheet := record.Scoresheet()
		practice.Labels, practice.Result, practice.Verdict = sheet.Labels, sheet.Result, sheet.Verdict
		s.record, err = json.Marshal(record)
		if err != nil {
			return err
		}
	}
	s.report.Practice = append(s.report.Practice, practice)
	return nil
}

// save stores what has come of a step, unless another server has done that step first.
func (s *step) save(ctx context.Context, tx store.Tx, done store.Step) error {
	report, _ := json.Marshal(s.report) // it holds nothing that could fail
	isFirst, err := tx.Advance(ctx, s.upload, done, string(report))
	switch {
	case err != nil || !isFirst:
		return err
	case s.record != nil:
		return tx.PutUploadPractice(ctx, s.upload, len(s.report.Practice), s.record)
	case done == store.Build && s.upload.Next == store.Check:
		return countBuilt(ctx, tx, s.upload)
	}
	return nil
}

// countBuilt makes an upload count. The last version that builds does, in whichever order the builds end.
func countBuilt(ctx context.Context, tx store.Tx, u store.Upload) error {
	versions, err := tx.Versions(ctx, u.Contest, u.Label)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(versions, func(e store.Entry) bool { return e.Version > u.Version && e.Counts }) {
		return nil
	}
	return errors.Join(tx.ChooseVersion(ctx, u.Contest, u.Label, u.Version), tx.Revise(ctx, u.Contest))
}
