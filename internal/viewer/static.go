package viewer

import (
	"encoding/json"
	"fmt"
	"regexp"

	"turnir/internal/game"
)

// Static returns one of our own scripts, styles or pictures, or one of the games'.
func Static(name string, games ...game.Game) ([]byte, bool) {
	if content, err := files.ReadFile("static/" + name); err == nil {
		return content, true
	}
	for _, g := range games {
		if content, ok := readAsset(g, "static/"+name); ok {
			return content, true
		}
	}
	return nil, false
}

// ReplayScript returns the name of a game's module for replays, or nothing if it has none.
func ReplayScript(g game.Game) string {
	if _, ok := g.(game.Portable); ok {
		return "film.js"
	}
	return nameIfThere(g, g.Info().Name+"-replay.js")
}

// Stylesheet returns the name of a game's own styles, or nothing if it has none.
func Stylesheet(g game.Game) string { return nameIfThere(g, g.Info().Name+".css") }

func nameIfThere(g game.Game, name string) string {
	if _, ok := readAsset(g, "static/"+name); !ok {
		return ""
	}
	return name
}

// Styles returns all the styles of a game's replays, as one file.
func Styles(g game.Game) []byte {
	var all []byte
	for _, name := range []string{"site.css", "boards.css", Stylesheet(g)} {
		content, _ := Static(name, g)
		all = append(all, content...)
	}
	return all
}

var importedModule = regexp.MustCompile(`(?m)^(import .* from ")\./([\w.-]+)(";)`)

// Bundle returns a game's module for replays, with all that it imports, as one plain script.
// A browser loads no module into a page that was opened from a file.
func Bundle(g game.Game) []byte {
	main := ReplayScript(g)
	if main == "" {
		return []byte("// This game's replays need no script.")
	}
	sources := map[string]string{}
	for queue := []string{main}; len(queue) > 0; queue = queue[1:] {
		name := queue[0]
		if sources[name] != "" {
			continue
		}
		source, _ := Static(name, g)
		for _, match := range importedModule.FindAllSubmatch(source, -1) {
			queue = append(queue, string(match[2]))
		}
		sources[name] = string(importedModule.ReplaceAll(source, []byte("$1$2$3")))
	}
	loader, _ := files.ReadFile("loader.js")
	encoded, _ := json.MarshalIndent(sources, "", " ") // it holds nothing that could fail
	return fmt.Appendf(loader, "\nloadModules(%q, %s);", main, encoded)
}
