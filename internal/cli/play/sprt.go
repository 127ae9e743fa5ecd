package play

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/game"
	"turnir/internal/standings"
)

func sprtFlag(cmd *cobra.Command, test **standings.SPRT) {
	command.Flag(cmd, test, "sprt", "", parseSPRT,
		"play until it is clear whether the first bot is stronger; `ELO0,ELO1` are the test's bounds in normalized Elo")
	cmd.Flags().Lookup("sprt").NoOptDefVal = "0,20"
}

func parseSPRT(s string) (*standings.SPRT, error) {
	const widest = 200 // beyond this a hypothesis may fit no results at all
	first, second, _ := strings.Cut(s, ",")
	elo0, err0 := strconv.ParseFloat(strings.TrimSpace(first), 64)
	elo1, err1 := strconv.ParseFloat(strings.TrimSpace(second), 64)
	if err0 == nil && err1 == nil && -widest <= elo0 && elo0 < elo1 && elo1 <= widest {
		return &standings.SPRT{Elo0: elo0, Elo1: elo1}, nil
	}
	return nil, fmt.Errorf("write two numbers from -%d to %[1]d, the smaller first, such as --sprt=0,20", widest)
}

// playUntilDecided makes the schedule endless, unless the command line gives its length or its inputs.
func (m *Match) playUntilDecided(v game.Values) error {
	endless := strconv.Itoa(v.MaxSlots)
	isGiven := m.cmd.Flags().Changed
	if m.Game.Info().Seats == 2 {
		if !isGiven(game.RoundsKey) {
			v.Row[game.RoundsKey] = endless
		}
		return nil
	}
	for _, rows := range v.Tables {
		if len(rows) > 1 { // it would be decided on the first of them
			return command.Usagef("--sprt needs %s of one kind; give each flag once", m.Game.Info().Slots())
		}
		if rows[0][game.GamesKey] != "" && !isGiven(game.GamesKey) {
			rows[0][game.GamesKey] = endless
		}
	}
	if games, has := v.Row[game.GamesKey]; has && games == "" {
		config, err := Configure(m.Game, v)
		if err == nil && config.Given == nil {
			v.Row[game.GamesKey] = endless
		}
	}
	return nil
}
