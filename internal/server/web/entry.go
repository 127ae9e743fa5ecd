package web

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"turnir/internal/arena/check"
	"turnir/internal/contest"
	"turnir/internal/entry"
	"turnir/internal/store"
)

// entrant returns the label whose private pages are asked for: the user's own, or for an organiser anybody's.
func (v *visit) entrant() (label string, own bool, _ error) {
	mine, err := v.contest.EntrantOf(v.ctx, v.db, *v.user)
	switch asked := v.query("entrant"); {
	case errors.Is(err, contest.ErrUnconfirmed) && !v.isOrganiser():
		return "", false, refusal{http.StatusForbidden, err.Error()}
	case err != nil && !errors.Is(err, contest.ErrUnconfirmed):
		return "", false, err
	case asked == "" || asked == mine.Label:
		return mine.Label, true, nil
	case v.isOrganiser():
		return asked, false, nil
	}
	return "", false, errNotYours
}

// A version is an entry as its page lists it.
type version struct {
	store.Entry
	Failure *check.Trial // of its check
}

// State says where it stands.
func (e version) State() string {
	switch {
	case e.Counts && e.Failure != nil:
		return "counts, but " + e.failing()
	case e.Counts:
		return "counts"
	case e.Failure != nil:
		return e.failing()
	case e.Next == store.Build:
		return "building"
	case e.Problem != "":
		return "does not build"
	}
	return "builds"
}

func (e version) failing() string {
	if e.Failure.Undecided {
		return "its check is undecided"
	}
	return "fails its check"
}

// Tone is the class of its tag.
func (e version) Tone() string {
	switch {
	case e.Failure != nil && e.Failure.Undecided:
		return "caution"
	case e.Failure != nil, e.Problem != "":
		return "fault"
	case e.Counts:
		return "open"
	}
	return ""
}

// CanCount reports whether an organiser can choose it.
func (e version) CanCount() bool { return !e.Counts && e.Next != store.Build && e.Problem == "" }

// Doing says what is still to come.
func (e version) Doing() string {
	return [...]string{store.Done: "", store.Build: "Building", store.Check: "Checking", store.Practise: "Playing practice games"}[e.Next]
}

// refusesUploads says why the contest takes none now, if it does not.
func (v *visit) refusesUploads(at time.Time) error {
	if contest.CanRunEntries(v.Trust) != nil {
		return errors.New("this server takes no uploads, as it cannot confine them; tell an organiser")
	}
	return v.contest.Closed(at)
}

func (v *visit) entry() (reply, error) {
	label, own, err := v.entrant()
	if err != nil {
		return nil, err
	}
	entries, err := v.db.Versions(v.ctx, v.contest.ID, label)
	if err != nil {
		return nil, err
	}
	failures, err := v.contest.Failures(v.ctx, v.db, label)
	if err != nil {
		return nil, err
	}
	role, err := v.db.Role(v.ctx, v.contest.ID, label)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	d := data{"Disqualified": role.Disqualified, "Label": label, "Own": own, "Counting": nil, "Shown": nil, "Report": nil, "Limit": int64(entry.MaxSize), "Refused": nil}
	if v.contest.Closed(time.Now()) == nil {
		d["Refused"] = v.refusesUploads(time.Now())
	} else {
		d["Refused"] = errors.New("this contest takes no more uploads")
	}
	versions := make([]version, len(entries))
	for i, e := range entries {
		versions[i] = version{e, failures[e.Version]}
		if e.Counts {
			d["Counting"] = versions[i]
		}
	}
	if d["Versions"] = versions; len(versions) > 0 {
		shown := versions[max(slices.IndexFunc(versions, func(e version) bool { return e.Version == number(v.query("version")) }), 0)]
		d["Shown"] = shown
		if d["Report"], err = v.contest.Report(v.ctx, v.db, label, shown.Version); err != nil {
			return nil, err
		}
	}
	p, _, err := v.contestPage("entry", "Entry of "+label, d)
	p.refresh = 500 * time.Millisecond
	return p, err
}

// upload answers only once the entry is on disk.
func (v *visit) upload() (reply, error) {
	if !v.isOrganiser() { // before the file takes any room on the disk
		if err := v.limit(v.limits.uploads, v.user.Name); err != nil {
			return nil, err
		}
	}
	var upload store.Upload
	err := v.file(entry.MaxSize, func(name string, content io.Reader, received time.Time) error {
		owner, err := v.uploader()
		if err != nil {
			return err
		}
		delivery, closesAt := contest.Delivery{From: owner, Received: received}, received
		if v.isOrganiser() && v.field("late") != "" {
			delivery.Late, closesAt = v.field("late"), time.Time{}
		}
		if err := v.refusesUploads(closesAt); err != nil {
			return refusal{http.StatusForbidden, err.Error()}
		}
		packed, err := io.ReadAll(content)
		if err != nil {
			return err
		}
		if delivery.Submission, err = entry.Unpack(name, packed); err == nil {
			upload, err = v.contest.Submit(v.ctx, v.Store, delivery)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	v.Log.Info("upload", "contest", v.contest.Name, "entrant", upload.Label, "version", upload.Version, "user", v.user.Name)
	return redirect{at(v.contest, "entry", "entrant", upload.Label), fmt.Sprintf("Version %d is stored. It counts as soon as it builds.", upload.Version)}, nil
}

// uploader returns whose entry it is. An organiser may hand one in for anybody.
func (v *visit) uploader() (store.User, error) {
	name := v.field("user")
	switch {
	case name == "":
		return *v.user, nil
	case !v.isOrganiser():
		return store.User{}, errOrganiser
	}
	return v.findUser(name)
}

func (v *visit) findUser(name string) (store.User, error) {
	u, err := v.db.User(v.ctx, name)
	if errors.Is(err, store.ErrNotFound) {
		return u, fmt.Errorf("there is no user %q; add them under People first", name)
	}
	return u, err
}

func (v *visit) source() (reply, error) {
	label, _, err := v.entrant()
	if err != nil {
		return nil, err
	}
	n := number(v.query("version"))
	source, err := v.db.Source(v.ctx, v.contest.ID, label, n)
	if err == nil && len(source) == 0 { // a built-in or a command
		err = errNoPage
	}
	return download{fmt.Sprintf("%s-%d.zip", label, n), source}, err
}

func (v *visit) rehearsal() (reply, error) {
	label, _, err := v.entrant()
	if err != nil {
		return nil, err
	}
	n := number(v.query("version"))
	record, err := v.db.UploadPractice(v.ctx, v.contest.ID, label, n, number(v.query("game")))
	if err != nil {
		return nil, err
	}
	return replay(record, setting{Text: fmt.Sprintf("%s, practice of version %d", v.contest.Name, n), Link: at(v.contest, "entry", "entrant", label, "version", n)})
}
