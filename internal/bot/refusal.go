package bot

import (
	"path"
	"regexp"
	"strings"

	"turnir/internal/game"
	"turnir/internal/sandbox/jail"
)

// tellsItsCause matches the last words of a program that says what it died of.
const tellsItsCause = `Traceback \(most recent|(?m:^panic: )|stack traceback:|unhandled exception|` +
	`Assertion|terminate called`

// signs match what runtimes say when a program dies of a refusal.
var signs = map[jail.Action]string{
	jail.UseNetwork:    `(?i)socket|UnknownHost|WebException|urlopen|dial (tcp|udp)`,
	jail.StartProcess:  `(?i)cannot run program|Win32Exception|subprocess|multiprocessing|popen|\bfork`,
	jail.ChangeFile:    `(?i)operation not permitted|UnauthorizedAccess`,
	jail.SetTimer:      `(?i)timer|alarm`,
	jail.SignalProcess: `(?i)\bkill`,
	jail.ChangeSetting: `(?i)operation not permitted`,
}

// nameRefusals adds to a fault what the sandbox has refused the player, where that could explain it.
func (p *launched) nameRefusals(fault *game.Fault) {
	var actions []string
	lastWords := lastLines(p.stderr.String())
	exit, _ := p.process.Wait(0)
	for _, r := range p.process.Refused() {
		// Many programs call system("cls"), and none dies of a signal when that fails.
		isUnlikelyCause := r.Action == jail.StartProcess && exit.Signal != ""
		needsWords := p.command.program.Kit.Language.Probes || isUnlikelyCause
		if couldExplain(r, fault.Verdict, lastWords, needsWords) {
			actions = append(actions, r.String())
		}
	}
	if actions == nil {
		return
	}
	note := " Before that it tried to " + strings.Join(actions, ", and to ") + ", which an entry may not do."
	firstLineEnd := strings.IndexByte(fault.Detail+"\n", '\n')
	fault.Detail = fault.Detail[:firstLineEnd] + note + fault.Detail[firstLineEnd:]
}

// couldExplain goes by a program's last words where it has any. With needsWords, as for a
// runtime that probes, only those can show that a refused call was the entry's own and mattered.
func couldExplain(r jail.Refusal, verdict game.Verdict, lastWords string, needsWords bool) bool {
	switch {
	case verdict == game.Timeout || verdict == game.NoStart:
		return r.Action == jail.SetTimer && !needsWords // it has waited for the timer
	case verdict != game.Crash:
		return false
	case !needsWords && !regexp.MustCompile(tellsItsCause).MatchString(lastWords):
		return true
	case r.Action == jail.WriteFile:
		return strings.Contains(lastWords, path.Base(r.File))
	}
	return regexp.MustCompile(signs[r.Action]).MatchString(lastWords)
}
