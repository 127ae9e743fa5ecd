package bot

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"

	"turnir/internal/game"
	"turnir/internal/text"
)

// Serve plays a responder against the judge at the other end of in and out,
// until the judge hangs up.
func Serve(ctx context.Context, responder game.Responder, in io.Reader, out io.Writer) error {
	answers := bufio.NewWriter(out)
	say := func(line string) { _, _ = answers.WriteString(line + "\n") } // Flush reports an error
	lines := bufio.NewScanner(in)
	for lines.Scan() {
		line := text.Trim(lines.Text())
		if err := responder.Respond(ctx, line, say); err != nil {
			return fmt.Errorf("cannot answer %s: %w", text.Quote(line), err)
		}
		if err := answers.Flush(); err != nil {
			return err
		}
	}
	return lines.Err()
}

// Connect plays a responder against the judge that waits at address.
func Connect(ctx context.Context, responder game.Responder, address string) error {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return fmt.Errorf("no judge answers at %s; start one first, with --listen %[1]s (%w)", address, err)
	}
	defer conn.Close()
	return Serve(ctx, responder, conn, conn)
}
