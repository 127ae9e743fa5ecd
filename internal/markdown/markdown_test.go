package markdown_test

import (
	"strings"
	"testing"

	"turnir/internal/markdown"
)

func TestNothingCanRunOrLoad(t *testing.T) {
	for source, want := range map[string]string{
		"**bold**":                               "<p><strong>bold</strong></p>",
		"Answer <column>.":                       "<p>Answer &lt;column&gt;.</p>",
		"<script>alert(1)</script>":              "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>",
		"![a map](https://example.org/map.png)":  `<p><a href="https://example.org/map.png">a map</a></p>`,
		"![](https://example.org/map.png)":       `<p><a href="https://example.org/map.png">a picture</a></p>`,
		"[x](javascript:alert(1))":               `<p><a href="">x</a></p>`,
		"[x](&#106;avascript:alert(1))":          `<p><a href="">x</a></p>`,
		"<javascript:alert(1)>":                  `<p><a href="">javascript:alert(1)</a></p>`,
		"![x](JavaScript:alert(1))":              `<p><a href="">x</a></p>`,
		"a <img src=https://example.org/x.png>b": "<p>a &lt;img src=https://example.org/x.png&gt;b</p>",
	} {
		if got := strings.TrimSpace(string(markdown.Render(source))); got != want {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}
