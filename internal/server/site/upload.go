package site

import (
	"fmt"
	"io"
	"time"

	"turnir/internal/contest/intake"
	"turnir/internal/entry"
	"turnir/internal/refusal"
	"turnir/internal/server/web"
	"turnir/internal/store"
)

// upload answers only once the entry is on disk.
func (e entries) upload(r *web.Request) (web.Reply, error) {
	if !r.IsOrganiser() { // before the file takes any room on the disk
		if err := r.Limit(e.uploads, r.User.Name); err != nil {
			return nil, err
		}
	}
	var upload store.Upload
	err := r.File(entry.MaxSize, func(name string, content io.Reader, received time.Time) error {
		delivery, err := e.admit(r, received)
		if err != nil {
			return err
		}
		delivery.Submission, err = unpack(name, content)
		if err != nil {
			return err
		}
		upload, err = intake.Submit(r.Ctx, r.Store, r.Contest, delivery)
		return err
	})
	if err != nil {
		return nil, err
	}
	r.Log.Info("upload",
		"contest", r.Contest.Name, "entrant", upload.Label, "version", upload.Version, "user", r.User.Name)
	notice := fmt.Sprintf("Version %d is stored. It counts as soon as it builds.", upload.Version)
	return web.Redirect{To: web.At(r.Contest, "entry", "entrant", upload.Label), Notice: notice}, nil
}

// unpack reads a zip that has been sent, or one file by itself.
func unpack(name string, content io.Reader) (entry.Submission, error) {
	packed, err := io.ReadAll(content)
	if err != nil {
		return entry.Submission{}, err
	}
	sent, err := entry.Unpack(name, packed)
	return sent, refusal.Mark(err) // it reads only what was sent
}

// admit returns a delivery with no files yet, if the contest would take it. An organiser
// may hand one in for anybody, and after the deadline.
func (e entries) admit(r *web.Request, received time.Time) (intake.Delivery, error) {
	delivery := intake.Delivery{From: *r.User, Received: received}
	if name := r.Field("user"); name != "" {
		if !r.IsOrganiser() {
			return delivery, web.ErrOrganiser
		}
		var err error
		delivery.From, err = findUser(r, name)
		if err != nil {
			return delivery, err
		}
	}
	if r.IsOrganiser() {
		delivery.Late = r.Field("late")
	}
	// This only saves unpacking the file. Submit checks again, under the lock.
	if err := e.refusesUploads(r.Contest, delivery.HeldAgainst()); err != nil {
		return delivery, forbidden(err.Error())
	}
	return delivery, nil
}
