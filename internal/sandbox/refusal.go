package sandbox

import "turnir/internal/text"

// A Deed is a kind of action that a program may not take. It completes the sentence "it tried to ...".
type Deed string

// The deeds that a player's author would want to hear of.
const (
	WriteFile     Deed = "write the file"
	ChangeFile    Deed = "change a file"
	StartProcess  Deed = "start a process"
	UseNetwork    Deed = "use the network"
	SetTimer      Deed = "set a timer"
	SignalProcess Deed = "signal another process"
	ChangeSetting Deed = "change a setting of the system"
)

// A Refusal is something that a program, or its runtime, has tried and was not allowed.
type Refusal struct {
	Deed Deed
	File string // for WriteFile
}

func (r Refusal) String() string {
	if r.Deed == WriteFile {
		return string(r.Deed) + " " + text.Quote(r.File)
	}
	return string(r.Deed)
}
