package view

import (
	"slices"
	"strings"

	"turnir/internal/entry/build"
	"turnir/internal/sandbox"
	"turnir/internal/sandbox/jail"
)

// A Machine is what this machine can do for a contest.
type Machine struct {
	Format      int                 `json:"format"`
	Version     string              `json:"version"`
	System      string              `json:"system"`
	Cores       int                 `json:"cores"`
	Threads     int                 `json:"threads"` // the most games at once
	Languages   []Installed         `json:"languages"`
	Confined    bool                `json:"confined"`
	Protections sandbox.Protections `json:"protections"`
	Caveat      string              `json:"caveat,omitempty"`
}

// Installed says whether a language is there, and if not how to get it.
type Installed struct {
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Found   bool     `json:"found"`
	Works   bool     `json:"works"` // its kits build and play
	Problem string   `json:"problem,omitempty"`
	Also    []string `json:"also,omitempty"` // the other toolchains that an entry may get
	Path    string   `json:"path,omitempty"`
	Version string   `json:"version,omitempty"`
	Install string   `json:"install,omitempty"`

	NoKit    bool            `json:"no_kit,omitempty"`   // it is from languages.toml, so nothing was tried
	Packages []build.Package `json:"packages,omitempty"` // that an entry can import
}

var layerGives = map[jail.Layer]string{
	jail.Namespaces: "no private files, other processes or network in sight",
	jail.Landlock:   "no private files",
	jail.Seccomp:    "no network, new processes, timers or changed settings",
}

// Machine prints the languages and the protections.
func (s *Screen) Machine(m Machine) {
	s.Heading("Turnir %s on %s, with cores for %d games at once", m.Version, m.System, m.Cores)
	s.Line("")
	var rows [][]string
	for _, l := range m.Languages {
		versions := strings.Join(append([]string{l.Version}, l.Also...), "; ")
		switch {
		case l.Works:
			rows = append(rows, []string{l.Name, l.ID, "works", versions, l.Path})
		case l.NoKit:
			rows = append(rows, []string{l.Name, l.ID, "found", versions, l.Path})
		case l.Found:
			rows = append(rows, []string{l.Name, l.ID, "BROKEN", versions, l.Path})
		default:
			rows = append(rows, []string{l.Name, l.ID, "missing", "", "install with: " + l.Install})
		}
	}
	s.Table([]string{"Language", "LANG", "State", "Toolchain", "Where"}, rows, 0, 1, 2, 3, 4)
	for _, l := range m.Languages {
		if l.Problem != "" {
			s.Fault(l.Name+" does not work here.", l.Problem)
		}
	}
	for _, l := range m.Languages {
		s.packages(l)
	}
	s.Line("")
	rows = nil
	for _, layer := range jail.Layers() {
		if m.Protections.Has(layer) {
			rows = append(rows, []string{string(layer), "in force", layerGives[layer]})
		} else {
			rows = append(rows, []string{string(layer), "missing", m.Protections.Missing[layer]})
		}
	}
	s.Table([]string{"Protection", "State", ""}, rows, 0, 1, 2)
	s.Line("")
	if m.Confined {
		s.Heading("Entries and their compilers are confined.")
	} else {
		s.Fault("Entries are NOT confined here.",
			"Run only code that you trust. For a contest use Linux 5.13 or later, or WSL2 on Windows.")
	}
	if m.Caveat != "" {
		s.Line("Also, %s.", m.Caveat)
	}
}

// packages prints those of a language, several to a line.
func (s *Screen) packages(l Installed) {
	const perLine = 4
	if len(l.Packages) == 0 {
		return
	}
	s.Line("")
	s.Heading("%s entries can import these packages:", l.Name)
	for some := range slices.Chunk(l.Packages, perLine) {
		var names []string
		for _, p := range some {
			names = append(names, p.String())
		}
		s.Line("  %s", strings.Join(names, ", "))
	}
}
