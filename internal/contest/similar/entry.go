package similar

import (
	"cmp"
	"context"
	"slices"

	"turnir/internal/contest"
	"turnir/internal/entry"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/store"
)

// maxText is how much is read of an entry's sources.
const maxText = 1 << 20

// An Entry is the sources that an entrant plays with.
type Entry struct {
	Label    string
	Version  int
	Language *language.Language // nil if it has no sources that can be told
	Sources  []Source           // the player's first

	digest uint64
}

// A Source is a file, in UTF-8.
type Source struct {
	Name string
	Text []byte
}

func hasFiles(e store.Entry) bool { return e.Bot == "" && e.Problem == "" }

func load(ctx context.Context, v store.View, c *contest.Contest, stored store.Entry) (Entry, error) {
	archive, err := v.Source(ctx, c.ID, stored.Label, stored.Version)
	if err != nil {
		return Entry{}, err
	}
	e := Entry{digest: hashOf(archive)} // all that is known of one that only an earlier release could read
	if sent, err := entry.Unpack("source.zip", archive); err == nil {
		e = entryOf(sent, c.Game, c.Games)
	}
	e.Label, e.Version = stored.Label, stored.Version
	return e, nil
}

// entryOf keeps only the sources that play, so that a copy cannot hide among files that do nothing.
func entryOf(sent entry.Submission, g game.Game, games game.List) (e Entry) {
	for _, content := range sent.Files {
		e.digest += hashOf(content)
	}
	detected, err := entry.Detect(sent, g, games)
	if err != nil {
		return e
	}
	e.Language = detected.Language
	player := cmp.Or(detected.Player, detected.Main)
	others := slices.DeleteFunc(slices.Sorted(slices.Values(detected.Used)), func(file string) bool {
		return file == player || file == detected.Main
	})
	room := maxText
	for _, file := range append([]string{player}, others...) {
		content := detected.Files[file]
		if room > 0 && e.Language.Reads(file) {
			e.Sources = append(e.Sources, Source{detected.OwnName(file), content[:min(len(content), room)]})
			room -= len(content)
		}
	}
	return e
}
