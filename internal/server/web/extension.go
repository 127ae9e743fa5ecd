package web

import (
	"cmp"
	"html/template"
	"slices"
	"strings"
)

// An Extender is a game that has pages of its own.
type Extender interface{ Pages() Extension }

// An Extension is what a game adds to the site.
type Extension struct {
	Routes []Route
	Links  []Link
	// These add to the start page, and to a user's own page.
	Start, Account Fragment
}

// A Fragment renders part of somebody else's page.
type Fragment func(*Request) (template.HTML, error)

// A Link is one in the frame of every page.
type Link struct {
	// Section names an item of the main menu, or is [Footer]. The links of one section are its tabs.
	Section     string
	Title, Path string
}

// Footer is the section of the links at the foot of a page.
const Footer = "Footer"

// A menu is the games' links, as seen from one page.
type menu struct {
	links []Link
	path  string
}

// A menuItem is a link as it is shown.
type menuItem struct {
	Title, Path string
	Current     bool
}

// In returns the links of a section, in the order of their paths.
func (m menu) In(section string) []menuItem {
	var items []menuItem
	for _, link := range m.links {
		if link.Section == section {
			isCurrent := m.path == link.Path || strings.HasPrefix(m.path, link.Path+"/")
			items = append(items, menuItem{link.Title, link.Path, isCurrent})
		}
	}
	slices.SortFunc(items, func(a, b menuItem) int { return cmp.Compare(a.Path, b.Path) })
	return items
}

// Sections returns an item for each, which leads to its first link.
func (m menu) Sections() []menuItem {
	var sections []menuItem
	for _, link := range m.links {
		isListed := slices.ContainsFunc(sections, func(item menuItem) bool { return item.Title == link.Section })
		if isListed || link.Section == Footer {
			continue
		}
		tabs := m.In(link.Section)
		isCurrent := slices.ContainsFunc(tabs, func(tab menuItem) bool { return tab.Current })
		sections = append(sections, menuItem{link.Section, tabs[0].Path, isCurrent})
	}
	return sections
}

// Tabs returns the links of the section that the page is in.
func (m menu) Tabs() []menuItem {
	for _, section := range m.Sections() {
		if section.Current {
			return m.In(section.Title)
		}
	}
	return nil
}
