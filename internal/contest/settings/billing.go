package settings

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/store"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

// maxDescription bounds a description, since it is rendered for every visitor of its page.
const maxDescription = 64 << 10

// tidyBilling checks what an organiser has said of a contest whose rules are known.
func tidyBilling(b store.Billing, rules game.Rules) (store.Billing, error) {
	const longestTitle = 100
	b.Title = text.Printable(strings.Join(strings.Fields(b.Title), " "))
	b.Season = strings.TrimSpace(b.Season)
	b.Description = strings.TrimSpace(text.Printable(b.Description))
	_, hasPublicGames := rules.PublicGame(game.PracticeSeed, 1)
	switch {
	case utf8.RuneCountInString(b.Title) > longestTitle:
		return b, mistakeIn("title", fmt.Errorf("write up to %d characters", longestTitle))
	case len(b.Description) > maxDescription:
		return b, mistakeIn("description", textfile.TooLarge("it", maxDescription))
	case strings.Contains(b.Season, "/"):
		hyphenated := text.Quote(strings.ReplaceAll(b.Season, "/", "-"))
		return b, mistakeIn("season", fmt.Errorf("it goes into addresses, so it takes no slash; write %s", hyphenated))
	case b.Season != "" && checkName(b.Season) != nil:
		return b, mistakeIn("season", checkName(b.Season))
	case b.Ladder && !hasPublicGames:
		return b, mistakeIn("ladder", errors.New("it is played on public cases; give the game some, in cases/"))
	}
	return b, nil
}

func readDescription(name string, in io.Reader) (string, error) {
	content, err := textfile.ReadAll(name, in, maxDescription)
	return string(textfile.Clean(content)), err
}

// keepsPublished reports whether a billing leaves what a published contest's export shows as it is.
func keepsPublished(c *contest.Contest, b store.Billing) bool {
	return !c.Published || b.Title == c.Title && b.Description == c.Description
}

// adoptBilling takes each part in which a file has changed since its last run.
// The others stay as the site may have set them.
func adoptBilling(c *contest.Contest, last, now store.Billing) (news []string) {
	b := store.Billing{
		Title:       newer(c.Title, last.Title, now.Title),
		Description: newer(c.Description, last.Description, now.Description),
		Season:      newer(c.Season, last.Season, now.Season),
		Ladder:      newer(c.Ladder, last.Ladder, now.Ladder),
	}
	if !keepsPublished(c, b) {
		b.Title, b.Description = c.Title, c.Description
	}
	c.Billing = b
	if b != now {
		return []string{"the title, description, season or ladder stays as it was set, though the file says otherwise"}
	}
	return nil
}

// newer returns what a file says if that has changed since its last run, and otherwise what is stored.
func newer[T comparable](stored, lastSaid, said T) T {
	if said == lastSaid {
		return stored
	}
	return said
}
