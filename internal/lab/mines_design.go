package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"time"

	"turnir/internal/games/mines/eval"
	"turnir/internal/games/mines/search"
	"turnir/internal/games/mines/sweeper"
)

const designHelp = `A DESIGN is champion, or changes to it joined by commas:
  a time for a game, such as 10ms
  a part to leave out: endgame, depth or look-ahead
  rollouts, to search by them instead
  a file of weights
  NAME=VALUE, for a field of sweeper.Pace or search.Style`

// parseDesign reads a design as designHelp describes it. think is its time unless it names another.
func parseDesign(name string, think time.Duration) (sweeper.Design, error) {
	d := sweeper.Standard(think)
	for change := range strings.SplitSeq(name, ",") {
		if err := changeDesign(&d, change); err != nil {
			return d, fmt.Errorf("%s: %w\n%s", change, err, designHelp)
		}
	}
	return d, nil
}

func changeDesign(d *sweeper.Design, change string) error {
	if think, err := time.ParseDuration(change); err == nil {
		d.Think = think
		return nil
	}
	if field, value, ok := strings.Cut(change, "="); ok {
		return setDesignField(d, field, value)
	}
	switch change {
	case "champion":
	case string(sweeper.Endgame), string(sweeper.Depth), string(sweeper.LookAhead):
		d.Without = sweeper.Part(change)
	case "rollouts":
		d.Search = rollouts
	default:
		weights, err := os.ReadFile(change)
		if err != nil {
			return err
		}
		d.Network = new(eval.Network)
		return d.Network.UnmarshalBinary(weights)
	}
	return nil
}

// setDesignField sets a field of the pace or the style. The JSON decoder finds the field and parses the value.
func setDesignField(d *sweeper.Design, field, value string) error {
	target := struct {
		*sweeper.Pace
		*search.Style
	}{&d.Pace, &d.Style}
	decoder := json.NewDecoder(strings.NewReader(fmt.Sprintf("{%q: %s}", field, value)))
	decoder.DisallowUnknownFields()
	return decoder.Decode(&target)
}
