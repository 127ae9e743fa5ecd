package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

// fieldFlags say which fields to play: a seed's, or a file's.
type fieldFlags struct {
	size  mines.Shape
	mines int
	games int
	seed  game.Seed
	file  string
}

// A fieldSet is the fields themselves. Those of a seed are made as they are needed.
type fieldSet struct {
	all   iter.Seq[*mines.Field]
	count int
	seed  game.Seed // empty for a file's
	about string
}

func (f *fieldFlags) add(cmd *cobra.Command, games string) {
	flag(cmd, &f.size, "size", "", mines.ParseSize, "the fields' size, `WxH`, of at most 1000 cells")
	flag(cmd, &f.mines, "mines", "", atLeast(0), "put `N` mines in each field")
	flag(cmd, &f.games, "games", games, atLeast(1), "make `N` fields")
	flag(cmd, &f.seed, "seed", "", game.ParseSeed, "the number `S` that decides the fields (default: drawn at random)")
}

func (f *fieldFlags) load(cmd *cobra.Command) (fieldSet, error) {
	given := cmd.Flags().Changed
	if given("fields") {
		for _, name := range []string{"size", "mines", "games", "seed"} {
			if given(name) {
				return fieldSet{}, usagef("--fields plays the fields of a file as they are; leave out --%s", name)
			}
		}
		fields, err := textfile.ReadFile(f.file, mines.ReadFields)
		return fieldSet{all: slices.Values(fields), count: len(fields), about: "from " + f.file}, err
	}
	if !given("size") || !given("mines") {
		return fieldSet{}, usagef("the fields need --size and --mines, such as --size 30x16 --mines 99 --games 10")
	}
	shape := f.size
	shape.Mines = f.mines
	if err := shape.Check(); err != nil {
		return fieldSet{}, usagef("--mines %d: %w", f.mines, err)
	}
	return seededFields(shape, cmp.Or(f.seed, game.DrawSeed()), f.games), nil
}

func seededFields(shape mines.Shape, seed game.Seed, n int) fieldSet {
	about := fmt.Sprintf("of %dx%d with %s, seed %s", shape.Width, shape.Height, text.Count(shape.Mines, "mine"), seed)
	return fieldSet{mines.Seeded(shape, seed, n), n, seed, about}
}

func (s fieldSet) write(w io.Writer) error {
	out, gap := bufio.NewWriter(w), ""
	for field := range s.all {
		if _, err := out.WriteString(gap + field.String()); err != nil {
			return err
		}
		gap = "\n"
	}
	return out.Flush()
}

func (s fieldSet) save(path string) error {
	file, err := os.Create(path)
	if err == nil {
		err = errors.Join(s.write(file), file.Close())
	}
	if err != nil {
		return textfile.FileError("write", path, err)
	}
	return nil
}

func (a *app) minesGen() *cobra.Command {
	var flags fieldFlags
	cmd := &cobra.Command{
		Use:   "gen --size WxH --mines N",
		Short: "Print random fields",
		Long: `Print random fields, in the form that "turnir mines judge --fields" reads.
A seed gives the same fields on every machine and in every release.`,
		Example: "  turnir mines gen --size 30x16 --mines 99 --games 100 --seed 1 > fields.txt",
		Args:    notBare(arguments(0, 0)),
		RunE: func(cmd *cobra.Command, _ []string) error {
			fields, err := flags.load(cmd)
			if err != nil {
				return err
			}
			if !a.json {
				if flags.seed == "" {
					a.status.Notice("the seed is " + string(fields.seed))
				}
				return fields.write(a.stdout)
			}
			var layouts [][]string
			for field := range fields.all {
				layouts = append(layouts, field.Rows())
			}
			return a.printJSON(struct {
				game.Header
				Seed   game.Seed  `json:"seed"`
				Fields [][]string `json:"fields"`
			}{game.NewHeader(mines.Name), fields.seed, layouts})
		},
	}
	flags.add(cmd, "1")
	a.jsonFlag(cmd)
	return cmd
}
