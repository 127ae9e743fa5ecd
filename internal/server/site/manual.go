package site

import (
	"bytes"
	"html/template"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"

	"turnir/docs"
	"turnir/internal/server/web"
)

// manualConverter gives headings the IDs that the pages link to. It is only for our own Markdown.
var manualConverter = goldmark.New(
	goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))

// manual keeps the files' names, so that their links to each other hold.
func (welcome) manual(r *web.Request) (web.Reply, error) {
	source, err := docs.Pages.ReadFile(r.HTTP.PathValue("page"))
	if err != nil {
		return nil, web.ErrNoPage
	}
	var html bytes.Buffer
	err = manualConverter.Convert(source, &html)
	heading, _, _ := strings.Cut(string(source), "\n")
	return pages.Page("manual", strings.TrimPrefix(heading, "# "), web.Data{"Text": template.HTML(html.String())}), err
}
