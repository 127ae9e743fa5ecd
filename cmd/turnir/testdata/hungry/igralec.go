package main

import (
	"bytes"
	"fmt"
)

var _, _ = fmt.Print("early")

type Igralec struct {
	x    int
	held [][]byte
}

func (*Igralec) Ime() string { return "Žiga Шопов" }

func (i *Igralec) zacni_igro(w, _, _ int) {
	for w == 2 || w == 4 && len(i.held) < 100 {
		i.held = append(i.held, bytes.Repeat([]byte{1}, 1<<20))
	}
	for n := 0; w == 4 && n < 500; n++ {
		i.held[n%100] = bytes.Repeat([]byte{2}, 1<<20)
	}
	for w == 3 {
	}
	if w == 5 {
		panic("boom")
	}
}
func (i *Igralec) naslednja_poteza() (int, int) { fmt.Println("open 9 9"); return i.x, 0 }
func (i *Igralec) izid(_, _ int, _ bool, _ int) { i.x++ }
func (i *Igralec) konec_igre(string)            { fmt.Println("late") }
