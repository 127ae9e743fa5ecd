package language

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"turnir/internal/text"
	"turnir/internal/textfile"
	"turnir/internal/tomlfile"
)

// FileSetting is the environment variable that names a file to read in place of the user's languages.toml.
const FileSetting = "TURNIR_LANGUAGES"

// configured returns the languages that this machine's owner has added.
var configured = sync.OnceValues(func() ([]*Language, error) {
	name := cmp.Or(os.Getenv(FileSetting), usersFile())
	if name == "" {
		return nil, nil
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, textfile.FileError("read", name, err)
	}
	defer file.Close()
	return readConfigured(name, file)
})

// CheckConfigured returns the first mistake in this machine's languages.toml, if there is one.
func CheckConfigured() error {
	_, err := configured()
	return err
}

// usersFile returns the path of the user's languages.toml, or nothing if there is none.
func usersFile() string {
	folder, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	name := filepath.Join(folder, "turnir", "languages.toml")
	if _, err := os.Stat(name); err != nil {
		return ""
	}
	return name
}

// A section is one language in languages.toml.
type section struct {
	Extensions []string `toml:"extensions"`
	Build      string   `toml:"build"`
	Run        string   `toml:"run"`
	Read       []string `toml:"read"`
}

// readConfigured returns the languages of a file, in the order of their names.
func readConfigured(name string, r io.Reader) ([]*Language, error) {
	var sections map[string]section
	file, err := tomlfile.Read(name, r, &sections)
	if err != nil {
		return nil, err
	}
	var added []*Language
	for _, title := range slices.Sorted(maps.Keys(sections)) {
		l, key, err := sections[title].language(title, append(BuiltIn(), added...))
		if err != nil {
			return nil, file.ErrorInSection(title, key, "%v", err)
		}
		added = append(added, l)
	}
	return added, nil
}

// language makes a language that differs from the known ones. With an error it returns the key that is at fault.
func (s section) language(name string, known []*Language) (_ *Language, key string, _ error) {
	if err := checkName(name, known); err != nil {
		return nil, "", err
	}
	extensions, err := s.extensions(known)
	if err != nil {
		return nil, "extensions", err
	}
	var c commands
	c.build, err = splitCommand(s.Build)
	if err != nil {
		return nil, "build", err
	}
	c.run, err = splitCommand(s.Run)
	if err != nil {
		return nil, "run", err
	}
	switch {
	case len(c.run) == 0:
		return nil, "run", fmt.Errorf(`%s has no command to run; write one such as run = "perl {main}"`, name)
	case len(c.build) == 0 && !strings.Contains(strings.Join(c.run, " "), mainPlaceholder):
		return nil, "run", errors.New("with no build, this command must have {main} in it, for the entry's source")
	}
	for _, folder := range s.Read {
		if !filepath.IsAbs(folder) {
			return nil, "read", fmt.Errorf(`%s is not a whole path; write one such as "/opt/ghc"`, text.Quote(folder))
		}
		c.read = append(c.read, filepath.Clean(folder))
	}
	install := "the package that has " + strings.Join(c.programs(), " and ")
	return &Language{
		ID: strings.ToLower(name), Name: name, Origin: Configured, Extensions: extensions,
		// Its syntax is unknown: any source may be where a program starts, and may read the input.
		Scripts: true, Probes: true,
		input:   `\A`,
		starts:  func(*source) bool { return false },
		imports: mentionedSources,
		install: map[string]string{"linux": install},
		find:    []finder{c.find},
		recipes: []recipe{c.recipe},
	}, "", nil
}

// IsID reports whether a word could be a language's ID. It must differ from the other things that
// a worker offers, which are soap and its own machine.
func IsID(word string) bool {
	isOtherOffer := word == "soap" || strings.HasPrefix(word, "machine-")
	return pattern(`^[a-z][a-z0-9_+-]{0,29}$`).MatchString(word) && !isOtherOffer
}

func checkName(name string, known []*Language) error {
	if !IsID(strings.ToLower(name)) {
		return fmt.Errorf("%s cannot name a language; use another short word of letters and digits, such as [perl]",
			text.Quote(name))
	}
	for _, other := range known {
		if other.isNamed(name) {
			return fmt.Errorf("%s already names the language %s; remove this section, or give it another name",
				name, other.Name)
		}
	}
	return nil
}

// extensions returns those of the section in lower case, without their dots.
func (s section) extensions(known []*Language) (extensions []string, _ error) {
	const example = `extensions = [".pl"]`
	if len(s.Extensions) == 0 {
		return nil, errors.New("the language has no extensions; list those of its sources, as in " + example)
	}
	for _, written := range s.Extensions {
		bare := strings.ToLower(strings.TrimPrefix(written, "."))
		if !pattern(`^[\w+-]+$`).MatchString(bare) {
			return nil, fmt.Errorf("%s is not an extension; write it as in %s", text.Quote(written), example)
		}
		if slices.Contains([]string{"txt", "toml", "zip"}, bare) {
			return nil, fmt.Errorf("files that end in .%s mean something else to the judge; choose another", bare)
		}
		for _, other := range known {
			if other.Reads("source." + bare) {
				return nil, fmt.Errorf(".%s already belongs to %s; choose another extension", bare, other.Name)
			}
		}
		extensions = append(extensions, bare)
	}
	return extensions, nil
}

// mentionedSources takes a source to use each one whose name it has as a word, except
// those that have a program's usual name.
func mentionedSources(o *Outline, file, _ string) (files []string) {
	seen := map[string]bool{"main": true, "bot": true, "program": true}
	for name := range bytes.FieldsFuncSeq(o.sources[file].text, isWordBreak) {
		stem := strings.ToLower(string(name))
		if o.byStem[stem] != nil && !seen[stem] {
			seen[stem] = true
			files = append(files, nearest(o.byStem[stem], file)...)
		}
	}
	return files
}
