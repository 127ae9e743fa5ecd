package bot

import (
	"path"
	"regexp"
	"strings"

	"turnir/internal/game"
	"turnir/internal/sandbox/jail"
)

// reportsCause matches the end of the stderr of a program that says why it died.
const reportsCause = `Traceback \(most recent|(?m:^panic: )|stack traceback:|unhandled exception|` +
	`Assertion|terminate called`

// refusalMessages match what runtimes say when a program dies because of a refused call.
var refusalMessages = map[jail.Action]string{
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
	lastStderr := lastLines(p.stderr.String())
	exit, _ := p.process.Wait(0)
	for _, r := range p.process.Refused() {
		// Many programs call system("cls"), and none dies of a signal when that fails.
		isUnlikelyCause := r.Action == jail.StartProcess && exit.Signal != ""
		needsEvidence := p.command.program.Kit.Language.Probes || isUnlikelyCause
		if couldExplain(r, fault.Verdict, lastStderr, needsEvidence) {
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

// couldExplain reports whether a refused call may have caused a verdict. If the end of stderr gives
// a cause, that must fit the refusal. With needsEvidence it must fit in any case, because some
// runtimes try forbidden calls by themselves, and go on without them.
func couldExplain(r jail.Refusal, verdict game.Verdict, lastStderr string, needsEvidence bool) bool {
	switch {
	case verdict == game.Timeout || verdict == game.NoStart:
		return r.Action == jail.SetTimer && !needsEvidence // it has waited for the timer
	case verdict != game.Crash:
		return false
	case !needsEvidence && !regexp.MustCompile(reportsCause).MatchString(lastStderr):
		return true
	case r.Action == jail.WriteFile:
		return strings.Contains(lastStderr, path.Base(r.File))
	}
	return regexp.MustCompile(refusalMessages[r.Action]).MatchString(lastStderr)
}
