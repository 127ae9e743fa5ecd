// Package bot turns a built-in, a command, an entry or a TCP connection into a player
// that a referee can talk to. It knows the part of the line protocol that all
// games share, holds players to their limits, and explains their failures. It
// knows no game's rules.
package bot
