package main

import (
	"bytes"
	"fmt"
	"net"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"turnir/internal/games/exo/ehogame"
)

// A leanClient costs little, since it shares the cores with the server that it measures.
type leanClient struct {
	conn    net.Conn
	buffer  [1024]byte
	session string
}

func between(s []byte, tag string) []byte {
	_, rest, _ := bytes.Cut(s, []byte(tag+">"))
	value, _, _ := bytes.Cut(rest, []byte("<"))
	return value
}

// call returns the opponent's column, and the text of a reply that ends the game.
func (c *leanClient) call(operation, arguments string) (column int, ending string) {
	body := `<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body>` +
		"<" + operation + ` xmlns="http://tempuri.org/">` + arguments + "</" + operation + "></s:Body></s:Envelope>"
	const request = "POST %s HTTP/1.1\r\nHost: x\r\nContent-Type: text/xml\r\nContent-Length: %d\r\n\r\n%s"
	_, err := fmt.Fprintf(c.conn, request, ehogame.Path, len(body), body)
	reply := c.buffer[:0]
	for n := 0; err == nil && !bytes.HasSuffix(reply, []byte("Envelope>")); reply = reply[:len(reply)+n] {
		n, err = c.conn.Read(c.buffer[len(reply):])
	}
	if string(between(reply, "Result")) != "0" {
		return 0, fmt.Sprint(string(between(reply, "statusText")), err)
	}
	if c.session == "" {
		c.session = string(between(reply, "sessionID"))
	}
	column, _ = strconv.Atoi(string(between(reply, "opMove")))
	return column, ""
}

// BenchmarkService plays 500 games at once, between clients that answer in 200 ms. A move's
// delay runs from the start of one player's call to the return of its opponent's, so it
// includes both clients' own work.
func BenchmarkService(b *testing.B) {
	const games = 500
	d := &desk{TB: b, dir: b.TempDir(), env: os.Environ()}
	server, url := d.serve("--guests")
	var delays [games][2][]time.Duration
	var forfeits atomic.Int64
	var all sync.WaitGroup
	for g := range games {
		var moved atomic.Pointer[time.Time]
		for side := range 2 {
			conn, err := net.Dial("tcp", strings.Split(url, "/")[2])
			d.check(err)
			all.Go(func() {
				defer conn.Close()
				time.Sleep(time.Duration(g) * 2 * time.Millisecond)
				client := leanClient{conn: conn}
				names := fmt.Sprintf("<userName>%d-%d</userName><opUserName>%[1]d-%[3]d</opUserName>", g, side, 1-side)
				theirs, ending := client.call(ehogame.StartGame, names)
				for heights := [11]int{}; ending == ""; {
					time.Sleep(200 * time.Millisecond)
					heights[theirs]++
					column := 1 + slices.IndexFunc(heights[1:], func(h int) bool { return h < 10 })
					heights[column]++
					moved.Store(new(time.Now()))
					move := fmt.Sprintf("<sessionID>%s</sessionID><pos>%d</pos>", client.session, column)
					theirs, ending = client.call(ehogame.MakeMove, move)
					delays[g][side] = append(delays[g][side], time.Since(*moved.Load()))
				}
				if !strings.Contains(ending, "five in a row") {
					forfeits.Add(1)
				}
			})
		}
	}
	all.Wait()
	var sorted []time.Duration
	for _, game := range delays {
		sorted = append(append(sorted, game[0]...), game[1]...)
	}
	slices.Sort(sorted)
	b.ReportMetric(float64(forfeits.Load()), "forfeits")
	b.ReportMetric(sorted[len(sorted)/2].Seconds()*1000, "ms-median")
	b.ReportMetric(sorted[len(sorted)*99/100].Seconds()*1000, "ms-p99")
	b.ReportMetric(float64(d.peakKilobytes(server))/1024, "MiB")
}
