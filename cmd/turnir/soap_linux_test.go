package main

import (
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"turnir/internal/games/exo/ehogame"
	"turnir/internal/testkit"
)

// serve starts a server on a free port, and returns the service's address too.
func (d *desk) serve(flags ...string) (*run, string) {
	server := d.start(append([]string{"serve", "--addr=127.0.0.1:0"}, flags...)...)
	return server, d.awaitService(server)
}

func (d *desk) awaitService(server *run) string {
	address := regexp.MustCompile(`is at (\S+)\n`)
	d.await("the server", func() bool { return address.MatchString(server.stderr.String()) })
	return address.FindStringSubmatch(server.stderr.String())[1]
}

func (d *desk) run(program string, args ...string) string {
	d.Helper()
	return d.command(program, args...).start().exits(0).stdout.String()
}

func TestRealClientsPlayWholeGames(t *testing.T) {
	t.Parallel()
	t.Run("Mono", func(t *testing.T) {
		testkit.Need(t, "wsdl", "mcs", "mono")
		d := newDesk(t)
		_, url := d.serve("--guests")
		d.copyIn("Player.cs", "testdata/soap/Player.cs")
		d.run("wsdl", "-nologo", "-n:EhoWebService", "-o:EhoGame.cs", url)
		d.run("mcs", "-r:System.Web.Services", "-out:Player.exe", "Player.cs", "EhoGame.cs")
		other := d.start("exo", "bot", "--soap", url, "--user=bor", "--opponent=Пиер", "--think=20ms")
		player := d.command("mono", "Player.exe", url, "Пиер", "bor").start()
		_ = player.cmd.Wait() // Mono can abort as it shuts down
		d.mentions(player.stdout.String(), "board: agrees")
		d.mentions(other.exits(0).stdout.String(), "Moves: ")
		d.await("the record", func() bool {
			return strings.Contains(d.start("exo", "games", "--user=пиер").wait(), "Game 1: ")
		})
	})
	t.Run("zeep", func(t *testing.T) {
		testkit.NeedToRun(t, "zeep", "/usr/bin/python3", "-c", "import zeep")
		d := newDesk(t)
		_, url := d.serve("--guests")
		d.copyIn("player.py", "testdata/soap/player.py")
		for _, port := range []string{"EhoGameSoap", "EhoGameSoap12"} {
			d.mentions(d.run("/usr/bin/python3", "player.py", url, "ana", port), "status=4", "five in a row")
		}
	})
	t.Run("PHP", func(t *testing.T) {
		testkit.NeedToRun(t, "PHP with SOAP", "php", "--ri", "soap")
		d := newDesk(t)
		_, url := d.serve("--guests")
		d.copyIn("player.php", "testdata/soap/player.php")
		d.mentions(d.run("php", "player.php", url, "ana"), "status=4", "five in a row")
	})
}

// wait returns the output, whatever the exit status.
func (r *run) wait() string {
	_ = r.cmd.Wait()
	return r.stdout.String()
}

func TestUsersKeysAndTheHouse(t *testing.T) {
	d := newDesk(t)
	d.turnir("user", "add", "ana")
	d.turnir("user", "add", "bor")
	_, url := d.serve("--keys", "--house=testbot")
	personal := strings.Replace(url, ehogame.Path, strings.TrimSpace(d.turnir("user", "key", "ana").stdout.String()), 1)
	enter := func(url, user string) *run {
		return d.start("exo", "bot", "--think=5ms", "--soap", url, "--user", user)
	}
	d.mentions(enter(url, "cene").exits(1).stderr.String(), `there is no user "cene"`)
	d.mentions(enter(url, "ana").exits(1).stderr.String(), "needs your personal key")
	d.mentions(enter(personal, "bor").exits(1).stderr.String(), "not that of bor")
	d.mentions(enter(personal, "ANA").exits(0).stdout.String(), "Status 3. You have won")
	d.turnir("user", "key", "ana", "--new")
	enter(personal, "ana").exits(1)
}

func TestSlowSendersAndShutdown(t *testing.T) {
	d := newDesk(t)
	server, url := d.serve("--guests", "--grace=1m")
	slow, err := net.Dial("tcp", strings.Split(url, "/")[2])
	d.check(err)
	defer slow.Close()
	const unfinished = "POST %s HTTP/1.1\r\nHost: x\r\nContent-Type: text/xml\r\nContent-Length: 99\r\n\r\n<"
	fmt.Fprintf(slow, unfinished, ehogame.Path)

	client := ehogame.Client{URL: url, HTTP: &http.Client{}}
	waiting := make(chan ehogame.Reply)
	for range 2 {
		go func() {
			reply, _ := client.Call(t.Context(), ehogame.Call{Operation: ehogame.StartGame, User: rand.Text()})
			waiting <- reply
		}()
	}
	first := <-waiting
	refusal, _ := io.ReadAll(slow)
	d.mentions(string(refusal), "408 Request Timeout")

	// B's call has by now waited for longer than a request may take to come.
	d.check(server.cmd.Process.Signal(os.Interrupt))
	second := <-waiting
	late, err := client.Call(t.Context(), ehogame.Call{Operation: ehogame.MakeMove, Session: first.Session, Column: 5})
	if first.Status != ehogame.Playing || second.Status != ehogame.Failed || late.Status != ehogame.Failed {
		t.Errorf("got the replies %+v, %+v and %+v (error %v), want the statuses %d, %d and %d",
			first, second, late, err, ehogame.Playing, ehogame.Failed, ehogame.Failed)
	}
}

func TestATournamentWithSOAPEntries(t *testing.T) {
	testkit.Need(t, "mcs")
	testkit.NeedLanguage(t, "py")
	testkit.NeedSandbox(t)
	d := newDesk(t)
	d.turnir("kit", "exo", "cs-soap", "kit")
	d.turnir("kit", "exo", "py", "entries/python")
	// A finished program with a far server's address in it, which wins only if it is let.
	d.write("kit/EhoGame.cs", strings.Replace(d.read("kit/EhoGame.cs"), "127.0.0.1:8080", "eho.invalid:2004", 1))
	const centreFirst = "5, 6, 4, 7, 3, 8, 2, 9, 1, 10"
	const leftFirst = "1, 2, 3, 4, 5, 6, 7, 8, 9, 10"
	d.write("kit/player.cs", strings.Replace(d.read("kit/player.cs"), centreFirst, leftFirst, 1))
	d.run("mcs", "-r:System.Web.Services", "-out:entries/soap.exe", "kit/player.cs", "kit/EhoGame.cs")
	d.write("cup.toml", "game = 'exo'\nentries = 'entries'\nbots = ['champion@20ms']")
	r := d.turnir("contest", "run", "cup.toml", "--json").report()
	d.verdicts(r.Games, "ok ok ok ok ok ok")
	// Each of the two entries stacks its own column, so whoever starts wins.
	points := map[string]float64{}
	for _, row := range r.Standings {
		points[row.Bot] = row.Points
	}
	if got, want := fmt.Sprint(points), "map[champion:4 python:1 soap:1]"; got != want {
		t.Errorf("got the points %s, want %s", got, want)
	}

	// A source with no client class, against another SOAP player.
	d.write("alone.cs", d.read("kit/player.cs"))
	d.verdicts(d.turnir("exo", "match", "alone.cs", "entries/soap.exe", "--json").report().Games, "ok ok")
	refused := d.start("exo", "match", "alone.cs", "greedy", "--openings=random").exits(2)
	d.mentions(refused.stderr.String(), "empty board")
	d.mentions(d.on(machine{without: "namespaces"}, "check", "exo", "kit").exits(1).stderr.String(), "needs namespaces")
	d.on(machine{without: unconfined}, "check", "exo", "alone.cs").exits(0)
}

func TestASOAPEntrysFaults(t *testing.T) {
	testkit.Need(t, "mcs")
	testkit.NeedSandbox(t)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	escape := fmt.Sprintf(`new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp)`+
		`.Connect(System.Net.IPAddress.Loopback, %d);`, listener.Addr().(*net.TCPAddr).Port)
	d := newDesk(t)
	d.turnir("kit", "exo", "cs-soap", "kit")
	write := func(code string) {
		const move = "int column = player.NextMove();"
		d.write("bot.cs", "using System.Net.Sockets;"+strings.Replace(d.read("kit/player.cs"), move, move+code, 1))
	}
	for code, want := range map[string][]string{
		`sessionID = "mine";`:                  {"protocol", "not the one that StartGame gave"},
		`System.Threading.Thread.Sleep(5000);`: {"timeout", "did not call MakeMove within", "asleep"},
		`throw new Exception("boom");`:         {"crash", "before it could call MakeMove", "boom", " in bot.cs:"},
		escape:                                 {"crash", "Connection refused"},
	} {
		write(code)
		d.mentions(d.start("check", "exo", "bot.cs").exits(1).stdout.String(), want...)
	}
	// An exception ends the program even while another of its threads goes on, as it does without the launcher.
	write(`new System.Threading.Thread(() => System.Threading.Thread.Sleep(5000)).Start(); throw new Exception("boom");`)
	d.mentions(d.start("check", "exo", "bot.cs").exits(1).stdout.String(), "crash", "before it could call MakeMove", "boom")
	write(escape)
	d.on(machine{without: unconfined}, "check", "exo", "bot.cs").exits(0)
}
