package web

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"turnir/internal/text"
	"turnir/internal/units"
)

const (
	// Thousands of visitors could each hold a form in memory. An organiser's can have fields, or a roster.
	maxForm, maxOrganisersForm = 64 << 10, 6 << 20
	// transferTime is for an upload or a page, on a poor connection.
	transferTime = 5 * time.Minute
)

func (v *visit) readForm() error {
	most := int64(maxForm)
	if v.isOrganiser() {
		most = maxOrganisersForm
		_ = http.NewResponseController(v.w).SetReadDeadline(time.Now().Add(transferTime))
	}
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, most)
	err := v.r.ParseForm()
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("the form is larger than %s", units.Size(most))}
	} else if err != nil {
		return refusal{http.StatusBadRequest, "the form did not come whole; send it again"}
	}
	return nil
}

// query returns a parameter of the address, as text that a database can hold.
func (v *visit) query(name string) string { return clean(v.r.URL.Query().Get(name)) }

// field is the same for a form.
func (v *visit) field(name string) string { return clean(v.r.PostForm.Get(name)) }

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func clean(s string) string { return strings.TrimSpace(text.Printable(lineBreaks.Replace(s))) }

// number reads a count from 1, and takes anything else as 0.
func number(s string) int {
	n, err := strconv.ParseInt(s, 10, 32)
	if err != nil {
		return 0
	}
	return max(int(n), 0)
}
