package bot

import (
	"path"
	"regexp"
	"strings"

	"turnir/internal/game"
	"turnir/internal/sandbox"
)

// tellsItsCause matches the last words of a program that says what it died of.
const tellsItsCause = `Traceback \(most recent|(?m:^panic: )|stack traceback:|unhandled exception|Assertion|terminate called`

// signs match what runtimes say when a program dies of a refusal.
var signs = map[sandbox.Deed]string{
	sandbox.UseNetwork:    `(?i)socket|UnknownHost|WebException|urlopen|dial (tcp|udp)`,
	sandbox.StartProcess:  `(?i)cannot run program|Win32Exception|subprocess|multiprocessing|popen|\bfork`,
	sandbox.ChangeFile:    `(?i)operation not permitted|UnauthorizedAccess`,
	sandbox.SetTimer:      `(?i)timer|alarm`,
	sandbox.SignalProcess: `(?i)\bkill`,
	sandbox.ChangeSetting: `(?i)operation not permitted`,
}

// nameRefusals adds to a fault what the sandbox has refused the player, where that could explain it.
func (p *launched) nameRefusals(fault *game.Fault) {
	var deeds []string
	lastWords := lastLines(p.stderr.String())
	for _, r := range p.process.Refused() {
		if couldExplain(r, fault.Verdict, lastWords, p.command.program.Kit.Language.Probes) {
			deeds = append(deeds, r.String())
		}
	}
	if deeds == nil {
		return
	}
	note := " Before that it tried to " + strings.Join(deeds, ", and to ") + ", which an entry may not do."
	end := strings.IndexByte(fault.Detail+"\n", '\n')
	fault.Detail = fault.Detail[:end] + note + fault.Detail[end:]
}

// couldExplain goes by a program's last words where it has any. With a runtime that
// probes, only those can show that a refused call was the entry's own.
func couldExplain(r sandbox.Refusal, verdict game.Verdict, lastWords string, runtimeProbes bool) bool {
	switch {
	case verdict == game.Timeout || verdict == game.NoStart:
		return r.Deed == sandbox.SetTimer && !runtimeProbes // it has waited for the timer
	case verdict != game.Crash:
		return false
	case !runtimeProbes && !regexp.MustCompile(tellsItsCause).MatchString(lastWords):
		return true
	case r.Deed == sandbox.WriteFile:
		return strings.Contains(lastWords, path.Base(r.File))
	}
	return regexp.MustCompile(signs[r.Deed]).MatchString(lastWords)
}
