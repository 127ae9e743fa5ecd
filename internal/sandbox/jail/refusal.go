package jail

import "turnir/internal/text"

// An Action is a kind of thing that a program may not do. It completes the sentence "it tried to ...".
type Action string

// The actions that a player's author would want to hear of.
const (
	WriteFile     Action = "write the file"
	ChangeFile    Action = "change a file"
	StartProcess  Action = "start a process"
	UseNetwork    Action = "use the network"
	SetTimer      Action = "set a timer"
	SignalProcess Action = "signal another process"
	ChangeSetting Action = "change a setting of the system"
)

// A Refusal is something that a program, or its runtime, has tried and was not allowed.
type Refusal struct {
	Action Action
	File   string // for WriteFile
}

func (r Refusal) String() string {
	if r.Action == WriteFile {
		return string(r.Action) + " " + text.Quote(r.File)
	}
	return string(r.Action)
}
