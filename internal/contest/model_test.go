package contest_test

import (
	"fmt"
	"maps"
	"slices"
)

// A model is what a contest should be, kept in the plainest way. It shares no code with the contest.
type model struct {
	game        string
	slots       int // fields, or rounds
	people      map[string]*modelPerson
	entrants    map[string]*modelEntrant
	results     map[modelGame]string
	rejudge     map[modelGame]string // empty until the game has been played again
	published   bool
	corrections int
	isOpen      bool // the last correction has left games to be played
}

type modelPerson struct {
	category string
	removed  bool
}

type modelEntrant struct {
	owner                   *modelPerson
	versions                []string // the content of each
	counting                int      // from 1; 0 if it is withdrawn
	reference, disqualified bool
	publishedCategory       string
}

// A modelGame is known by what was played, and not by the numbers of versions.
type modelGame struct {
	labels, contents [2]string
	slot             int
}

func (m *model) playing() (labels []string) {
	for _, label := range slices.Sorted(maps.Keys(m.entrants)) {
		if e := m.entrants[label]; e.counting > 0 && !e.disqualified {
			labels = append(labels, label)
		}
	}
	return labels
}

func (m *model) competing() []string {
	return slices.DeleteFunc(m.playing(), func(label string) bool { return m.entrants[label].reference })
}

func (m *model) gameOf(labels [2]string, versions [2]int, slot int) modelGame {
	g := modelGame{labels: labels, slot: slot}
	for seat, label := range labels {
		if label != "" {
			g.contents[seat] = m.entrants[label].versions[versions[seat]-1]
		}
	}
	return g
}

// games returns all that some entrants play, with the versions that count.
func (m *model) games(labels []string) (games []modelGame) {
	for slot := 1; slot <= m.slots; slot++ {
		for _, a := range labels {
			if m.game == "mines" {
				games = append(games, m.gameOf([2]string{a}, [2]int{m.entrants[a].counting}, slot))
				continue
			}
			for _, b := range labels {
				if a != b {
					versions := [2]int{m.entrants[a].counting, m.entrants[b].counting}
					games = append(games, m.gameOf([2]string{a, b}, versions, slot))
				}
			}
		}
	}
	return games
}

func (m *model) unplayed() []modelGame {
	return slices.DeleteFunc(m.games(m.playing()), func(g modelGame) bool { return m.results[g] != "" })
}

// score returns an entrant's points or mines against the other entrants, and the number of its games.
func (m *model) score(label string) (score float64, games int) {
	for _, g := range m.games(m.competing()) {
		seat, result := slices.Index(g.labels[:], label), m.results[g]
		if seat < 0 || result == "" {
			continue
		}
		games++
		switch {
		case m.game == "mines":
			score += float64(result[0] - '0')
		case result == "draw":
			score += 0.5
		case result == "ab"[seat:seat+1]:
			score++
		}
	}
	return score, games
}

func (m *model) category(label string) string {
	switch e := m.entrants[label]; {
	case m.published:
		return e.publishedCategory
	case e.owner == nil || e.owner.removed:
		return ""
	default:
		return e.owner.category
	}
}

// labelOf returns a person's own label. A namesake of somebody who was removed gets a new one.
func (m *model) labelOf(name string) string {
	for label, e := range m.entrants {
		if e.owner == m.people[name] {
			return label
		}
	}
	label := name
	for n := 2; m.entrants[label] != nil; n++ {
		label = fmt.Sprint(name, "-", n)
	}
	return label
}
