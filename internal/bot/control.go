package bot

import (
	"context"
	"fmt"

	"turnir/internal/entry/build"
	"turnir/internal/game"
)

// confirmFault lets an entry's fault stand only if the machine is sound. The built files must be intact.
// If the entry did not even start, its language's starter kit is run as a control, and must start.
func (p *launched) confirmFault(err error) error {
	fault, _ := game.Blame(err)
	if fault == nil {
		return err
	}
	p.lost = true
	program := p.command.program
	if program == nil || p.command.isControl {
		return fault
	}
	if err := program.CheckWhole(); err != nil {
		return err
	}
	if p.turns == 0 && fault.Verdict != game.Protocol && program.Kit.Language.HasKit() {
		p.process.Kill() // the control needs its core
		control, err := program.Control(p.ctx)
		if err == nil {
			err = TryStarter(p.ctx, control, p.terms)
		}
		if err != nil {
			return err
		}
	}
	p.nameRefusals(fault)
	return fault
}

// TryStarter returns an error unless a starter kit starts. That error is [game.ErrMachine]
// if the kit is at fault. Limits under which no kit could start are lifted: it is the
// contest that has set those, and not the machine.
func TryStarter(ctx context.Context, starter *build.Program, terms game.Terms) error {
	const enoughMemory = 256 << 20
	terms.Limits = game.Limits{StartUp: game.StartUp, Memory: max(terms.Memory, enoughMemory)}
	c := fromProgram("the starter kit", starter, func(string) {})
	c.isControl = true
	player, err := c.Start(ctx, terms)
	if err != nil {
		return err
	}
	defer player.End(game.Ending{Result: game.Draw, Reason: "this was only a test"})
	fault, err := game.Blame(player.Greet())
	if fault != nil {
		return fmt.Errorf("%w: even the %s starter kit does not start here; "+
			"see `turnir doctor`, and the limits of `ulimit -a`. %s",
			game.ErrMachine, starter.Kit.Language.Name, fault.Detail)
	}
	return err
}
