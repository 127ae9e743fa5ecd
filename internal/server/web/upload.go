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

	"turnir/internal/units"
)

// formAround is the room for all of a form but its file.
const formAround = 64 << 10

// file reads a form with one file. That is on disk until it has come whole, so that a slow sender holds no memory.
func (v *visit) file(most int64, use func(name string, content io.Reader, received time.Time) error) error {
	spool, err := os.CreateTemp("", "turnir-upload-")
	if err != nil {
		return v.cannotSpool(err)
	}
	// With no name, the file ends with this process however that does. Windows removes it only once it is closed.
	if os.Remove(spool.Name()) != nil {
		defer os.Remove(spool.Name())
	}
	defer spool.Close()

	_ = http.NewResponseController(v.w).SetReadDeadline(time.Now().Add(transferTime))
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, most+formAround)
	name, size, err := v.readParts(spool)
	received := time.Now()
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("the file is larger than %s; leave out what it does not need", units.Size(most))}
	} else if _, ours := errors.AsType[*os.PathError](err); ours {
		return v.cannotSpool(err)
	} else if err != nil {
		return errors.New("the file did not come whole; send it again")
	} else if name == "" {
		return errors.New("no file was chosen")
	}
	v.limits.unpacking <- struct{}{}
	defer func() { <-v.limits.unpacking }()
	return use(name, io.NewSectionReader(spool, 0, size), received)
}

func (v *visit) cannotSpool(err error) error {
	v.Log.Error("an upload could not be kept", "error", err)
	return refusal{http.StatusInsufficientStorage, "the server has no room for the file, so it is not stored; tell an organiser, and send it again"}
}

// readParts writes the part "file" to spool, and keeps the others as the form's fields.
func (v *visit) readParts(spool io.Writer) (name string, size int64, _ error) {
	parts, err := v.r.MultipartReader()
	if err != nil {
		return "", 0, err
	}
	v.r.PostForm = url.Values{}
	for room := int64(formAround); ; {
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
			v.r.PostForm.Add(part.FormName(), string(value))
			room -= int64(len(part.FormName())+len(value)) + 1
		}
		if err != nil {
			return "", 0, err
		} else if room <= 0 {
			return "", 0, multipart.ErrMessageTooLarge
		}
	}
}
