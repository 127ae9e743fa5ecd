package command

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"turnir/internal/text"
)

// A usageError is a mistake in the command line.
type usageError struct{ error }

// UsageError marks an error as a mistake in the command line.
func UsageError(err error) error { return usageError{err} }

// Usagef returns a mistake in the command line.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// IsUsageError reports whether err is a mistake in the command line.
func IsUsageError(err error) bool { return errors.As(err, new(usageError)) }

// ErrNoArguments has a command's help printed in place of an error.
var ErrNoArguments = errors.New("no arguments")

// ErrReported fails a command that has already printed why.
var ErrReported = errors.New("reported")

// Unlimited is the most arguments of a command that takes any number.
const Unlimited = 1 << 30

// Arguments checks the number of a command's arguments.
func Arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least && isBare(cmd, args):
			return ErrNoArguments
		case len(args) < least:
			return Usagef("an argument is missing; the form is `%s`", cmd.UseLine())
		case len(args) > most:
			extra := text.Quote(args[most])
			return Usagef("%s is one argument too many; the form is `%s`", extra, cmd.UseLine())
		}
		return nil
	}
}

func isBare(cmd *cobra.Command, args []string) bool { return len(args)+cmd.Flags().NFlag() == 0 }

// NotBare has the help printed if a command gets neither arguments nor flags, and otherwise uses check.
// It is for a command whose flags can stand in for its arguments.
func NotBare(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if isBare(cmd, args) {
			return ErrNoArguments
		}
		return check(cmd, args)
	}
}

// ExplainFlagError rewords an error of the flag parser, with a remedy if there is one.
func ExplainFlagError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		cause := invalid.Unwrap()
		if invalid.GetFlag().Value.Type() == "intSlice" { // pflag passes on the error of strconv
			cause = errors.New("write whole numbers with commas between them, such as 7,12")
		}
		return Usagef("--%s %s: %w", invalid.GetFlag().Name, text.Quote(invalid.GetValue()), cause)
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return UsageError(err)
	}
	var names []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
	if near, ok := text.Nearest(unknown.GetSpecifiedName(), names); ok {
		return Usagef("%w; did you mean --%s?", err, near)
	}
	if cmd.Annotations[groupAnnotation] != "" {
		return Usagef("%w; write a command first, and its flags after it", err)
	}
	return UsageError(err)
}

// ShowSwitchesBare makes the help list --json, and not --json[=true|false].
func ShowSwitchesBare(root *cobra.Command) {
	const values = "[=true|false]"
	cobra.AddTemplateFunc("bare", strings.NewReplacer(values, strings.Repeat(" ", len(values))).Replace)
	root.SetUsageTemplate(strings.ReplaceAll(root.UsageTemplate(), ".FlagUsages", ".FlagUsages | bare"))
}
