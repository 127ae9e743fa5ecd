package site

import (
	"html/template"
	"net/http"
	"time"

	"turnir/internal/entry"
	"turnir/internal/entry/kit"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/server/web"
)

// welcome is the pages that a newcomer sees first.
type welcome struct {
	boards    *scoreboards
	fragments []web.Fragment // of the games, for the start page
	survey    *survey
}

func (w welcome) home(r *web.Request) (web.Reply, error) {
	cards, err := w.boards.cards(r)
	page := pages.Page("home", "", web.Data{"Cards": cards, "Games": r.Games, "Seasons": seasonsOf(cards)})
	page.Refresh = 2 * time.Second
	return page, err
}

func (w welcome) start(r *web.Request) (web.Reply, error) {
	example, err := kit.Named(r.Games[0], "py")
	if err != nil {
		return nil, err
	}
	workers, err := r.DB.Workers(r.Ctx)
	if err != nil {
		return nil, err
	}
	fragments, err := renderAll(r, w.fragments)
	return pages.Page("start", "Getting started", web.Data{
		"Games": r.Games, "Languages": language.BuiltIn(), "Example": example, "Fragments": fragments,
		"Judge": w.survey.with(workers),
	}), err
}

// renderAll leaves out the fragments that are nil.
func renderAll(r *web.Request, fragments []web.Fragment) ([]template.HTML, error) {
	var rendered []template.HTML
	for _, fragment := range fragments {
		if fragment == nil {
			continue
		}
		html, err := fragment(r)
		if err != nil {
			return nil, err
		}
		rendered = append(rendered, html)
	}
	return rendered, nil
}

func (welcome) kit(r *web.Request) (web.Reply, error) {
	g, err := r.Games.Parse(r.HTTP.PathValue("game"))
	if err != nil {
		return nil, web.Error{Status: http.StatusNotFound, Reason: err.Error()}
	}
	return kitOf(r, g)
}

func kitOf(r *web.Request, g game.Game) (web.Reply, error) {
	name := r.HTTP.PathValue("language")
	k, err := kit.Named(g, name)
	if err != nil {
		return nil, web.Error{Status: http.StatusNotFound, Reason: err.Error()}
	}
	return web.Download{Name: k.GameName() + "-" + name + ".zip", Content: entry.Files(k.ForContestant()).Pack()}, nil
}
