package web

import (
	"bytes"
	"html/template"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"

	"turnir/docs"
	"turnir/internal/bot/soap"
	"turnir/internal/contest"
	"turnir/internal/entry"
	"turnir/internal/entry/kit"
	"turnir/internal/entry/language"
)

// A card is a contest with where it stands.
type card struct {
	*contest.Contest
	Board *scoreboard
}

// State is in a word or two.
func (c card) State() string {
	switch {
	case c.Board.Left > 0:
		return "playing"
	case c.Published:
		return "published"
	case c.Closed(time.Now()) == nil:
		return "open"
	}
	return "closed"
}

// Leaders returns the top of the table, once it says something.
func (c card) Leaders() []contest.Line {
	if !c.Board.Ranked {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(c.Board.Lines[:min(len(c.Board.Lines), 3)]), func(l contest.Line) bool { return l.Rank == 0 })
}

// cards returns every contest, the newest first.
func (v *visit) cards() ([]card, error) {
	contests, err := contest.All(v.ctx, v.db)
	cards := make([]card, len(contests))
	for i := 0; i < len(cards) && err == nil; i++ {
		cards[i].Contest = contests[i]
		cards[i].Board, err = v.scoreboards.of(contests[i])
	}
	slices.Reverse(cards)
	return cards, err
}

func (v *visit) home() (reply, error) {
	cards, err := v.cards()
	return &page{template: "home", refresh: 2 * time.Second, data: data{"Cards": cards}}, err
}

// service returns the address of EhoGame as this visitor reaches it.
func (v *visit) service(path string) string {
	if v.Proxy {
		return "https://" + v.r.Host + path
	}
	return "http://" + v.r.Host + path
}

func (v *visit) start() (reply, error) {
	return &page{template: "start", title: "Getting started", data: data{
		"Languages": language.All(), "SOAP": kit.SOAP, "Service": v.service(soap.Path), "Keys": v.Keys,
	}}, nil
}

func (v *visit) kit() (reply, error) {
	k, err := kit.Named(v.r.PathValue("game"), v.r.PathValue("language"))
	if err != nil {
		return nil, refusal{http.StatusNotFound, err.Error()}
	}
	return download{k.Game + "-" + v.r.PathValue("language") + ".zip", entry.Files(k.Files()).Pack()}, nil
}

var markdown = goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))

// manual keeps the files' names, so that their links to each other hold.
func (v *visit) manual() (reply, error) {
	source, err := docs.Pages.ReadFile(v.r.PathValue("page"))
	if err != nil {
		return nil, errNoPage
	}
	var html bytes.Buffer
	err = markdown.Convert(source, &html)
	heading, _, _ := strings.Cut(string(source), "\n")
	return &page{template: "manual", title: strings.TrimPrefix(heading, "# "), data: data{"Text": template.HTML(html.String())}}, err
}
