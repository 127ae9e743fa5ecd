package contests

import (
	"context"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/contest"
	"turnir/internal/contest/certificate"
	"turnir/internal/contest/season"
	"turnir/internal/store"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

func certificatesFlag(cmd *cobra.Command, path *string) {
	command.PathFlag(cmd, path, "certificates", "write a certificate for each entrant into `FILE.html`, to print")
}

func writeContestCertificates(
	ctx context.Context, env *command.Env, s *store.Store, c *contest.Contest, path string,
) error {
	t, err := c.Table(ctx, s.View, contest.Totals)
	if err != nil {
		return err
	}
	round, err := season.RoundOf(ctx, s.View, c, t)
	if err != nil {
		return err
	}
	return writeCertificates(env, certificate.OfRound(round), path)
}

func writeCertificates(env *command.Env, set certificate.Set, path string) error {
	if ext := filepath.Ext(path); ext != ".html" && ext != ".htm" {
		return command.Usagef("certificates are a web page, which a browser prints; give %s the ending .html", path)
	}
	page, err := set.File()
	if err != nil {
		return err
	}
	if err := os.WriteFile(path, page, 0o666); err != nil {
		return textfile.FileError("write", path, err)
	}
	env.Status.Notice("wrote " + text.Count(len(set.Certificates), "certificate") + "; open " + path + ", and print it")
	return nil
}
