package entry

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"turnir/internal/entry/language"
	"turnir/internal/textfile"
)

// withoutTxtSuffix takes off the .txt that Notepad, or a mail filter, puts after a name.
func withoutTxtSuffix(name string) string {
	short := strings.TrimSuffix(name, path.Ext(name))
	if strings.EqualFold(path.Ext(name), ".txt") && (language.Of(short) != nil || isSettings(short)) {
		return short
	}
	return name
}

// FirstDownload returns the name that a browser or a file manager has made "NAME (1).EXT" of, or nothing.
func FirstDownload(name string) string {
	if !strings.Contains(name, ")") {
		return ""
	}
	numbered := regexp.MustCompile(`^(.*\S) ?\(\d+\)((?:\.\w+)*)$`)
	if parts := numbered.FindStringSubmatch(name); parts != nil {
		return parts[1] + parts[2]
	}
	return ""
}

// A decoder converts a name in a legacy code page to UTF-8.
type decoder func(name string) string

func inCodePage(page *charmap.Charmap) decoder {
	return func(name string) string {
		decoded, _ := page.NewDecoder().String(name) // every byte stands for something
		return decoded
	}
}

func asText(name string) string { return textfile.Decode([]byte(name)) }

// decoders are for the code pages of the contests' countries. Windows Explorer writes the names in
// a zip in that of DOS, and does not say which it is; other programs write them as in a text file.
func decoders(zipped bool) []decoder {
	dos := []decoder{inCodePage(charmap.CodePage852), inCodePage(charmap.CodePage866), inCodePage(charmap.CodePage850)}
	if zipped {
		return append(dos, asText)
	}
	return append([]decoder{asText}, dos...)
}

// decode also composes the accents, which macOS keeps apart from their letters and sources do not.
func (d decoder) decode(name string) string {
	if !utf8.ValidString(name) {
		name = d(name)
	}
	return norm.NFC.String(name)
}

// chooseDecoder returns the one under which the sources mention most of the names, or else the first.
func chooseDecoder(files Files, choices []decoder) decoder {
	var legacy []string
	for name := range files {
		for part := range strings.SplitSeq(name, "/") {
			if !utf8.ValidString(part) {
				legacy = append(legacy, language.Stem(part))
			}
		}
	}
	if legacy == nil {
		return choices[0]
	}
	const maxNames = 20 // enough to decide by
	slices.Sort(legacy)
	legacy = slices.Compact(legacy)
	legacy = legacy[:min(len(legacy), maxNames)]
	var sources []byte
	for name, content := range files {
		if language.Of(withoutTxtSuffix(name)) != nil {
			sources = append(sources, textfile.Clean(content)...)
		}
	}
	mentions := func(d decoder) (count int) {
		for _, name := range legacy {
			if bytes.Contains(sources, []byte(d.decode(name))) {
				count++
			}
		}
		return count
	}
	return slices.MaxFunc(choices, func(a, b decoder) int { return mentions(a) - mentions(b) })
}
