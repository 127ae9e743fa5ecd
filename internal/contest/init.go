package contest

import (
	"embed"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"turnir/internal/entry/language"
	"turnir/internal/textfile"
)

// Init writes a commented file for a new contest of the named game, and makes its folder of entries.
func Init(path, name string) error {
	content, _ := templates.ReadFile("templates/" + name + ".toml")
	common, _ := templates.ReadFile("templates/common.toml")
	start := strings.NewReplacer("NAME", fmt.Sprintf("%q", language.Stem(filepath.ToSlash(path))), "GAME", name).Replace(string(common))
	if err := textfile.Create(filepath.Dir(path), map[string][]byte{filepath.Base(path): append([]byte(start), content...)}); err != nil {
		return err
	}
	return os.MkdirAll(filepath.Join(filepath.Dir(path), "entries"), 0o777)
}

//go:embed templates
var templates embed.FS
