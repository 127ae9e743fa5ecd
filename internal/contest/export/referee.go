package export

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"

	"turnir/internal/external"
	"turnir/internal/game"
)

// gameFileOf returns where an export has a version of its game.
func gameFileOf(hash, current string) string {
	if hash == current {
		return gameFile
	}
	return fmt.Sprintf("%s/game-%.12x.zip", pagesDir, sha256.Sum256([]byte(hash)))
}

// gameVersions writes an organiser's game once the contest is published, with each earlier version that has judged.
func (w *writer) gameVersions(ctx context.Context) error {
	c := w.contest
	if c.Portable() == nil || !c.Published {
		return nil
	}
	hashes, err := w.view.GameHashes(ctx, c.ID)
	if err != nil {
		return err
	}
	for _, hash := range hashes {
		archive, err := w.view.GameFiles(ctx, c.ID, hash)
		if err != nil {
			return err
		}
		if err := w.data(gameFileOf(hash, c.Portable().Hash()), archive); err != nil {
			return err
		}
	}
	return nil
}

// refereeVersions are the versions of the game in an export, which are read as they are needed.
type refereeVersions struct {
	dir     string
	current string // the hash of the latest
	read    map[string]*external.Game
}

func (r *refereeVersions) version(hash string) (*external.Game, error) {
	if g := r.read[hash]; g != nil {
		return g, nil
	}
	name := gameFileOf(hash, r.current)
	archive, err := readWhole(filepath.Join(r.dir, filepath.FromSlash(name)))
	if err != nil {
		return nil, err
	}
	g, err := external.FromArchive(hash, archive)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	r.read[hash] = g
	return g, nil
}

// useReferees has the audit hold each record to a version of the game. With rerun, it runs their referees too.
func (v *verifier) useReferees(ctx context.Context, rerun bool) error {
	c := v.contest
	rules, ok := c.Rules.(game.RefereedRules)
	if !ok {
		return nil
	}
	if !c.Published {
		if rerun {
			return errors.New("the contest is not published, so its export has no referee to run")
		}
		return nil
	}
	versions := &refereeVersions{dir: v.dir, current: c.Portable().Hash(), read: map[string]*external.Game{}}
	current, err := versions.version(versions.current)
	if err == nil {
		_, err = current.ReadRules(v.manifest.Rules)
	}
	if err != nil {
		v.problemf("%v", err)
		return nil
	}
	if rerun {
		if err := current.BuildReferee(ctx, nil); err != nil {
			return err
		}
	}
	v.checkWithReferee = func(record game.Record, input game.Input, counts bool) error {
		g, err := versions.version(record.(game.RefereedRecord).GameHash())
		// A referee may have been replaced just because it did not repeat itself.
		isSetAside := !counts && g != current
		if err != nil || !rerun || isSetAside {
			return err
		}
		err = rules.Confirm(ctx, g, record, input)
		// Our own failure is no sign of a forgery.
		if ctx.Err() != nil || errors.Is(err, game.ErrMachine) || errors.Is(err, game.ErrVoid) {
			v.failure = cmp.Or(ctx.Err(), err)
		}
		return err
	}
	return nil
}
