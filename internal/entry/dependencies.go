package entry

import (
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"strings"

	"turnir/internal/textfile"
)

// A manifest is a kind of file that tells a package manager what to install.
type manifest struct {
	name        string
	asksForSome func(content []byte) bool
	instead     string // what an entry has to do without
}

var manifests = []manifest{
	{"requirements.txt", hasRequirements, "an entry has only the Python packages that the judge has"},
	{"package.json", hasNodeDependencies, "an entry has only the modules of Node.js itself"},
	{"Cargo.toml", hasCrates, "an entry is built by rustc, with the standard library and no crates"},
}

// dependencyNotices says, once for each kind of manifest that asks for packages, that none is installed.
func dependencyNotices(files Files) (notices []string) {
	names := files.names()
	for _, m := range manifests {
		for _, name := range names {
			if strings.EqualFold(path.Base(name), m.name) && m.asksForSome(textfile.Clean(files[name])) {
				notices = append(notices, fmt.Sprintf("nothing is installed from %s: %s; "+
					"the site's page /start and `turnir doctor` list what there is", name, m.instead))
				break
			}
		}
	}
	return notices
}

func hasRequirements(content []byte) bool { return regexp.MustCompile(`(?m)^\s*[^#\s]`).Match(content) }

func hasNodeDependencies(content []byte) bool {
	var declared struct{ Dependencies map[string]any }
	_ = json.Unmarshal(content, &declared) // Node.js will say what is wrong with it
	return len(declared.Dependencies) > 0
}

// hasCrates looks for a line under [dependencies], or a section such as [dependencies.rand].
func hasCrates(content []byte) bool {
	const section = `(?m)^\s*\[(target\..*\.)?dependencies(\.|\](\s*#.*\n)*\s*[\w"'])`
	return regexp.MustCompile(section).Match(content)
}
