package site

import (
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"turnir/internal/entry/build"
	"turnir/internal/entry/language"
	"turnir/internal/store"
)

// A judgeLanguage is what the start page says of one language.
type judgeLanguage struct {
	*language.Language
	Versions []string // of this machine's toolchains, if it has any
	Packages []build.Package
	OnWorker bool // a worker offers it
}

// judgeLanguages are what the judge can play.
type judgeLanguages struct {
	Known []judgeLanguage
	// Unknown are the IDs that workers offer, and that this machine's languages.toml lacks.
	Unknown []string
}

// A survey finds this machine's toolchains and packages. That takes a second or so, and no page waits for it.
type survey struct {
	found atomic.Pointer[[]judgeLanguage] // nil until it is done
}

// machineSurvey returns the one survey, which it starts at its first call.
var machineSurvey = sync.OnceValue(func() *survey {
	s := new(survey)
	go s.run()
	return s
})

func (s *survey) run() {
	var found []judgeLanguage
	for _, l := range language.All() {
		row := judgeLanguage{Language: l}
		for _, t := range l.Toolchains() {
			row.Versions = append(row.Versions, describeToolchain(t))
		}
		if t, err := l.Toolchain(); err == nil {
			row.Packages, _ = build.Packages(context.Background(), l, t) // `turnir doctor` reports a failure
		}
		found = append(found, row)
	}
	s.found.Store(&found)
}

// describeToolchain returns a version, after the toolchain's name unless it has that in it.
func describeToolchain(t *language.Toolchain) string {
	version := t.Version()
	if strings.Contains(strings.ToLower(version), strings.TrimRight(t.Name, "0123456789.")) {
		return version
	}
	return strings.TrimSpace(t.Name + " " + version)
}

// with adds what the workers offer to what has been found. It returns nil until the survey is done.
func (s *survey) with(workers []store.Worker) *judgeLanguages {
	found := s.found.Load()
	if found == nil {
		return nil
	}
	var offers []string
	for _, w := range workers {
		offers = append(offers, w.Offers...)
	}
	judge := &judgeLanguages{Known: slices.Clone(*found)}
	for i, l := range judge.Known {
		judge.Known[i].OnWorker = slices.Contains(offers, l.ID)
	}
	slices.Sort(offers)
	for _, offer := range slices.Compact(offers) {
		if language.IsID(offer) && !slices.Contains(language.IDs(), offer) {
			judge.Unknown = append(judge.Unknown, offer)
		}
	}
	return judge
}
