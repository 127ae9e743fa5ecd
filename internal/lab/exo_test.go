package main

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestExoCommandsRefuseNumbersOutOfRange(t *testing.T) {
	for _, tc := range []struct {
		cmd         *cobra.Command
		flag, value string
	}{
		{exoOpeningsCommand(), "--count", "-1"},
		{exoBookCommand(), "--nodes", "0"},
		{exoDuelCommand(), "--think", "0s"},
		{exoDuelCommand(), "--rounds", "0"},
		{exoProveCommand(), "--in-a-row", "0"},
	} {
		err := tc.cmd.ParseFlags([]string{tc.flag, tc.value})
		if err == nil || !strings.Contains(err.Error(), tc.flag) {
			t.Errorf("%s %s %s: got error %v, want one that names the flag", tc.cmd.Name(), tc.flag, tc.value, err)
		}
	}
}
