package store

import (
	"context"
)

// AddGameFiles stores a version of a contest's game, unless it has that one.
func (tx Tx) AddGameFiles(ctx context.Context, contest, hash string, archive []byte) error {
	const query = "INSERT INTO game_files (contest, hash, archive) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
	return tx.exec(ctx, query, contest, hash, archive)
}

// DropGameFiles forgets every version of a contest's game.
func (tx Tx) DropGameFiles(ctx context.Context, contest string) error {
	return tx.exec(ctx, "DELETE FROM game_files WHERE contest = $1", contest)
}

// GameFiles returns a version of a contest's game, as a zip.
func (v View) GameFiles(ctx context.Context, contest, hash string) ([]byte, error) {
	const query = "SELECT archive FROM game_files WHERE contest = $1 AND hash = $2"
	return one(ctx, v, oneColumn[[]byte], query, contest, hash)
}

// GameHashes returns those of all the versions of a contest's game.
func (v View) GameHashes(ctx context.Context, contest string) ([]string, error) {
	return all(ctx, v, oneColumn[string], "SELECT hash FROM game_files WHERE contest = $1 ORDER BY hash", contest)
}
