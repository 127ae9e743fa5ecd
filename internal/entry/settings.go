package entry

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"turnir/internal/entry/language"
	"turnir/internal/tomlfile"
)

const settingsFile = "turnir.toml"

func isSettings(name string) bool { return strings.HasSuffix(strings.ToLower(name), settingsFile) }

// settings say outright what would otherwise be detected.
type settings struct {
	Kind     Kind   `toml:"kind"`
	Language string `toml:"language"`
	Main     string `toml:"main"`
}

func (f Files) settings() (s settings, err error) {
	if f[settingsFile] == nil {
		return s, nil
	}
	file, err := tomlfile.Read(settingsFile, bytes.NewReader(f[settingsFile]), &s)
	switch {
	case err != nil:
		return s, err
	case !slices.Contains([]Kind{"", Kit, Program, SOAP}, s.Kind):
		return s, file.Errorf("kind", "there is no kind %q; write %q, %q or %q", s.Kind, Kit, Program, SOAP)
	case s.Main != "" && f[s.Main] == nil:
		return s, file.Errorf("main", "the entry has no file %q", s.Main)
	}
	return s, nil
}

// languages returns those that the entry may be in.
func (s settings) languages() ([]*language.Language, error) {
	if s.Language != "" {
		named, err := language.Named(s.Language)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", settingsFile, err)
		}
		return []*language.Language{named}, nil
	}
	if of := language.Of(s.Main); of != nil {
		return []*language.Language{of}, nil
	}
	return language.All(), nil
}

// nameOnlyFile gives a lone file the extension of the language that it is said to be in.
// It returns the file's own name by its new one.
func (s *settings) nameOnlyFile(files Files, languages []*language.Language) map[string]string {
	if len(files) != 1 || s.Language == "" {
		return map[string]string{}
	}
	only := files.names()[0]
	if languages[0].Compiles(only) || isAssembly(bytes.NewReader(files[only])) {
		return map[string]string{}
	}
	name := language.Stem(only) + "." + languages[0].Extensions[0]
	files[name] = files[only]
	delete(files, only)
	s.Main = ""
	return map[string]string{name: only}
}

// narrow keeps the candidates that fit the settings. A setting holds even if nothing in the files shows it.
func (s settings) narrow(r *reading, candidates []*candidate) []*candidate {
	if s.Main != "" {
		candidates = slices.DeleteFunc(candidates, func(c *candidate) bool { return c.file != s.Main })
		isDotNetProgram := r.kit.Language == language.CSharp() && isAssembly(bytes.NewReader(r.files[s.Main]))
		isReadable := r.kit.Language.Reads(s.Main) || isDotNetProgram
		if len(candidates) == 0 && isReadable {
			candidates = append(candidates, r.program(s.Main, r.outline.Needs(s.Main)))
		}
	}
	if s.Kind == "" {
		return candidates
	}
	isOtherKind := func(c *candidate) bool { return (c.kind == Kit) != (s.Kind == Kit) }
	ofKind := slices.DeleteFunc(slices.Clone(candidates), isOtherKind)
	if len(ofKind) > 0 {
		candidates = ofKind
	}
	for _, c := range candidates {
		c.kind = s.Kind
	}
	return candidates
}
