// Package viewer shows a game in a browser, in the same way on the site and in an export.
//
// A game takes part through its [game.Game.Assets], all of which are optional:
//
//	parts.html             templates that replace those in defaults.html
//	static/NAME-replay.js  the module that draws a replay, from the record that given() in dom.js returns
//	static/NAME.css        its styles
//	static/NAME-*          any other modules and pictures. All are served in one folder with ours.
package viewer

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"
	"sync"

	"turnir/internal/game"
)

//go:embed parts.html defaults.html loader.js static
var files embed.FS

// NewTemplates returns the parts that every page may use.
func NewTemplates() *template.Template {
	return template.Must(template.New("").Option("missingkey=error").Funcs(Functions).ParseFS(files, "parts.html"))
}

var templatesByGame sync.Map

func templatesOf(g game.Game) *template.Template {
	key := g.Info().Name
	if g.Assets() == nil {
		key = "" // all such games share the defaults
	}
	if known, ok := templatesByGame.Load(key); ok {
		return known.(*template.Template)
	}
	templates := template.Must(NewTemplates().ParseFS(files, "defaults.html"))
	if own, ok := readAsset(g, "parts.html"); ok {
		template.Must(templates.Parse(string(own)))
	}
	templatesByGame.Store(key, templates)
	return templates
}

func readAsset(g game.Game, name string) ([]byte, bool) {
	assets := g.Assets()
	if assets == nil {
		return nil, false
	}
	content, err := fs.ReadFile(assets, name)
	return content, err == nil
}

// Part renders one of the templates in defaults.html, or the game's own in its place.
func Part(g game.Game, name string, data any) (template.HTML, error) {
	var out bytes.Buffer
	err := templatesOf(g).ExecuteTemplate(&out, name, data)
	return template.HTML(out.String()), err
}

// A Replay is a game to be shown.
type Replay struct {
	Game game.Game
	// Record goes into the page whole, so all that the reader may not see must have been taken out.
	Record game.Record
	// OnSite means that there is a server, with its engine and its other pages.
	OnSite bool
}

// Info returns the game's info.
func (r Replay) Info() game.Info { return r.Game.Info() }

// Sheet returns the record's scoresheet.
func (r Replay) Sheet() game.Scoresheet { return r.Record.Scoresheet() }

// Film returns what a referee has drawn, with one frame at least, or nil in a game that is built in.
func (r Replay) Film() *game.Film {
	refereed, ok := r.Record.(game.RefereedRecord)
	if !ok {
		return nil
	}
	film := refereed.Replay()
	if len(film.Frames) == 0 {
		film.Frames = []game.Frame{{Caption: "The referee has drawn nothing of this game."}}
	}
	return &film
}

// Page returns the replay as a whole page, which needs no other file.
func (r Replay) Page() (template.HTML, error) {
	shown, err := r.Render()
	if err != nil {
		return "", err
	}
	return Part(r.Game, "page", map[string]any{
		"Title": r.Info().Describe(r.Sheet().Pairing), "Replay": shown,
		"Styles": template.CSS(Styles(r.Game)), "Script": template.JS(Bundle(r.Game)),
	})
}

// Render returns the replay as part of a page, which must also load the game's script and styles.
func (r Replay) Render() (template.HTML, error) { return Part(r.Game, "replay", r) }

// RenderHidden is like [Replay.Render] for a game that is secret, of which it shows only the result.
func (r Replay) RenderHidden() (template.HTML, error) { return Part(r.Game, "hidden replay", r) }
