// Package users has the commands that keep the people who take part.
package users

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/contest/people"
	"turnir/internal/game"
	"turnir/internal/store"
	"turnir/internal/text"
)

// Commands returns the group "user".
func Commands(env *command.Env) *cobra.Command {
	group := &cobra.Command{
		Use:     "user",
		Short:   "Manage the people who take part",
		Example: "  turnir user add \"Ana Novak\" --category pupil\n  turnir user import roster.csv",
	}
	commands := []*cobra.Command{addCommand(env), importCommand(env), listCommand(env), passwordCommand(env)}
	if service := env.Games.Service(); service != nil {
		commands = append(commands, keyCommand(env, service))
	}
	return command.Group(group, append(commands, renameCommand(env), removeCommand())...)
}

// Find returns the user that a command line names.
func Find(ctx context.Context, v store.View, name string) (store.User, error) {
	u, err := v.User(ctx, name)
	if errors.Is(err, store.ErrNotFound) {
		return u, fmt.Errorf("there is no user %s; see `turnir user list`", text.Quote(name))
	}
	return u, err
}

func printUsers(env *command.Env, users []store.User) error {
	if env.JSON {
		return env.PrintJSON(map[string]any{"format": game.Format, "users": append([]store.User{}, users...)})
	}
	env.Screen().Users(users)
	return nil
}

func addCommand(env *command.Env) *cobra.Command {
	var u store.User
	cmd := &cobra.Command{
		Use:   "add NAME",
		Short: "Add a person",
		Long: "Add a person. NAME is the userName with which they sign in.\n" +
			"You can give their full name instead, and a userName is then made from it.",
		Example: `  turnir user add ana --full-name "Ana Novak" --email ana@example.org --category pupil
  turnir user add "Bor Kos" --category student
  turnir user add mojca --organiser`,
		Args: command.Arguments(1, 1),
	}
	command.TextFlag(cmd, &u.FullName, "full-name", "their full `NAME`")
	command.TextFlag(cmd, &u.Email, "email", "their e-mail `ADDRESS`")
	command.TextFlag(cmd, &u.Phone, "phone", "their telephone `NUMBER`")
	command.TextFlag(cmd, &u.Category, "category",
		"their `CATEGORY`: pupil, student, or one from a contest's settings")
	cmd.Flags().BoolVar(&u.Organiser, "organiser", false, "let them manage the site, and print their password")
	env.JSONFlag(cmd)
	return command.Creating(cmd, func(ctx context.Context, s *store.Store, args []string) error {
		u.Name = args[0]
		if u.FullName == "" && strings.Contains(u.Name, " ") {
			u.Name, u.FullName = "", u.Name
		}
		err := s.Update(ctx, func(tx store.Tx) (err error) {
			u, err = people.Add(ctx, tx, u)
			return err
		})
		if err != nil {
			return err
		}
		offered, err := people.AvailableCategories(ctx, s.View)
		if err == nil && u.Category != "" && offered.Of(u.Category) == "" {
			env.Status.Notice(people.UnknownCategory(u.Category))
		}
		if u.Organiser {
			password := people.DrawPassword()
			if err := people.SetPassword(ctx, s, u.Name, password); err != nil {
				return err
			}
			env.Status.Notice(fmt.Sprintf("%s signs in to the site with the password %s", u.Name, password))
		}
		return printUsers(env, []store.User{u})
	})
}

func listCommand(env *command.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List everybody, with their contact details",
		Example: "  turnir user list",
		Args:    command.Arguments(0, 0),
	}
	env.JSONFlag(cmd)
	return command.Opening(cmd, func(ctx context.Context, s *store.Store, _ []string) error {
		users, err := s.Users(ctx)
		if err != nil {
			return err
		}
		return printUsers(env, users)
	})
}

func passwordCommand(env *command.Env) *cobra.Command {
	return command.Opening(&cobra.Command{
		Use:     "password USER",
		Short:   "Give a user a new password for the site, and print it",
		Long:    "Give a user a new password for the site, and print it. That signs them out everywhere.",
		Example: "  turnir user password ana",
		Args:    command.Arguments(1, 1),
	}, func(ctx context.Context, s *store.Store, args []string) error {
		u, err := Find(ctx, s.View, args[0])
		if err != nil {
			return err
		}
		password := people.DrawPassword()
		if err := people.SetPassword(ctx, s, u.Name, password); err != nil {
			return err
		}
		env.Screen().Line("%s", password)
		return nil
	})
}

func keyCommand(env *command.Env, service *game.Service) *cobra.Command {
	var anew bool
	cmd := &cobra.Command{
		Use:     "key USER",
		Short:   "Print the path of a user's personal address for the " + service.Class + " service",
		Example: "  turnir user key ana\n  turnir user key ana --new",
		Args:    command.Arguments(1, 1),
	}
	cmd.Flags().BoolVar(&anew, "new", false, "replace the key, so that the old address stops working")
	return command.Opening(cmd, func(ctx context.Context, s *store.Store, args []string) error {
		var u store.User
		err := s.Update(ctx, func(tx store.Tx) (err error) {
			u, err = Find(ctx, tx.View, args[0])
			if err != nil {
				return err
			}
			if u.Key != "" && !anew {
				return nil
			}
			u.Key = people.DrawKey()
			return tx.SetKey(ctx, u.Name, u.Key)
		})
		if err == nil {
			env.Screen().Line("%s", service.KeyedPath(u.Key))
		}
		return err
	})
}

func renameCommand(env *command.Env) *cobra.Command {
	return command.Opening(&cobra.Command{
		Use:     "rename USER NEW",
		Short:   "Correct a userName; the person keeps their password, entries and games",
		Example: "  turnir user rename ana.nvoak ana.novak",
		Args:    command.Arguments(2, 2),
	}, func(ctx context.Context, s *store.Store, args []string) error {
		var u store.User
		var stays []string
		err := s.Update(ctx, func(tx store.Tx) (err error) {
			if _, err := Find(ctx, tx.View, args[0]); err != nil {
				return err
			}
			u, stays, err = people.Change(ctx, tx, args[0], func(u *store.User) { u.Name = args[1] })
			return err
		})
		if err != nil {
			return err
		}
		if stays != nil {
			env.Status.Notice(people.OldLabelStays(stays))
		}
		return printUsers(env, []store.User{u})
	})
}

func removeCommand() *cobra.Command {
	return command.Opening(&cobra.Command{
		Use:   "remove USER",
		Short: "Remove a person; their entries stay, with no owner",
		Long: "Remove a person. Their entries stay, with no owner: a new user with the same name does not get them.\n" +
			"A published table does not change.",
		Example: "  turnir user remove ana",
		Args:    command.Arguments(1, 1),
	}, func(ctx context.Context, s *store.Store, args []string) error {
		return s.Update(ctx, func(tx store.Tx) error {
			if _, err := Find(ctx, tx.View, args[0]); err != nil {
				return err
			}
			return people.Remove(ctx, tx, args[0])
		})
	})
}
