package external

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"turnir/internal/entry"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/refusal"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

// The parts of a game's folder.
const (
	refereeName = "referee"
	rulesFile   = "rules.md"
	botsDir     = "bots"
	kitsDir     = "kits"
	casesDir    = "cases"
)

// maxRules is the size of rules.md, which every visitor of its page has rendered.
const maxRules = 256 << 10

// Read reads the game in a folder or a zip. The notices tell of the files that are no part of it.
func Read(path string) (_ *Game, notices []string, _ error) {
	if filepath.Base(path) == definitionFile {
		path = filepath.Dir(path)
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		if _, err := os.Stat(filepath.Join(path, definitionFile)); err != nil {
			return nil, nil, refusal.Errorf("%s is not a game, as it has no %s; start one with `turnir game new`",
				path, definitionFile)
		}
	}
	sent, err := entry.Read(path)
	if err != nil {
		return nil, nil, fmt.Errorf("the game %s: %w", path, err)
	}
	g, notices, err := FromFiles(sent.Files)
	if err != nil {
		return nil, nil, fmt.Errorf("the game %s: %w", path, err)
	}
	g.path = path
	if lost := ignoredData(sent.Ignored); lost != nil {
		notices = append(notices, text.Printable(fmt.Sprintf(
			"ignored as what tools leave behind: %s; if the game needs such a file, end its name with .txt",
			entry.List(lost))))
	}
	return g, notices, nil
}

// ignoredData returns those of the ignored files that may have been meant as cases, or as the referee's data.
func ignoredData(ignored []string) (names []string) {
	for _, name := range ignored {
		top, _, _ := strings.Cut(name, "/")
		if (top == casesDir || top == refereeName) && mayBeData(name) {
			names = append(names, name)
		}
	}
	return names
}

// mayBeData reports whether an ignored file has a name that a person might give to data. An editor's
// copy or a hidden file has not, but 1.jsonl has.
func mayBeData(name string) bool {
	isHidden := strings.HasPrefix(path.Base(name), ".")
	return !isHidden && slices.Contains([]string{".jsonl", ".obj"}, strings.ToLower(path.Ext(name)))
}

// FromFiles is like [Read] for files that have been sent. Every error is a refusal.
func FromFiles(sent entry.Files) (_ *Game, notices []string, _ error) {
	files, others := ownFiles(sent)
	g, err := newGame(files)
	if err == nil {
		err = g.checkParts()
	}
	if err != nil {
		return nil, nil, refusal.Mark(err)
	}
	if others != nil {
		notices = []string{text.Printable(fmt.Sprintf(
			"left out, as no part of a game: %s; what the referee needs belongs in a folder %s",
			entry.List(others), refereeName))}
	}
	return g, notices, nil
}

// ownFiles picks out the parts of a game. The others could be secret cases or entries, which an
// export must not carry. Text is made clean, so that a game has one hash however it was saved.
func ownFiles(sent entry.Files) (own entry.Files, others []string) {
	own = entry.Files{}
	for _, name := range slices.Sorted(maps.Keys(sent)) {
		top, _, isNested := strings.Cut(name, "/")
		isOwn := name == definitionFile || name == rulesFile || isRefereeSource(name)
		if isNested {
			isOwn = slices.Contains([]string{refereeName, botsDir, kitsDir, casesDir}, top)
		}
		isText := !isNested || top == casesDir || language.Of(name) != nil
		switch {
		case !isOwn && isNested:
			others = append(others, top+"/")
		case !isOwn:
			others = append(others, name)
		case isText:
			own[name] = textfile.Clean(sent[name])
		default:
			own[name] = sent[name]
		}
	}
	return own, slices.Compact(others)
}

// isRefereeSource takes any case, since Java's would be Referee.java.
func isRefereeSource(name string) bool {
	isAtTop := !strings.Contains(name, "/")
	return isAtTop && strings.EqualFold(language.Stem(name), refereeName) && language.Of(name) != nil
}

// inFolder returns the files below a folder, by their paths in it.
func inFolder(files entry.Files, folder string) entry.Files {
	inside := entry.Files{}
	for name, content := range files {
		if rest, ok := strings.CutPrefix(name, folder+"/"); ok {
			inside[rest] = content
		}
	}
	return inside
}

// groupsIn returns the files of each child of a folder, by the child's name.
func groupsIn(files entry.Files, folder string) map[string]game.Files {
	groups := map[string]game.Files{}
	for name, content := range inFolder(files, folder) {
		child, rest, _ := strings.Cut(name, "/")
		if groups[child] == nil {
			groups[child] = game.Files{}
		}
		groups[child][cmp.Or(rest, child)] = content
	}
	return groups
}

// readBots returns the entries in the folder of bots, each by its stem.
func readBots(files entry.Files) (map[string]game.Files, error) {
	bots := map[string]game.Files{}
	for child, sources := range groupsIn(files, botsDir) {
		name := child
		if content, isFile := files[botsDir+"/"+child]; isFile {
			name = language.Stem(child)
			if language.Of(child) == nil && !strings.HasSuffix(child, ".zip") {
				continue // such as a README
			}
			sent, err := entry.Unpack(botFileName(child), content)
			if err != nil {
				return nil, fmt.Errorf("%s/%s: %w", botsDir, child, err)
			}
			sources = sent.Files
		}
		if bots[name] != nil {
			return nil, fmt.Errorf("%s has two bots named %s; rename one", botsDir, name)
		}
		bots[name] = sources
	}
	return bots, nil
}

// botFileName keeps a script such as random.py from hiding the library's module of that name.
func botFileName(name string) string {
	if l := language.Of(name); l != nil && l.Scripts {
		return language.Stem(name) + "_bot" + path.Ext(name)
	}
	return name
}

// refereeFiles returns the referee as an entry of the kind that speaks for itself.
func (g *Game) refereeFiles() (entry.Files, error) {
	files := inFolder(g.files, refereeName)
	var found []string
	if len(files) > 0 {
		found = []string{refereeName + "/"}
	}
	for _, name := range slices.Sorted(maps.Keys(g.files)) {
		if isRefereeSource(name) {
			found = append(found, name)
			files[name] = g.files[name]
		}
	}
	switch {
	case len(found) == 0:
		return nil, fmt.Errorf("it has no referee; add a file such as referee.py, or a folder %s, in one of %s",
			refereeName, language.List())
	case len(found) > 1:
		return nil, fmt.Errorf("it has both %s and %s; keep one referee", found[0], found[1])
	}
	const settingsFile = "turnir.toml"
	if files[settingsFile] == nil {
		settings := fmt.Sprintf("kind = %q\n", entry.Program)
		mains := slices.DeleteFunc(slices.Collect(maps.Keys(files)), isNoRefereeSource)
		if len(mains) == 1 {
			settings += fmt.Sprintf("main = %q\n", mains[0])
		}
		files[settingsFile] = []byte(settings)
	}
	return files, nil
}

func isNoRefereeSource(name string) bool { return !isRefereeSource(name) }

// checkParts does what needs this machine's list of languages. A stored game is spared it, so that
// a machine without its language can still show its contest.
func (g *Game) checkParts() error {
	if len(g.files[rulesFile]) > maxRules {
		return textfile.TooLarge(rulesFile, maxRules)
	}
	if _, err := g.detectReferee(); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(g.bots)) {
		if _, err := entry.Detect(entry.Submission{Files: g.bots[name]}, g, nil); err != nil {
			return fmt.Errorf("its bot %s: %w", name, err)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(g.ownKits())) {
		if !slices.Contains(language.IDs(), id) {
			return fmt.Errorf("%s/%s is not named after a language; the names are %s",
				kitsDir, id, strings.Join(language.IDs(), ", "))
		}
	}
	return nil
}

// ownKits returns the files of each of its kits, by the language's ID. A file right in the folder is no kit.
func (g *Game) ownKits() map[string]game.Files {
	nested := maps.Clone(g.files)
	maps.DeleteFunc(nested, func(name string, _ []byte) bool { return path.Dir(name) == kitsDir })
	return groupsIn(nested, kitsDir)
}
