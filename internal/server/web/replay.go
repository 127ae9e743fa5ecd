package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/mines"
	"turnir/internal/store"
)

// A setting is where a game was played, with the way back there.
type setting struct {
	Text, Link string
	Takes      []store.Game // the game's other results
}

// A log is one player's, which only its owner and the organisers get.
type log struct {
	Label string
	game.Log
}

func logsOf(logs ...log) []log {
	return slices.DeleteFunc(logs, func(l log) bool { return l.Log == game.Log{} })
}

// replay shows a record, from which all that the visitor may not see has been taken.
func replay(record []byte, s setting) (reply, error) {
	var header game.Header
	var e exo.Record
	var m mines.Record
	if err := json.Unmarshal(record, &header); err != nil || header.Game == mines.Name {
		err := json.Unmarshal(record, &m)
		return minesReplay(&m, s), err
	}
	err := json.Unmarshal(record, &e)
	return exoReplay(&e, s), err
}

func exoReplay(r *exo.Record, s setting) *page {
	return &page{template: "replay-exo", script: "exo-replay", title: r.A + " against " + r.B, data: data{
		"Record": r, "Setting": s, "Outcome": outcome([2]string{r.A, r.B}, string(r.Outcome)),
		"Logs":  logsOf(log{r.A, r.Seats[exo.A].Log}, log{r.B, r.Seats[exo.B].Log}),
		"Given": data{"moves": r.Moves, "opening": r.Opening, "result": r.Outcome, "players": []string{r.A, r.B}},
	}}
}

func minesReplay(r *mines.Record, s setting) *page {
	p := &page{template: "replay-mines", script: "mines-replay", title: r.Bot + "'s game", data: data{
		"Record": r, "Setting": s, "Logs": logsOf(log{r.Bot, r.Log}), "Field": strings.Join(r.Layout, "\n"),
		"Given": data{"layout": r.Layout, "cells": append([][2]int{}, r.Moves...), "score": r.Score},
	}}
	if r.Layout == nil {
		p.script = ""
	}
	return p
}

func (v *visit) game() (reply, error) {
	takes, err := v.contest.Takes(v.ctx, v.db, number(v.r.PathValue("id")))
	if err != nil {
		return nil, err
	}
	takes = slices.DeleteFunc(takes, func(g store.Game) bool { return g.Standing == store.Proposed && !v.isOrganiser() })
	wanted := number(v.query("take"))
	i := slices.IndexFunc(takes, func(g store.Game) bool { return g.Attempt == wanted || wanted == 0 && g.Standing == store.Counts })
	if i < 0 {
		return nil, errNoPage
	}
	g := takes[i]
	record, err := v.record(g.Key)
	if err != nil {
		return nil, err
	}
	s := setting{Text: fmt.Sprintf("%s, game %d", v.contest.Name, g.ID), Link: at(v.contest, "games"), Takes: slices.Delete(takes, i, i+1)}
	if g.Standing != store.Counts {
		s.Text += " (a result that does not count)"
	}
	return replay(record, s)
}

func (v *visit) record(k store.Key) ([]byte, error) {
	var own store.Entrant
	var err error
	if v.isOrganiser() {
		return v.db.Record(v.ctx, v.contest.ID, k)
	} else if v.user != nil {
		own, err = v.contest.EntrantOf(v.ctx, v.db, *v.user)
	}
	if err != nil && !errors.Is(err, contest.ErrUnconfirmed) {
		return nil, err
	}
	return v.contest.Record(v.ctx, v.db, k, contest.Viewer(own.Label))
}
