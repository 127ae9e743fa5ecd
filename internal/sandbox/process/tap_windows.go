package process

import "io"

func (t *Tap) copyAll() { _, _ = io.Copy(t.to, t.pipe) }

// CatchUp does nothing, since a pipe cannot be read here without waiting. So the copy may lag a little.
func (t *Tap) CatchUp() {}
