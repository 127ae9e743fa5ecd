package main

import (
	"bufio"
	"fmt"
	"net"
	"regexp"
	"strings"
	"testing"
)

// listen starts a judge on a free port, and returns its address too.
func (d *desk) listen(args ...string) (*run, string) {
	judge := d.start(append(args, "--listen=127.0.0.1:0", "--json")...)
	waiting := regexp.MustCompile(`waiting for a player on (\S+);`)
	d.await("the judge to listen", func() bool { return waiting.MatchString(judge.stderr.String()) })
	return judge, waiting.FindStringSubmatch(judge.stderr.String())[1]
}

// converse connects, and after each line that begins as one of the script's
// even entries, sends the next entry. Then it hangs up.
func (d *desk) converse(address string, script ...string) {
	d.Helper()
	conn, err := net.Dial("tcp", address)
	d.check(err)
	defer conn.Close()
	for lines := bufio.NewScanner(conn); len(script) > 0; {
		if !lines.Scan() {
			d.Fatalf("the judge hung up before %q", script[0])
		}
		if strings.HasPrefix(lines.Text(), script[0]) {
			fmt.Fprint(conn, script[1])
			script = script[2:]
		}
	}
}

func TestTheChampionsPlayOverTCP(t *testing.T) {
	d := newDesk(t)
	judge, address := d.listen(append([]string{"mines", "judge"}, smallFields...)...)
	d.turnir("mines", "bot", "--think=20ms", "--connect", address)
	d.verdicts(judge.exits(0).report().Games, "ok ok ok ok ok ok")

	judge, address = d.listen("exo", "match", "random", "--move-time=off", "--seed=1")
	d.turnir("exo", "bot", "--think=20ms", "--connect", address)
	if top := judge.exits(0).report().Standings[0]; top.Bot != "player" || top.Points != 2 {
		t.Errorf("the winner is %+v, want player with 2 points", top)
	}
}

func TestAConnectedPlayer(t *testing.T) {
	d := quietDesk(t)
	judge, address := d.listen("mines", "judge", "--size=1x1", "--mines=0", "--games=5", "--cpu=1s")
	d.converse(address,
		"hello turnir 1 mines", "name Ana\r\n", "turn", "open 0 0\r\n", "end", "bye\nopen 7 7\n", // dropped
		"hello", "name Ana\n", "turn", "", "end timeout", "open 0 0\n", // too late, and dropped
		"hello", "name Ana\n", "turn", "open 0 0\n",
		"hello", "name Ana\n", "turn", "")
	d.converse(address, "hello", "name Ana\n", "turn", "open 0 0\n", "end", "")
	r := judge.exits(0).report()
	d.verdicts(r.Games, "ok timeout ok crash ok")
	if r.Games[1].CPU != 1000 || r.Standings[0].Name != "Ana" {
		t.Errorf("got %+v, want 1000 ms of CPU in game 2, and Ana first", r)
	}
}

func TestATakenAddressIsExplained(t *testing.T) {
	d := newDesk(t)
	_, address := d.listen("exo", "match", "greedy")
	d.mentions(d.start("exo", "match", "greedy", "--listen", address).exits(1).stderr.String(), "another judge")
}
