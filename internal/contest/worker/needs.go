package worker

import (
	"fmt"
	"slices"
	"strings"

	"turnir/internal/contest"
	"turnir/internal/entry"
	"turnir/internal/entry/build"
	"turnir/internal/entry/language"
	"turnir/internal/sandbox"
	"turnir/internal/store"
	"turnir/internal/text"
)

// explain says what a need is, and how to meet it.
func explain(need string) string {
	if l, err := language.Named(need); err == nil {
		return fmt.Sprintf("%s (%s)", l.Name, l.Install())
	}
	if need == string(entry.SOAP) {
		return "Mono, on a machine that has namespaces"
	}
	return "`turnir contest run` on the machine that named their command"
}

// canRun reports whether this machine has the tools for entries with this need.
func canRun(need string) bool {
	if need == string(entry.SOAP) {
		return build.CanPlaySOAP() == nil
	}
	l, err := language.Named(need)
	if err != nil {
		return false
	}
	_, err = l.Toolchain()
	return err == nil
}

// offers returns those of the needs that this machine meets.
func (w *Worker) offers(needs []string) ([]string, error) {
	var met []string
	runsEntries := false
	for _, need := range sortedSet(needs) {
		if need == contest.ThisMachine() {
			met = append(met, need)
		} else if canRun(need) {
			met = append(met, need)
			runsEntries = true
		}
	}
	if !runsEntries {
		return met, nil
	}
	if err := contest.CanRunEntries(w.Trust); err != nil {
		if !w.Site {
			return nil, err
		}
		w.Notify(err.Error())
		return nil, nil // the site can still play the built-in bots
	}
	if notice := sandbox.Probe().Notice(); notice != "" {
		w.Notify(notice)
	}
	return met, nil
}

func sortedSet(words []string) []string { return slices.Compact(slices.Sorted(slices.Values(words))) }

// whyUnplayable says what is missing if no worker can play any of the games, and is otherwise empty.
func whyUnplayable(workers []store.Worker, backlogs []store.Backlog) string {
	if len(workers) == 0 {
		return "" // we were taken for dead, and our next heartbeat lists us again
	}
	var missing []string
	for _, b := range backlogs {
		lacking := Missing(workers, b)
		if lacking == nil {
			return ""
		}
		missing = append(missing, lacking...)
	}
	return fmt.Sprintf("the last %s cannot be played without %s; see to that",
		text.Count(store.Left(backlogs), "game"), strings.Join(sortedSet(missing), " and "))
}

// Missing says what some games need, if none of the workers can play them.
func Missing(workers []store.Worker, b store.Backlog) []string {
	if len(workers) == 0 {
		return []string{"a worker"}
	}
	for _, w := range workers {
		if w.CanPlay(b) {
			return nil
		}
	}
	var missing []string
	for _, need := range store.Unmet(b.Needs, workers[0].Offers) {
		missing = append(missing, explain(need))
	}
	return missing
}
