package intake

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"turnir/internal/bot"
	"turnir/internal/contest"
	"turnir/internal/contest/inspect"
	"turnir/internal/entry"
	"turnir/internal/store"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

// A candidate is an entry as it has come, before it is compared with what is stored.
type candidate struct {
	store.Entry
	source    []byte           // its files, as a zip
	selection *entry.Selection // if it is clear which file plays
}

// examine reads a bot that a file names. It returns an error only where the organiser or the machine is at fault.
func examine(c *contest.Contest, named bot.Named) (candidate, entry.Files, error) {
	if named.Source != nil {
		return examineFiles(c, named.Label, entry.Submission{Files: named.Source}), named.Source, nil
	}
	if named.Entry == "" {
		return examineCommand(named), nil, nil
	}
	sent, err := entry.Read(named.Entry)
	if named.Args != nil && err == nil {
		return examineWithArguments(named, sent), nil, nil
	}
	if _, ours := errors.AsType[entry.ReadError](err); ours {
		return candidate{}, nil, fmt.Errorf("the entry %s: %w", named.Label, err)
	}
	if err != nil {
		problem := text.Printable(err.Error())
		unreadable := store.Entry{Label: named.Label, Problem: problem, Fingerprint: problem}
		return candidate{Entry: unreadable}, sent.Files, nil
	}
	return examineFiles(c, named.Label, sent), sent.Files, nil
}

// examineCommand is for a command line or a built-in bot.
func examineCommand(named bot.Named) candidate {
	e := store.Entry{Label: named.Label, Bot: named.Bot, Fingerprint: named.Bot}
	if named.Command.Path == "" {
		return candidate{Entry: e}
	}
	e.Need = contest.ThisMachine()
	e.Folder = named.Command.Dir
	// A command changes with its program, and with a script that is its first argument.
	e.Fingerprint += " " + hashFile(named.Command.Path)
	if args := named.Command.Args; len(args) > 1 {
		roster := bot.Roster{Dir: e.Folder}
		e.Fingerprint += " " + hashFile(roster.Path(args[1]))
	}
	return candidate{Entry: e}
}

// examineWithArguments keeps an entry that has arguments as its line, like a command. It is built where it lies.
func examineWithArguments(named bot.Named, sent entry.Submission) candidate {
	return candidate{Entry: store.Entry{
		Label: named.Label, Bot: named.Bot, Folder: named.Command.Dir, Need: contest.ThisMachine(),
		Fingerprint: named.Bot + " " + sent.Files.Hash(),
	}}
}

func examineFiles(c *contest.Contest, label string, sent entry.Submission) candidate {
	next := candidate{Entry: store.Entry{Label: label, Fingerprint: sent.Files.Hash()}}
	detected, err := entry.Detect(sent, c.Game, c.Games)
	if err != nil {
		next.Problem = text.Printable(err.Error())
		return next
	}
	next.selection = new(detected.Selection(&detected.Project))
	next.Need = detected.Language.ID
	if detected.Kind == entry.SOAP {
		next.Need = string(entry.SOAP)
	}
	return next
}

// hashFile returns nothing for what is not a plain file.
func hashFile(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	sum, _ := textfile.ReadFile(path, func(_ string, r io.Reader) (string, error) {
		hash := sha256.New()
		_, err := io.Copy(hash, r)
		return fmt.Sprintf("%x", hash.Sum(nil)), err
	})
	return sum
}

// firstReport returns the JSON of what is known of it before it is built.
func (next candidate) firstReport() string {
	report, _ := json.Marshal(inspect.Report{Selection: next.selection}) // it holds nothing that could fail
	return string(report)
}

// add stores an entrant's next version, as the one that counts.
func (next candidate) add(ctx context.Context, tx store.Tx, c *contest.Contest) error {
	next.Received = time.Now().UnixMilli()
	version, err := tx.AddEntry(ctx, c.ID, next.Entry, next.source, next.firstReport())
	if err != nil {
		return err
	}
	return tx.ChooseVersion(ctx, c.ID, next.Label, version)
}
