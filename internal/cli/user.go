package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"turnir/internal/bot/soap"
	"turnir/internal/contest/people"
	"turnir/internal/game"
	"turnir/internal/store"
	"turnir/internal/text"
)

func (a *app) user() *cobra.Command {
	return group(&cobra.Command{
		Use:     "user",
		Short:   "Keep the people who take part",
		Example: "  turnir user add \"Ana Novak\" --category pupil\n  turnir user import roster.csv",
	}, a.userAdd(), a.userImport(), a.userList(), a.userPassword(), a.userKey(), a.userRename(), a.userRemove())
}

func findUser(ctx context.Context, v store.View, name string) (store.User, error) {
	u, err := v.User(ctx, name)
	if errors.Is(err, store.ErrNotFound) {
		return u, fmt.Errorf("there is no user %s; see `turnir user list`", text.Quote(name))
	}
	return u, err
}

func (a *app) printUsers(users []store.User) error {
	if a.json {
		return a.printJSON(map[string]any{"format": game.Format, "users": append([]store.User{}, users...)})
	}
	a.screen().Users(users)
	return nil
}

func (a *app) userAdd() *cobra.Command {
	var u store.User
	cmd := &cobra.Command{
		Use:   "add NAME",
		Short: "Add a person",
		Long:  "Add a person. NAME is their userName, or their full name, from which one is made.",
		Example: `  turnir user add ana --full-name "Ana Novak" --email ana@example.org --category pupil
  turnir user add "Bor Kos" --category student
  turnir user add mojca --organiser`,
		Args: arguments(1, 1),
	}
	cmd.Flags().StringVar(&u.FullName, "full-name", "", "their full `NAME`")
	cmd.Flags().StringVar(&u.Email, "email", "", "their e-mail `ADDRESS`")
	cmd.Flags().StringVar(&u.Phone, "phone", "", "their telephone `NUMBER`")
	cmd.Flags().StringVar(&u.Category, "category", "", "their `CATEGORY`: pupil, student, or one that a contest names")
	cmd.Flags().BoolVar(&u.Organiser, "organiser", false, "let them manage the site, and print a password for it")
	a.jsonFlag(cmd)
	return creating(cmd, func(ctx context.Context, s *store.Store, args []string) error {
		if u.Name = args[0]; u.FullName == "" && strings.Contains(u.Name, " ") {
			u.Name, u.FullName = "", u.Name
		}
		err := s.Update(ctx, func(tx store.Tx) (err error) {
			u, err = people.Add(ctx, tx, u)
			return err
		})
		if err != nil {
			return err
		}
		if offered, err := people.OnOffer(ctx, s.View); err == nil && u.Category != "" && offered.Of(u.Category) == "" {
			a.status.Notice(people.UnknownCategory(u.Category))
		}
		if u.Organiser {
			password := people.DrawPassword()
			if err := people.SetPassword(ctx, s, u.Name, password); err != nil {
				return err
			}
			a.status.Notice(fmt.Sprintf("%s signs in to the site with the password %s", u.Name, password))
		}
		return a.printUsers([]store.User{u})
	})
}

func (a *app) userList() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List everybody, with their contact details", Example: "  turnir user list", Args: arguments(0, 0)}
	a.jsonFlag(cmd)
	return opening(cmd, func(ctx context.Context, s *store.Store, _ []string) error {
		users, err := s.Users(ctx)
		if err != nil {
			return err
		}
		return a.printUsers(users)
	})
}

func (a *app) userPassword() *cobra.Command {
	return opening(&cobra.Command{
		Use:     "password USER",
		Short:   "Give a user a new password for the site, and print it",
		Long:    "Give a user a new password for the site, and print it. That signs them out everywhere.",
		Example: "  turnir user password ana",
		Args:    arguments(1, 1),
	}, func(ctx context.Context, s *store.Store, args []string) error {
		u, err := findUser(ctx, s.View, args[0])
		if err != nil {
			return err
		}
		password := people.DrawPassword()
		if err := people.SetPassword(ctx, s, u.Name, password); err != nil {
			return err
		}
		a.screen().Line("%s", password)
		return nil
	})
}

func (a *app) userKey() *cobra.Command {
	var anew bool
	cmd := &cobra.Command{
		Use:     "key USER",
		Short:   "Print the path of a user's personal address for the EhoGame service",
		Example: "  turnir user key ana\n  turnir user key ana --new",
		Args:    arguments(1, 1),
	}
	cmd.Flags().BoolVar(&anew, "new", false, "replace the key, so that the old address stops working")
	return opening(cmd, func(ctx context.Context, s *store.Store, args []string) error {
		var u store.User
		err := s.Update(ctx, func(tx store.Tx) (err error) {
			if u, err = findUser(ctx, tx.View, args[0]); err != nil || u.Key != "" && !anew {
				return err
			}
			u.Key = people.DrawKey()
			return tx.SetKey(ctx, u.Name, u.Key)
		})
		if err == nil {
			a.screen().Line("%s", soap.KeyedPath(u.Key))
		}
		return err
	})
}

func (a *app) userRename() *cobra.Command {
	return opening(&cobra.Command{
		Use: "rename USER NEW", Short: "Correct a userName; the person keeps their password, entries and games",
		Example: "  turnir user rename ana.nvoak ana.novak", Args: arguments(2, 2),
	}, func(ctx context.Context, s *store.Store, args []string) error {
		var u store.User
		var stays []string
		err := s.Update(ctx, func(tx store.Tx) (err error) {
			if _, err := findUser(ctx, tx.View, args[0]); err != nil {
				return err
			}
			u, stays, err = people.Change(ctx, tx, args[0], func(u *store.User) { u.Name = args[1] })
			return err
		})
		if err != nil {
			return err
		}
		if stays != nil {
			a.status.Notice(people.OldLabelStays(stays))
		}
		return a.printUsers([]store.User{u})
	})
}

func (a *app) userRemove() *cobra.Command {
	return opening(&cobra.Command{
		Use: "remove USER", Short: "Forget a person; their entries stay, and are nobody's",
		Long:    "Forget a person. Their entries stay, and a namesake does not get them. A published table stays as it is.",
		Example: "  turnir user remove ana", Args: arguments(1, 1),
	}, func(ctx context.Context, s *store.Store, args []string) error {
		return s.Update(ctx, func(tx store.Tx) error {
			if _, err := findUser(ctx, tx.View, args[0]); err != nil {
				return err
			}
			return people.Remove(ctx, tx, args[0])
		})
	})
}
