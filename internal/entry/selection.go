package entry

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"turnir/internal/entry/language"
	"turnir/internal/text"
)

// A Selection says what the judge made of the files that were sent, by their own names.
type Selection struct {
	File    string   `json:"file"` // the player
	Kind    Kind     `json:"kind"`
	With    []string `json:"with,omitempty"`     // the other sources that are part of it
	LeftOut []string `json:"left_out,omitempty"` // the sources that are not
	Ignored []string `json:"ignored,omitempty"`  // what tools had left among them
	// Notices are about the files that its author may have meant instead, and the packages that it does not get.
	Notices []string `json:"notices,omitempty"`
}

// Selection describes the entry as it is built from p, which is its own project or a plan's.
func (e *Entry) Selection(p *language.Project) Selection {
	s := Selection{File: p.OwnName(cmp.Or(p.Player, p.Main)), Kind: e.Kind, Ignored: e.ignored}
	var used []string
	for _, file := range p.Used {
		isDriver := e.Kind == Kit && file == p.Main
		if !isDriver {
			used = append(used, p.OwnName(file))
		}
	}
	slices.Sort(used)
	s.With = slices.DeleteFunc(slices.Clone(used), func(file string) bool { return file == s.File })
	isUsed := func(file string) bool { return slices.Contains(used, file) }
	s.LeftOut = slices.DeleteFunc(slices.Clone(e.sources), isUsed)
	if e.rivals != nil {
		notice := fmt.Sprintf("it has more than one player: %s plays, and not %s; "+
			"if that is wrong, send only the one that should play", s.File, List(e.rivals))
		s.Notices = append(s.Notices, notice)
	}
	for _, file := range s.LeftOut {
		first := FirstDownload(file)
		if isUsed(first) && !slices.Contains(e.rivals, file) {
			notice := fmt.Sprintf("%s is used, and not %s, which looks like a later download of it", first, file)
			s.Notices = append(s.Notices, notice)
		}
	}
	s.Notices = append(s.Notices, e.uninstalled...)
	return s
}

// String describes the selection in one line, without the notices.
func (s Selection) String() string {
	line := s.File + " plays"
	if len(s.With) > 0 {
		line += ", with " + List(s.With)
	}
	if len(s.LeftOut) > 0 {
		line += "; left out: " + List(s.LeftOut)
	}
	if len(s.Ignored) > 0 {
		line += "; ignored: " + List(s.Ignored)
	}
	return text.Printable(line)
}

// List names the first few of some files.
func List(files []string) string {
	const most = 8
	if len(files) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(files[:most], ", "), len(files)-most)
	}
	return strings.Join(files, ", ")
}

// Notify gives the selection as notices, unless the entry left nothing to choose.
func (s Selection) Notify(notify func(string)) {
	if len(s.LeftOut) > 0 {
		notify(s.String())
	}
	for _, notice := range s.Notices {
		notify(text.Printable(notice))
	}
}
