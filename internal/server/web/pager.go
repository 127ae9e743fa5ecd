package web

import (
	"turnir/internal/viewer"
)

// A Pager is one page of a long list.
type Pager struct {
	Number, Pages  int
	Previous, Next string
	First, Size    int
}

// Pager returns the page that is asked for. It keeps the parameters named in its links.
func (r *Request) Pager(items, size int, keep ...string) Pager {
	p := Pager{Pages: max((items+size-1)/size, 1), Size: size}
	p.Number = min(max(Number(r.Query("page")), 1), p.Pages)
	p.First = (p.Number - 1) * size
	address := func(page int) string {
		parameters := []any{"page", page}
		for _, name := range keep {
			parameters = append(parameters, name, r.Query(name))
		}
		return viewer.Link("", parameters...)
	}
	if p.Number > 1 {
		p.Previous = address(p.Number - 1)
	}
	if p.Number < p.Pages {
		p.Next = address(p.Number + 1)
	}
	return p
}

// At returns the pager with links to a path, for a list that can be shown at a form's address too.
func (p Pager) At(path string) Pager {
	if p.Previous != "" {
		p.Previous = path + p.Previous
	}
	if p.Next != "" {
		p.Next = path + p.Next
	}
	return p
}

// PageOf returns the items that are on a page.
func PageOf[T any](p Pager, items []T) []T { return items[p.First:min(p.First+p.Size, len(items))] }
