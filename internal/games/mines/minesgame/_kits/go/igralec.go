// Your Mines player. This one opens the cells in reading order.

package main

import "fmt"

// Igralec is the player. A new one is made for each game.
type Igralec struct {
	width, opened int
}

// Ime returns your name.
func (i *Igralec) Ime() string { return "Go starter" }

// zacni_igro starts a game: the width, the height and the number of mines.
func (i *Igralec) zacni_igro(sirina, visina, stevilo_min int) {
	i.width = sirina
}

// naslednja_poteza returns the closed cell to open next, counting from 0.
func (i *Igralec) naslednja_poteza() (x, y int) {
	return i.opened % i.width, i.opened / i.width
}

// izid follows each move: was it a mine, and how many of its neighbours are.
func (i *Igralec) izid(x, y int, pohodil_mino bool, stevilo_min_na_sosednjih_poljih int) {
	i.opened++
}

// konec_igre ends the game, for a reason that is meant for people.
func (i *Igralec) konec_igre(razlog string) {
	fmt.Println(razlog)
}
