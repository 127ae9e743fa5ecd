package store

import (
	"context"
	"database/sql/driver"
)

// The SQLite driver compiles a statement each time that it is given one as text, which is how River gives
// them. That was 36% of the CPU time of BenchmarkContest, so each connection keeps them compiled.

// maxCachedStatements is several times what playing games uses.
const maxCachedStatements = 100

// sqliteConn is what database/sql uses of the driver's connections.
type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.ExecerContext
	driver.QueryerContext
	driver.Pinger
	driver.SessionResetter
	driver.Validator
}

// sqliteStatement is what we use of the driver's compiled statements.
type sqliteStatement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// A cachingConnector opens connections that cache their statements.
type cachingConnector struct{ driver.Connector }

// Connect implements [driver.Connector].
func (c cachingConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return &cachingConn{sqliteConn: conn.(sqliteConn), idle: map[string]sqliteStatement{}}, nil
}

// A cachingConn keeps the statements that have arguments. Those without are mostly migrations and
// pragmas, which run once. It needs no lock, since database/sql holds one around each use of a connection.
type cachingConn struct {
	sqliteConn
	// idle is by SQL text. A statement is taken out while it is in use, so that the same query
	// can run again while the rows of the first are being read.
	idle map[string]sqliteStatement
}

// ExecContext implements [driver.ExecerContext].
func (c *cachingConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	if len(args) == 0 {
		return c.sqliteConn.ExecContext(ctx, query, args)
	}
	statement, err := c.acquire(ctx, query)
	if err != nil {
		return nil, err
	}
	result, err := statement.ExecContext(ctx, args)
	if err != nil {
		_ = statement.Close() // it would only repeat the error
		return nil, err
	}
	c.release(query, statement)
	return result, nil
}

// QueryContext implements [driver.QueryerContext].
func (c *cachingConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	if len(args) == 0 {
		return c.sqliteConn.QueryContext(ctx, query, args)
	}
	statement, err := c.acquire(ctx, query)
	if err != nil {
		return nil, err
	}
	rows, err := statement.QueryContext(ctx, args)
	if err != nil {
		_ = statement.Close() // it would only repeat the error
		return nil, err
	}
	return &releasingRows{Rows: rows, conn: c, query: query, statement: statement}, nil
}

// Close implements [driver.Conn].
func (c *cachingConn) Close() error {
	c.closeIdle()
	return c.sqliteConn.Close()
}

// acquire takes a statement out of the cache, or compiles it.
func (c *cachingConn) acquire(ctx context.Context, query string) (sqliteStatement, error) {
	if statement := c.idle[query]; statement != nil {
		delete(c.idle, query)
		return statement, nil
	}
	statement, err := c.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.(sqliteStatement), nil
}

// release puts a statement in the cache. A full cache is emptied, and those in regular use soon return.
func (c *cachingConn) release(query string, statement sqliteStatement) {
	if c.idle[query] != nil {
		_ = statement.Close()
		return
	}
	if len(c.idle) == maxCachedStatements {
		c.closeIdle()
	}
	c.idle[query] = statement
}

func (c *cachingConn) closeIdle() {
	for _, statement := range c.idle {
		_ = statement.Close() // it can only repeat an error that has been reported
	}
	clear(c.idle)
}

// releasingRows give their statement back when they are closed.
type releasingRows struct {
	driver.Rows
	conn      *cachingConn
	query     string
	statement sqliteStatement
}

// Close implements [driver.Rows].
func (r *releasingRows) Close() error {
	if err := r.Rows.Close(); err != nil {
		_ = r.statement.Close() // it may not have been reset, and would then hold its transaction open
		return err
	}
	r.conn.release(r.query, r.statement)
	return nil
}
