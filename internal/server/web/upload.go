package web

import (
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"time"

	"turnir/internal/refusal"
	"turnir/internal/units"
)

// formAround is the room for all of a form but its file.
const formAround = 64 << 10

// File reads a form with one file. That is on disk until it has come whole, so that a slow sender holds no memory.
func (r *Request) File(most int64, use func(name string, content io.Reader, received time.Time) error) error {
	spool, err := os.CreateTemp("", "turnir-upload-")
	if err != nil {
		return r.cannotSpool(err)
	}
	// With no name, the file ends with this process however that does. Windows removes it only once it is closed.
	if os.Remove(spool.Name()) != nil {
		defer os.Remove(spool.Name())
	}
	defer spool.Close()

	_ = http.NewResponseController(r.Writer).SetReadDeadline(time.Now().Add(transferTime))
	r.HTTP.Body = http.MaxBytesReader(r.Writer, r.HTTP.Body, most+formAround)
	name, size, err := r.readParts(spool)
	received := time.Now()
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		reason := fmt.Sprintf("the file is larger than %s; leave out what it does not need", units.Size(most))
		return Error{http.StatusRequestEntityTooLarge, reason}
	case errors.As(err, new(*os.PathError)):
		return r.cannotSpool(err)
	case err != nil:
		return refusal.New("the file did not come whole; send it again")
	case name == "":
		return refusal.New("no file was chosen")
	}
	r.unpacking <- struct{}{}
	defer func() { <-r.unpacking }()
	return use(name, io.NewSectionReader(spool, 0, size), received)
}

func (r *Request) cannotSpool(err error) error {
	r.Log.Error("an upload could not be kept", "error", err)
	return Error{
		http.StatusInsufficientStorage,
		"the server has no room for the file, so it is not stored; tell an organiser, and send it again",
	}
}

// readParts writes the part "file" to spool, and keeps the others as the form's fields.
func (r *Request) readParts(spool io.Writer) (name string, size int64, _ error) {
	parts, err := r.HTTP.MultipartReader()
	if err != nil {
		return "", 0, err
	}
	r.HTTP.PostForm = url.Values{}
	room := int64(formAround)
	for {
		part, err := parts.NextPart()
		switch {
		case err == io.EOF: //nolint:errorlint // a body that is cut short gives an error that wraps this one
			return name, size, nil
		case err != nil:
			return "", 0, err
		case part.FormName() == "file" && name == "":
			name = part.FileName()
			size, err = io.Copy(spool, part)
		default:
			var value []byte
			value, err = io.ReadAll(io.LimitReader(part, room))
			r.HTTP.PostForm.Add(part.FormName(), string(value))
			room -= int64(len(part.FormName())+len(value)) + 1
		}
		if err != nil {
			return "", 0, err
		}
		if room <= 0 {
			return "", 0, multipart.ErrMessageTooLarge
		}
	}
}
