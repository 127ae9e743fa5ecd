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
		fmt.Fprintln(os.Stderr, "Start one first: turnir mines judge --size 9x9 --mines 10 --games 3")
		os.Exit(1)
	}
	answerJudge(judge, judge)
}

func judgeNumbers(words string) (numbers []int) {
	for _, word := range strings.Split(words, " ") {
		n, _ := strconv.Atoi(word)
		numbers = append(numbers, n)
	}
	return numbers
}

func answerJudge(input io.Reader, answers io.Writer) {
	// It tells the answers from the prints of a player that took stdout before main did.
	mark := os.Getenv("TURNIR_MARK")
	var igralec *Igralec
	for lines := bufio.NewScanner(input); lines.Scan(); {
		switch verb, rest, _ := strings.Cut(lines.Text(), " "); verb {
		case "hello":
			igralec = new(Igralec)
			fmt.Fprintln(answers, mark+"name", igralec.Ime())
		case "start":
			n := judgeNumbers(rest)
			igralec.zacni_igro(n[0], n[1], n[2])
		case "turn":
			x, y := igralec.naslednja_poteza()
			fmt.Fprintln(answers, mark+"open", x, y)
		case "result":
			n := judgeNumbers(rest)
			igralec.izid(n[0], n[1], n[2] == 1, n[3])
		case "end":
			igralec.konec_igre(rest)
		}
	}
}
