package site

import (
	"turnir/internal/arena/check"
	"turnir/internal/store"
)

// A version is an entry as its page lists it.
type version struct {
	store.Entry
	Failure *check.Finding // of its check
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
	switch e.Next {
	case store.Build:
		return "Building"
	case store.Check:
		return "Checking"
	case store.Practise:
		return "Playing practice games"
	}
	return ""
}
