package users

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/contest/people"
	"turnir/internal/store"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

type importer struct {
	*command.Env
	encoding, passwords, slips string
	category                   string
	dryRun                     bool
	roster                     people.Roster
}

func importCommand(env *command.Env) *cobra.Command {
	im := &importer{Env: env}
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Add or update the people who are listed in a spreadsheet",
		Long: `Add or update the people who are listed in an .xlsx workbook or a CSV file.
Its headings name the columns: userName, full name (or first name and last name), e-mail,
telephone and category. Only a name is required. Other columns are kept as notes for organisers.
If any row is wrong, nobody is imported.`,
		Example: `  turnir user import roster.csv --dry-run --encoding windows-1252
  turnir user import roster.xlsx --passwords passwords.csv --slips slips.html`,
		Args:    command.Arguments(1, 1),
		PreRunE: func(cmd *cobra.Command, args []string) error { return im.read(cmd, args[0]) },
	}
	command.TextFlag(cmd, &im.encoding, "encoding",
		"the `NAME` of a CSV file's encoding, such as windows-1252 (default: UTF-8, or else a guess)")
	command.TextFlag(cmd, &im.category, "category",
		"the `CATEGORY` of each person who has none: pupil, student, or one from a contest's settings")
	cmd.Flags().BoolVar(&im.dryRun, "dry-run", false, "show the people, and store nothing")
	command.PathFlag(cmd, &im.passwords, "passwords",
		"give a password to each person who has none, and write the passwords to `OUT.csv`")
	command.PathFlag(cmd, &im.slips, "slips",
		"like --passwords, but write them to `OUT.html`, as slips to print and cut out")
	env.JSONFlag(cmd)
	command.Creating(cmd, im.run)
	withDatabase := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !im.dryRun || command.DatabaseExists(command.DatabaseAddress(cmd)) {
			return withDatabase(cmd, args)
		}
		done, err := im.roster.Against(nil, people.CategoriesOf(store.Contest{}))
		if err != nil {
			return err
		}
		return im.show(done)
	}
	return cmd
}

func (im *importer) read(cmd *cobra.Command, path string) (err error) {
	if err := command.DistinctFiles(cmd, "passwords", "slips"); err != nil {
		return err
	}
	for _, out := range []string{im.passwords, im.slips} {
		if _, err := os.Lstat(out); out != "" && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%s already exists, and may be the only copy of some passwords; choose another name", out)
		}
	}
	im.roster, err = textfile.ReadFile(path, func(name string, r io.Reader) (people.Roster, error) {
		return people.ReadRoster(name, r, im.encoding)
	})
	if err != nil {
		return err
	}
	return im.roster.SetDefaultCategory(im.category)
}

func (im *importer) run(ctx context.Context, s *store.Store, _ []string) (err error) {
	var done people.Import
	if im.dryRun {
		done, err = im.roster.Preview(ctx, s.View)
	} else {
		done, err = im.roster.Apply(ctx, s)
	}
	if err != nil {
		return err
	}
	if err := im.show(done); err != nil {
		return err
	}
	if im.dryRun || im.passwords == "" && im.slips == "" {
		return nil
	}
	return im.givePasswords(ctx, s, done.Users())
}

func (im *importer) show(done people.Import) error {
	for _, notice := range done.Notices {
		im.Status.Notice(notice)
	}
	if im.dryRun {
		im.Status.Notice("nothing is stored; without --dry-run it would be " + done.Summary())
	} else {
		im.Status.Notice(done.Summary())
	}
	return printUsers(im.Env, done.Users())
}

// givePasswords writes the passwords to files before it stores them, so that no stored password is lost.
func (im *importer) givePasswords(ctx context.Context, s *store.Store, users []store.User) error {
	slips, err := people.DrawSlips(ctx, users)
	if err != nil {
		return err
	}
	files := map[string][]byte{im.passwords: people.SlipsSheet(slips), im.slips: people.SlipsPage(slips)}
	for path, content := range files {
		if path == "" {
			continue
		}
		if err := os.WriteFile(path, content, 0o600); err != nil {
			return fmt.Errorf("%w; the people are stored, so import them again to give the passwords",
				textfile.FileError("write", path, err))
		}
	}
	if err := people.StoreSlips(ctx, s, slips); err != nil {
		return err
	}
	im.Status.Notice(fmt.Sprintf("%s given; %d had one already, and keep it",
		text.Count(len(slips), "password"), len(users)-len(slips)))
	return nil
}
