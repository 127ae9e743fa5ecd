// Package markdown turns what people have written into HTML that can neither run nor load anything.
package markdown

import (
	"bytes"
	"html"
	"html/template"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Goldmark's own renderer already leaves out links that would run as script.
var converter = goldmark.New(
	// The site's policy forbids a style attribute.
	goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
	goldmark.WithParserOptions(parser.WithASTTransformers(util.Prioritized(imagesAsLinks{}, 0))),
	goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(htmlAsText{}, 0))),
)

// Render returns Markdown as part of a page. HTML in it stays text, and an image becomes a link.
func Render(source string) template.HTML {
	var page bytes.Buffer
	_ = converter.Convert([]byte(source), &page) // a write to memory cannot fail
	return template.HTML(page.String())
}

// imagesAsLinks keeps a page from loading anything from another site.
type imagesAsLinks struct{}

func (imagesAsLinks) Transform(document *ast.Document, _ text.Reader, _ parser.Context) {
	var images []*ast.Image
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if image, ok := node.(*ast.Image); ok && entering {
			images = append(images, image)
		}
		return ast.WalkContinue, nil
	})
	for _, image := range images {
		replaceImage(image)
	}
}

// replaceImage leaves only the words of an image that is in a link, since links cannot nest.
func replaceImage(image *ast.Image) {
	if !image.HasChildren() {
		image.AppendChild(image, ast.NewString([]byte("a picture")))
	}
	parent := image.Parent()
	if isInLink(image) {
		for image.HasChildren() {
			parent.InsertBefore(parent, image, image.FirstChild())
		}
		parent.RemoveChild(parent, image)
		return
	}
	link := ast.NewLink()
	link.Destination, link.Title = image.Destination, image.Title
	for image.HasChildren() {
		link.AppendChild(link, image.FirstChild())
	}
	parent.ReplaceChild(parent, image, link)
}

func isInLink(node ast.Node) bool {
	for above := node.Parent(); above != nil; above = above.Parent() {
		if above.Kind() == ast.KindLink {
			return true
		}
	}
	return false
}

// htmlAsText keeps words such as <column>, which Markdown takes for HTML.
type htmlAsText struct{}

func (htmlAsText) RegisterFuncs(funcs renderer.NodeRendererFuncRegisterer) {
	funcs.Register(ast.KindRawHTML, renderAsText)
	funcs.Register(ast.KindHTMLBlock, renderAsText)
}

func renderAsText(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	var escaped string
	switch node := node.(type) {
	case *ast.RawHTML:
		escaped = html.EscapeString(string(node.Segments.Value(source)))
	case *ast.HTMLBlock:
		raw := string(node.Lines().Value(source))
		if node.HasClosure() {
			raw += string(node.ClosureLine.Value(source))
		}
		escaped = "<p>" + html.EscapeString(raw) + "</p>"
	}
	_, err := w.WriteString(escaped)
	return ast.WalkSkipChildren, err
}
