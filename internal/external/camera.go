package external

import (
	"turnir/internal/game"
	"turnir/internal/text"
)

// The room in a record for its replay.
const (
	maxFrames  = 10_000
	maxFilm    = 6 << 20
	maxPicture = 1 << 20
)

// filmLimits are that room, as a camera keeps to it. The sizes are in bytes.
type filmLimits struct{ frames, film, picture int }

var recordLimits = filmLimits{frames: maxFrames, film: maxFilm, picture: maxPicture}

// A camera makes a film of a referee's lines. A game that outgrows its room still counts, and
// keeps its first frames and its last.
type camera struct {
	limits  filmLimits
	film    game.Film
	size    int
	picture []byte // of the frame in hand
	isFull  bool   // the picture has had a line with no room
	latest  game.Frame
	held    bool // the film is full, so the latest frame is held back for its end
}

// show adds a line to the picture. After one that does not fit it takes no more, so that no row is out of place.
func (c *camera) show(line string) {
	c.isFull = c.isFull || len(c.picture)+len(line) >= c.limits.picture
	if !c.isFull {
		c.picture = append(append(c.picture, oneLine(line)...), '\n')
	}
}

// shoot completes a frame. One with no picture of its own has the last one's.
func (c *camera) shoot(caption string) {
	if c.held {
		c.film.Skipped++
	}
	if len(c.picture) > 0 {
		c.latest.Picture = string(c.picture[:len(c.picture)-1])
		c.picture = c.picture[:0]
	}
	c.isFull = false
	c.latest.Caption = text.Shorten(oneLine(caption), maxComment)
	if c.held {
		return
	}
	const keys = len(`{"picture":,"caption":}`)
	c.size += keys + encodedSize(c.latest.Picture) + encodedSize(c.latest.Caption)
	c.held = c.size > c.limits.film-c.limits.picture || len(c.film.Frames) == c.limits.frames-1
	if !c.held {
		c.film.Frames = append(c.film.Frames, c.latest)
	}
}

func (c *camera) finish(tiles map[string]string) game.Film {
	if len(c.picture) > 0 {
		c.shoot("")
	}
	if c.held {
		if encodedSize(c.latest.Picture) > 2*c.limits.picture {
			c.latest.Picture = "This picture is too large to keep."
		}
		c.film.Frames = append(c.film.Frames, c.latest)
	}
	if c.film.Frames != nil {
		c.film.Tiles = tiles
	}
	return c.film
}
