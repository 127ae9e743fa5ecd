package store

import (
	"context"
	"time"
)

// A Post is an announcement, or a question with its answer.
type Post struct {
	ID       int64
	Asker    string // a user's ID; empty in an announcement, and once that person is removed
	Question string // empty in an announcement
	Text     string // the announcement or the answer; empty until there is one
	ToAll    bool
	Posted   int64 // when it was announced or answered, and until then when it was asked
	Edited   int64 // when it was last corrected, or 0

	AskerName string // their present userName, which only an organiser may be shown
}

const selectPosts = `SELECT p.id, p.asker, p.question, p.content, p.to_all, p.posted, p.edited, COALESCE(u.name, '')
	FROM posts p LEFT JOIN users u ON u.id = p.asker WHERE p.contest = $1 `

func (p *Post) columns() []any {
	return []any{&p.ID, &p.Asker, &p.Question, &p.Text, &p.ToAll, &p.Posted, &p.Edited, &p.AskerName}
}

// Post returns one by its ID.
func (v View) Post(ctx context.Context, contest string, id int64) (Post, error) {
	return one(ctx, v, (*Post).columns, selectPosts+"AND p.id = $2", contest, id)
}

// isReadable takes a user's ID, and 1 for an organiser. A visitor's empty ID matches no
// private post, since those go with their asker.
const isReadable = "AND (p.to_all = 1 OR p.asker = $2 OR $3 = 1) "

// CountPosts counts those that somebody may read. The zero user is a visitor.
func (v View) CountPosts(ctx context.Context, contest string, reader User) (int, error) {
	const query = "SELECT COUNT(*) FROM posts p WHERE p.contest = $1 " + isReadable
	return one(ctx, v, oneColumn[int], query, contest, reader.ID, boolToInt(reader.Organiser))
}

// Posts returns a page of those: the unanswered questions, and then the others, the latest first.
func (v View) Posts(ctx context.Context, contest string, reader User, skip, most int) ([]Post, error) {
	const query = selectPosts + isReadable +
		"ORDER BY CASE WHEN p.content = '' THEN 0 ELSE 1 END, p.posted DESC, p.id DESC LIMIT $4 OFFSET $5"
	return all(ctx, v, (*Post).columns, query, contest, reader.ID, boolToInt(reader.Organiser), most, skip)
}

// LatestAnnouncement returns it, or [ErrNotFound].
func (v View) LatestAnnouncement(ctx context.Context, contest string) (Post, error) {
	return one(ctx, v, (*Post).columns, selectPosts+"AND p.question = '' ORDER BY p.id DESC LIMIT 1", contest)
}

// CountUnanswered counts the questions that wait for an organiser.
func (v View) CountUnanswered(ctx context.Context, contest string) (int, error) {
	return one(ctx, v, oneColumn[int], "SELECT COUNT(*) FROM posts WHERE contest = $1 AND content = ''", contest)
}

// UnansweredOf returns those of one user.
func (v View) UnansweredOf(ctx context.Context, contest, asker string) ([]string, error) {
	const query = "SELECT question FROM posts WHERE contest = $1 AND asker = $2 AND content = ''"
	return all(ctx, v, oneColumn[string], query, contest, asker)
}

// AddPost gives a post its ID and its time, and stores it.
func (tx Tx) AddPost(ctx context.Context, contest string, p Post) error {
	const insert = `INSERT INTO posts (contest, id, asker, question, content, to_all, posted, edited)
		VALUES ($1, $2, $3, $4, $5, $6, $7, 0)`
	const lastID = "SELECT COALESCE(MAX(id), 0) FROM posts WHERE contest = $1"
	last, err := one(ctx, tx.View, oneColumn[int64], lastID, contest)
	if err != nil {
		return err
	}
	now := time.Now().UnixMilli()
	return tx.exec(ctx, insert, contest, max(now, last+1), p.Asker, p.Question, p.Text, boolToInt(p.ToAll), now)
}

// ChangePost replaces all of a post but its asker.
func (tx Tx) ChangePost(ctx context.Context, contest string, p Post) error {
	const query = `UPDATE posts SET question = $3, content = $4, to_all = $5, posted = $6, edited = $7
		WHERE contest = $1 AND id = $2`
	return tx.exec(ctx, query, contest, p.ID, p.Question, p.Text, boolToInt(p.ToAll), p.Posted, p.Edited)
}

// DeletePost deletes one, if it is still there.
func (tx Tx) DeletePost(ctx context.Context, contest string, id int64) error {
	return tx.exec(ctx, "DELETE FROM posts WHERE contest = $1 AND id = $2", contest, id)
}

// forgetAsker deletes a user's questions. Those that were answered to all stay, as nobody's.
func (tx Tx) forgetAsker(ctx context.Context, id string) error {
	if err := tx.exec(ctx, "DELETE FROM posts WHERE asker = $1 AND to_all = 0", id); err != nil {
		return err
	}
	return tx.exec(ctx, "UPDATE posts SET asker = '' WHERE asker = $1", id)
}
