package markdown_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"turnir/internal/markdown"
)

func TestNothingCanRunOrLoad(t *testing.T) {
	for source, want := range map[string]string{
		"**bold**":                               "<p><strong>bold</strong></p>",
		"Answer <column>.":                       "<p>Answer &lt;column&gt;.</p>",
		"<script>alert(1)</script>":              "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>",
		"![a map](https://example.org/map.png)":  `<p><a href="https://example.org/map.png">a map</a></p>`,
		"![](https://example.org/map.png)":       `<p><a href="https://example.org/map.png">a picture</a></p>`,
		"[see ![a *map*](map.png)](/big)":        `<p><a href="/big">see a <em>map</em></a></p>`,
		"![a map](map.png 'North')":              `<p><a href="map.png" title="North">a map</a></p>`,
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

// ownMarkup has the elements that Markdown's own syntax gives, each with its attributes.
var ownMarkup = map[string][]string{
	"p": nil, "h1": nil, "h2": nil, "h3": nil, "h4": nil, "h5": nil, "h6": nil, "hr": nil, "br": nil,
	"blockquote": nil, "pre": nil, "code": {"class"}, "em": nil, "strong": nil, "a": {"href", "title"},
	"ul": nil, "ol": {"start"}, "li": nil,
	"table": nil, "thead": nil, "tbody": nil, "tr": nil, "th": {"align"}, "td": {"align"},
}

// runsAsScript reads an address as a browser does, which ignores some white space and control characters.
func runsAsScript(address string) bool {
	address = strings.TrimLeftFunc(address, func(r rune) bool { return r <= ' ' })
	address = strings.NewReplacer("\t", "", "\n", "", "\r", "").Replace(address)
	return scriptScheme.MatchString(strings.ToLower(address)) && !plainPicture.MatchString(strings.ToLower(address))
}

var (
	scriptScheme = regexp.MustCompile(`^(javascript|vbscript|data):`)
	plainPicture = regexp.MustCompile(`^data:image/(png|gif|jpeg|webp)`)
)

// Whatever is written, an HTML tokeniser finds only text and Markdown's own markup, and no link that runs.
func FuzzRender(f *testing.F) {
	f.Add("# Cup\n\n3. *a* **b** `<c>`  \n   d\n\n> e\n\n---\n```go\"><b>\nf\n```\n| g | h |\n|:-|-:|\n| <i> | j |")
	f.Add("<script>\nalert(1)\n</script><img src=x>\n\n<!-- a -->\n<?b?>\n<![CDATA[c]]>\n\nd <e onclick='f'>")
	f.Add("[a](javascript:b) <javascript:c> [d](<&#9;java&Tab;script&colon;e> '\"f') <g@example.org>")
	f.Add("[![a ![b](c)](d)][e] ![](data:text/html,f)\n\n[e]: JAVASCRIPT:g \"<h>\"")
	f.Fuzz(func(t *testing.T, source string) {
		page := string(markdown.Render(source))
		tokens := html.NewTokenizer(strings.NewReader(page))
		for tokens.Next() != html.ErrorToken {
			token := tokens.Token()
			if token.Type == html.TextToken {
				continue
			}
			attributes, isOwn := ownMarkup[token.Data]
			if !isOwn || token.Type == html.CommentToken || token.Type == html.DoctypeToken {
				t.Fatalf("got %s in %q, want only Markdown's own elements", token, page)
			}
			for _, attribute := range token.Attr {
				if !slices.Contains(attributes, attribute.Key) {
					t.Fatalf("got %s in %q, want only the attributes %q", token, page, attributes)
				}
				if attribute.Key == "href" && runsAsScript(attribute.Val) {
					t.Fatalf("got %s in %q, want no link that runs", token, page)
				}
			}
		}
	})
}
