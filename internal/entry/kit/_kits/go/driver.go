// This file talks to the judge. Do not edit it: the judge uses its own copy.
package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"strconv"
	"strings"
)

func main() {
	address := os.Getenv("TURNIR_BOT")
	switch address {
	case "stdio":
		// The answers keep the real stdout, and whatever is printed goes to stderr.
		answers := os.Stdout
		os.Stdout = os.Stderr
		answerJudge(os.Stdin, answers)
		return
	case "":
		address = "127.0.0.1:7011"
	}
	judge, err := net.Dial("tcp", address)
	if err != nil {
		fmt.Fprintf(os.Stderr, "No judge is waiting at %s.\n", address)
		fmt.Fprintln(os.Stderr, "Start one first: the kit's README.md has the command.")
		os.Exit(1)
	}
	answerJudge(judge, judge)
}

// checkAnswerForJudge exits if the judge would not read the answer as one.
func checkAnswerForJudge(answer string) {
	var problem string
	words := strings.Fields(answer)
	switch {
	case len(words) == 0:
		problem = "is empty"
	case strings.ContainsAny(answer, "\r\n"):
		problem = "has a line break in it"
	case words[0] == "info":
		problem = "begins with the word info, so the judge would only log it"
	default:
		return
	}
	fmt.Fprintf(os.Stderr, "PlayTurn must return one line of text, but its answer %s.\n", problem)
	os.Exit(1)
}

func answerJudge(input io.Reader, answers io.Writer) {
	// It tells the answers from the prints of a player that took stdout before main did.
	mark := os.Getenv("TURNIR_MARK")
	lines := bufio.NewReader(input) // a Scanner would stop at a long line
	var player *Player
	for {
		line, err := lines.ReadString('\n')
		if err != nil {
			return
		}
		line = strings.TrimSuffix(line, "\n")
		verb, rest, _ := strings.Cut(line, " ")
		switch verb {
		case "hello":
			player = new(Player)
			fmt.Fprintln(answers, mark+"name", player.Name())
		case "turn":
			digits, text, _ := strings.Cut(rest, " ")
			millis, _ := strconv.Atoi(digits)
			answer := player.PlayTurn(millis, text)
			checkAnswerForJudge(answer)
			fmt.Fprintln(answers, mark+answer)
		default:
			player.ReceiveLine(line)
		}
	}
}
