package contest

import (
	"cmp"
	"errors"
	"fmt"
)

// A Refusal is an error whose remedy is not the same on the command line and on the site.
type Refusal struct{ Cause, ByCommand, OnSite string }

func (r Refusal) Error() string  { return r.Cause + "; " + r.ByCommand }
func (r Refusal) onSite() string { return r.Cause + "; " + r.OnSite }

// A settingRefusal refuses to change a setting, which is named by its key in a contest's file.
type settingRefusal struct{ key, cause string }

func (r settingRefusal) Error() string {
	return fmt.Sprintf("the setting %s %s; change it back, give the contest a new name, or start again with `turnir contest delete`", r.key, r.cause)
}

func (r settingRefusal) onSite() string {
	return fmt.Sprintf("the setting “%s” %s; change it back, or create a new contest", formLabel(r.key), r.cause)
}

// formLabel returns what the site's form calls a key of a contest's file.
func formLabel(key string) string {
	return cmp.Or(map[string]string{
		"name": "Name", "game": "Game", "seed": "Seed", "deadline": "Deadline", "memory": "Memory", "categories": "Categories",
		"cpu": "CPU time", "fields": "Fields", "size": "Size", "mines": "Mines", "games": "Fields", "file": "Hand-made fields",
		"rounds": "Rounds", "move_time": "Move time", "grace": "Grace", "openings": "Openings",
	}[key], key)
}

// OnSite returns the text of an error for somebody who is using the site.
func OnSite(err error) string {
	var worded interface{ onSite() string }
	if errors.As(err, &worded) {
		return worded.onSite()
	}
	return err.Error()
}
