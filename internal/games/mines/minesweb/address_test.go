package minesweb

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"turnir/internal/games/mines"
	"turnir/internal/server/web"
)

func TestTheShapeInAnAddress(t *testing.T) {
	for query, want := range map[string]string{
		"":                    "10x10-25 <nil>",
		"rules=classic":       "10x10-15 <nil>",
		"size=6x4&mines=5":    "6x4-5 <nil>",
		"size=6x4":            "6x4-0 <nil>",
		"size=6x4&mines=five": `10x10-25 "five" is not a number of mines`,
		"size=6x4&mines=-5":   "10x10-25 a 6x4 field cannot have -5 mines",
	} {
		request := &web.Request{HTTP: httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/?"+query, nil)}
		shape, err := askedShape(request, mines.MaxCells)
		if got := fmt.Sprintf("%v %v", shape, err); !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %s, want %s", query, got, want)
		}
	}
}
