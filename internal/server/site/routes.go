// Package site is the site's own pages, with a type for each job. routes.go lists every
// address, with who may use it. The games add theirs as a [web.Extension].
package site

import (
	"context"
	"embed"
	"net/http"

	"turnir/internal/server/adviser"
	"turnir/internal/server/web"
)

//go:embed pages
var files embed.FS

var pages = web.NewPages(files)

// Options are what the site is made of.
type Options struct {
	web.Options
	Adviser *adviser.Pool
	Trust   bool // uploads are taken even if they cannot be confined
	// Extensions are those of the games' services. The site finds the games' other pages by itself.
	Extensions []web.Extension
}

// New returns the site. Once ctx is done, it ends the streams of live pages.
func New(ctx context.Context, o Options) http.Handler {
	boards := newScoreboards(ctx, o.Store, o.Games)
	go boards.warm()
	var links []web.Link
	for _, e := range o.allExtensions() {
		links = append(links, e.Links...)
	}
	return web.New(ctx, o.Options, o.routes(boards), links)
}

// Patterns returns every route, so that a test can see that it has walked them all.
func Patterns(o Options) []string {
	var patterns []string
	for _, route := range o.routes(nil) {
		patterns = append(patterns, route.Pattern)
	}
	return patterns
}

func (o Options) allExtensions() []web.Extension {
	var extensions []web.Extension
	for _, g := range o.Games {
		if extender, ok := g.(web.Extender); ok {
			extensions = append(extensions, extender.Pages())
		}
	}
	return append(extensions, o.Extensions...)
}

func (o Options) routes(boards *scoreboards) []web.Route {
	var ofGames []web.Route
	var onStart, onAccount []web.Fragment
	for _, e := range o.allExtensions() {
		ofGames = append(ofGames, e.Routes...)
		onStart = append(onStart, e.Start)
		onAccount = append(onAccount, e.Account)
	}
	var (
		welcome   = welcome{boards, onStart, machineSurvey()}
		results   = results{boards}
		engine    = newEngine(o.Adviser)
		accounts  = newAccounts(onAccount)
		entries   = newEntries(boards, o.Trust)
		organiser = organiser{boards, o.Trust}
		directory = directory{}
		alike     = newSimilarities(boards)
		manager   = newManager(boards, alike)
		seasons   = seasons{boards}
		ladders   = newLadders(boards)
		posts     = newPosts(boards)
		ownGames  = ownGames{o.Trust}
	)
	const c = "/contests/{contest}"
	return append(ofGames,
		web.Get("/{$}", web.Anybody, welcome.home),
		web.Get("/start", web.Anybody, welcome.start),
		web.Get("/kits/{game}/{language}", web.Anybody, welcome.kit),
		web.Get("/docs/{page}", web.Anybody, welcome.manual),
		web.Post("/engine", web.Anybody, engine.ask, nil),

		web.Get(c, web.Anybody, results.standings),
		web.Get(c+"/results", web.Anybody, results.grid),
		web.Get(c+"/games", web.Anybody, results.games),
		web.Get(c+"/games/{id}", web.Anybody, results.game),
		web.Get(c+"/rules", web.Anybody, results.rules),
		web.Get(c+"/fields.txt", web.Anybody, results.inputs),
		web.Get(c+"/practice.txt", web.Anybody, results.practiceInputs),
		web.Get(c+"/kits/{language}", web.Anybody, ownGames.kit),
		web.Get(c+"/game.zip", web.Anybody, ownGames.download),

		web.Get(c+"/ladder", web.Anybody, ladders.ladder),
		web.Get(c+"/ladder/{id}", web.Anybody, ladders.game),
		web.Get(c+"/progress", web.Anybody, ladders.progress),
		web.Post(c+"/challenge", web.Member, ladders.challenge, ladders.ladder),

		web.Get(c+"/heading", web.Anybody, heading),
		web.Get(c+"/news", web.Anybody, posts.news),
		web.Post(c+"/ask", web.Member, posts.ask, posts.news),
		web.Post(c+"/announce", web.Organiser, posts.announce, posts.news),
		web.Post(c+"/edit-post", web.Organiser, posts.edit, posts.news),
		web.Post(c+"/delete-post", web.Organiser, posts.delete, posts.news),

		web.Get("/seasons/{season}", web.Anybody, seasons.standings),
		web.Get("/seasons/{season}/export.zip", web.Organiser, seasons.export),
		web.Get("/seasons/{season}/certificate", web.Member, seasons.ownCertificate),
		web.Get("/seasons/{season}/certificates", web.Organiser, seasons.certificates),
		web.Get(c+"/certificate", web.Member, seasons.ownCertificate),
		web.Get(c+"/certificates", web.Organiser, seasons.certificates),

		web.Get("/register", web.Anybody, accounts.registerForm),
		web.Post("/register", web.Anybody, accounts.register, accounts.registerForm),
		web.Get("/sign-in", web.Anybody, accounts.signInForm),
		web.Post("/sign-in", web.Anybody, accounts.signIn, accounts.signInForm),
		web.Post("/sign-out", web.Anybody, accounts.signOut, nil),
		web.Get("/account", web.Member, accounts.account),
		web.Post("/account", web.Member, accounts.changeContact, accounts.account),
		web.Post("/account/password", web.Member, accounts.changePassword, accounts.account),
		web.Post("/account/key", web.Member, accounts.changeKey, accounts.account),

		web.Get(c+"/entry", web.Member, entries.entry),
		web.PostFile(c+"/entry", web.Member, entries.upload, entries.entry),
		web.Get(c+"/source", web.Member, entries.source),
		web.Get(c+"/rehearsal", web.Member, entries.practiceGame),

		web.Get("/organise", web.Organiser, organiser.dashboard),
		web.Post("/organise/registration", web.Organiser, organiser.setRegistration, organiser.dashboard),
		web.Get("/organise/new", web.Organiser, organiser.newContest),
		web.Post("/organise/new", web.Organiser, organiser.createContest, organiser.newContest),
		web.Get(c+"/settings", web.Organiser, organiser.settings),
		web.Post(c+"/settings", web.Organiser, organiser.amend, organiser.settings),
		web.Get("/organise/game", web.Organiser, ownGames.newContest),
		web.PostFile("/organise/game", web.Organiser, ownGames.createContest, ownGames.newContest),
		web.PostFile(c+"/game", web.Organiser, ownGames.replace, manager.manage),
		web.PostFile(c+"/folder", web.Organiser, ownGames.setFolder, manager.manage),

		web.Get("/organise/people", web.Organiser, directory.people),
		web.Post("/organise/people", web.Organiser, directory.addPerson, directory.people),
		web.PostFile("/organise/roster", web.Organiser, directory.takeRoster, directory.people),
		web.Post("/organise/passwords", web.Organiser, directory.givePasswords, directory.people),
		web.Get("/organise/person", web.Organiser, directory.person),
		web.Post("/organise/person", web.Organiser, directory.changePerson, directory.person),
		web.Post("/organise/password", web.Organiser, directory.resetPassword, directory.person),
		web.Post("/organise/remove", web.Organiser, directory.removePerson, directory.person),

		web.Get(c+"/manage", web.Organiser, manager.manage),
		web.Post(c+"/deadline", web.Organiser, manager.setDeadline, manager.manage),
		web.Post(c+"/bots", web.Organiser, manager.addBuiltIn, manager.manage),
		web.Post(c+"/count", web.Organiser, manager.countVersion, manager.manage),
		web.PostFile(c+"/hand-in", web.Organiser, entries.upload, manager.manage),
		web.Post(c+"/disqualify", web.Organiser, manager.disqualify, manager.manage),
		web.Post(c+"/assign", web.Organiser, manager.assign, manager.manage),
		web.Post(c+"/run", web.Organiser, manager.run, manager.manage),
		web.Post(c+"/rejudge", web.Organiser, manager.rejudge, manager.manage),
		web.Get(c+"/rejudge", web.Organiser, manager.preview),
		web.Post(c+"/settle", web.Organiser, manager.decideRejudge, manager.manage),
		web.Get(c+"/similar", web.Organiser, alike.pairs),
		web.Get(c+"/compare", web.Organiser, alike.compare),
		web.Post(c+"/publish", web.Organiser, manager.publish, manager.manage),
		web.Get(c+"/export.zip", web.Organiser, manager.export),
		web.Post(c+"/delete", web.Organiser, manager.deleteContest, manager.manage),
	)
}

func forbidden(reason string) error { return web.Error{Status: http.StatusForbidden, Reason: reason} }
