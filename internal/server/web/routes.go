package web

// An access is who may use a route. A handler still decides what of it they see.
type access int

const (
	anybody access = iota
	member
	organiser
)

type handler func(*visit) (reply, error)

type route struct {
	pattern string // a {contest} in it is looked up for the handler
	who     access
	handle  handler
	// form shows the page again, with the error, if the handler turns down what was sent.
	form handler
}

func routes() []route {
	const c = "/contests/{contest}"
	return []route{
		{"GET /{$}", anybody, (*visit).home, nil},
		{"GET /start", anybody, (*visit).start, nil},
		{"GET /kits/{game}/{language}", anybody, (*visit).kit, nil},
		{"GET /docs/{page}", anybody, (*visit).manual, nil},

		{"GET " + c, anybody, (*visit).standings, nil},
		{"GET " + c + "/results", anybody, (*visit).results, nil},
		{"GET " + c + "/games", anybody, (*visit).games, nil},
		{"GET " + c + "/games/{id}", anybody, (*visit).game, nil},
		{"GET " + c + "/rules", anybody, (*visit).rules, nil},
		{"GET " + c + "/fields.txt", anybody, (*visit).fields, nil},
		{"GET " + c + "/practice.txt", anybody, (*visit).practiceFields, nil},

		{"GET /watch", anybody, (*visit).gallery, nil},
		{"GET /watch/{key}", anybody, (*visit).watch, nil},
		{"GET /practice/{id}", anybody, (*visit).practice, nil},

		{"GET /play/exo", anybody, (*visit).playExo, nil},
		{"GET /play/mines", anybody, (*visit).playMines, nil},
		{"GET /analysis/exo", anybody, (*visit).analyseExo, nil},
		{"GET /analysis/mines", anybody, (*visit).analyseMines, nil},
		{"GET /replay/exo", anybody, (*visit).replayExo, nil},
		{"GET /replay/mines", anybody, (*visit).replayMines, nil},
		{"GET /editor", anybody, (*visit).editor, nil},
		{"POST /engine", anybody, (*visit).askEngine, nil},

		{"GET /register", anybody, (*visit).registerForm, nil},
		{"POST /register", anybody, (*visit).register, (*visit).registerForm},
		{"GET /sign-in", anybody, (*visit).signInForm, nil},
		{"POST /sign-in", anybody, (*visit).signIn, (*visit).signInForm},
		{"POST /sign-out", anybody, (*visit).signOut, nil},
		{"GET /account", member, (*visit).account, nil},
		{"POST /account", member, (*visit).changeContact, (*visit).account},
		{"POST /account/password", member, (*visit).changePassword, (*visit).account},
		{"POST /account/key", member, (*visit).changeKey, (*visit).account},

		{"GET " + c + "/entry", member, (*visit).entry, nil},
		{"POST " + c + "/entry", member, (*visit).upload, (*visit).entry},
		{"GET " + c + "/source", member, (*visit).source, nil},
		{"GET " + c + "/rehearsal", member, (*visit).rehearsal, nil},

		{"GET /organise", organiser, (*visit).dashboard, nil},
		{"POST /organise/registration", organiser, (*visit).setRegistration, (*visit).dashboard},
		{"GET /organise/new", organiser, (*visit).newContest, nil},
		{"POST /organise/new", organiser, (*visit).createContest, (*visit).newContest},
		{"GET /organise/people", organiser, (*visit).people, nil},
		{"POST /organise/people", organiser, (*visit).addPerson, (*visit).people},
		{"POST /organise/roster", organiser, (*visit).takeRoster, (*visit).people},
		{"POST /organise/passwords", organiser, (*visit).givePasswords, (*visit).people},
		{"GET /organise/person", organiser, (*visit).person, nil},
		{"POST /organise/person", organiser, (*visit).changePerson, (*visit).person},
		{"POST /organise/password", organiser, (*visit).resetPassword, (*visit).person},
		{"POST /organise/remove", organiser, (*visit).removePerson, (*visit).person},

		{"GET " + c + "/manage", organiser, (*visit).manage, nil},
		{"GET " + c + "/settings", organiser, (*visit).settings, nil},
		{"POST " + c + "/settings", organiser, (*visit).amend, (*visit).settings},
		{"POST " + c + "/deadline", organiser, (*visit).setDeadline, (*visit).manage},
		{"POST " + c + "/bots", organiser, (*visit).addBuiltIn, (*visit).manage},
		{"POST " + c + "/count", organiser, (*visit).countVersion, (*visit).manage},
		{"POST " + c + "/hand-in", organiser, (*visit).upload, (*visit).manage},
		{"POST " + c + "/disqualify", organiser, (*visit).disqualify, (*visit).manage},
		{"POST " + c + "/assign", organiser, (*visit).assign, (*visit).manage},
		{"POST " + c + "/run", organiser, (*visit).run, (*visit).manage},
		{"POST " + c + "/rejudge", organiser, (*visit).rejudge, (*visit).manage},
		{"GET " + c + "/rejudge", organiser, (*visit).preview, nil},
		{"POST " + c + "/settle", organiser, (*visit).settle, (*visit).manage},
		{"POST " + c + "/publish", organiser, (*visit).publish, (*visit).manage},
		{"GET " + c + "/export.zip", organiser, (*visit).export, nil},
		{"POST " + c + "/delete", organiser, (*visit).deleteContest, (*visit).manage},
	}
}

// Patterns returns every route, so that a test can see that it has walked them all.
func Patterns() (patterns []string) {
	for _, r := range routes() {
		patterns = append(patterns, r.pattern)
	}
	return patterns
}
