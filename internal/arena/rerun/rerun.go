// Package rerun plays a recorded game again, with another bot in one of its seats.
package rerun

import (
	"context"
	"slices"
	"strings"

	"turnir/internal/game"
)

// A Rerun is a recorded game and the bots that are to play it again.
type Rerun struct {
	game.Script
	// Kept is the number of turns that are made as the record has them.
	Kept int
	Bots [game.MaxSeats]game.Bot
	// Follows marks the seats that go on with the record's answers for as long as the game is the same.
	Follows [game.MaxSeats]bool

	next     int // the index of the next turn
	findings Findings
}

// Findings say how a rerun has gone, beside the record.
type Findings struct {
	Record game.Record
	// Divergence is the first recorded turn that was answered differently this time, or nil. Answer is the new one.
	Divergence *game.Turn
	Answer     string
	// Overruled counts the answers of each seat that were replaced by different ones of the record's.
	Overruled [game.MaxSeats]int
}

// KeptBefore returns the number of a script's turns that come before a move. Move 0 is the script's start.
func KeptBefore(script game.Script, move int) int {
	kept := slices.IndexFunc(script.Turns, func(t game.Turn) bool { return t.Move >= move })
	if kept < 0 {
		return len(script.Turns)
	}
	return max(kept, script.Start)
}

// Play referees the game. If it is void, it can be called again.
func (r *Rerun) Play(ctx context.Context) (_ Findings, err error) {
	r.next, r.findings = r.Start, Findings{}
	fixture := r.Fixture
	for seat, b := range r.Bots {
		if b != nil {
			fixture.Bots[seat] = promptedBot{b, r, seat}
		}
	}
	r.findings.Record, err = fixture.Play(ctx)
	return r.findings, err
}

// recorded returns the turn that the record has next, unless the game has left the record.
func (r *Rerun) recorded() *game.Turn {
	if r.findings.Divergence != nil || r.next >= len(r.Turns) {
		return nil
	}
	return &r.Turns[r.next]
}

// A promptedBot makes players that are given some of their answers.
type promptedBot struct {
	game.Bot
	rerun *Rerun
	seat  int
}

func (b promptedBot) Start(ctx context.Context, terms game.Terms) (game.Player, error) {
	player, err := b.Bot.Start(ctx, terms)
	if err != nil {
		return nil, err
	}
	return &promptedPlayer{Player: player, rerun: b.rerun, seat: b.seat}, nil
}

type promptedPlayer struct {
	game.Player
	rerun   *Rerun
	seat    int
	skipped int // turns at which it was not asked
}

func (p *promptedPlayer) Ask(line string) (string, error) {
	r := p.rerun
	turn := r.recorded()
	isPrompted := turn != nil && (r.next < r.Kept || r.Follows[p.seat])
	r.next++
	if isPrompted && !r.MustAsk {
		p.skipped++
		return turn.Answer, nil
	}
	answer, err := p.Player.Ask(line)
	switch {
	case err != nil || turn == nil || slices.Equal(strings.Fields(answer), strings.Fields(turn.Answer)):
	case isPrompted:
		r.findings.Overruled[p.seat]++
		return turn.Answer, nil
	default:
		r.findings.Divergence, r.findings.Answer = turn, answer
	}
	return answer, err
}

// End numbers the prints as if the player had been asked at every turn.
func (p *promptedPlayer) End(ending game.Ending) game.Report {
	report := p.Player.End(ending)
	report.Log.PlacePrints(func(turn int) int { return turn + p.skipped })
	return report
}
