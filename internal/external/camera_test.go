package external

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"turnir/internal/game"
	"turnir/internal/testkit"
	"turnir/internal/textfile"
)

func TestALongGameKeepsItsFirstFramesAndItsLast(t *testing.T) {
	for _, picture := range []string{"x", strings.Repeat("<", 100_000)} {
		const frames = maxFrames + 5
		c := camera{limits: recordLimits}
		c.show(picture)
		for i := range frames {
			c.shoot(fmt.Sprint(i))
		}
		film := c.finish(nil)
		kept := len(film.Frames)
		if kept+film.Skipped != frames || film.Frames[kept-1].Caption != fmt.Sprint(frames-1) || kept > maxFrames {
			t.Errorf("got %d frames up to %q and %d skipped", kept, film.Frames[kept-1].Caption, film.Skipped)
		}
		if size := len(testkit.Must(json.Marshal(film))); size > maxFilm+maxPicture {
			t.Errorf("got a film of %d bytes, want about %d at most", size, maxFilm)
		}
	}
}

func TestAPictureThatIsTooLargeLosesItsEnd(t *testing.T) {
	c := camera{limits: recordLimits}
	for _, line := range []string{"top", strings.Repeat("x", maxPicture), "bottom"} {
		c.show(line)
	}
	c.shoot("")
	c.show("next")
	want := []game.Frame{{Picture: "top"}, {Picture: "next"}}
	if got := c.finish(nil).Frames; !reflect.DeepEqual(got, want) {
		t.Errorf("got %.20q, want %q", got, want)
	}
}

// Each line is shown, or else is a caption if it begins with #. The limits are small, so that short inputs
// reach them. The film keeps to them, and accounts for every frame.
func FuzzFrames(f *testing.F) {
	f.Add("<svg>\n</svg>\n#start\n#\nab\x1b[2J\u2028\n#end")
	f.Add(strings.Repeat("#\n", 9) + "last")
	f.Add(strings.Repeat("<&>\"\\\n", 9) + "#" + strings.Repeat("é", maxComment+1) + "\n#")
	limits := filmLimits{frames: 5, film: 240, picture: 40}
	f.Fuzz(func(t *testing.T, output string) {
		c := camera{limits: limits}
		shot := 0
		for line := range strings.SplitSeq(textfile.Decode([]byte(output))+"\n#the last", "\n") {
			caption, isCaption := strings.CutPrefix(line, "#")
			if isCaption {
				c.shoot(caption)
				shot++
			} else {
				c.show(line)
			}
		}
		film := c.finish(nil)
		kept := len(film.Frames)
		if kept > limits.frames || kept+film.Skipped != shot || film.Frames[kept-1].Caption != "the last" {
			t.Fatalf("got %q and %d skipped, want at most %d of %d frames, with the last",
				film.Frames, film.Skipped, limits.frames, shot)
		}
		for _, frame := range film.Frames {
			fits := len(frame.Picture) <= limits.picture && utf8.RuneCountInString(frame.Caption) <= maxComment
			if !fits || strings.ContainsAny(frame.Picture+frame.Caption, "\x00\r\x1b\u0085\u2028") {
				t.Errorf("got %q, want a frame within its limits, with no control character", frame)
			}
		}
		const lastFramesKeys = len(`[{"picture":"","caption":"the last"}]`)
		most := limits.film + limits.picture + lastFramesKeys
		if size := len(testkit.Must(json.Marshal(film.Frames))); size > most {
			t.Errorf("got frames of %d bytes, want at most %d", size, most)
		}
	})
}
