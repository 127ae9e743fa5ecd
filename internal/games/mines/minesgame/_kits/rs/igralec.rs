// Your Mines player. This one opens the cells in reading order.
// Compile mine.rs, which has this file as a module.

#![allow(unused_variables)]

#[derive(Default)]
pub struct Igralec {
    width: usize,
    opened: usize,
}

impl Igralec {
    /// A new one is made for each game.
    pub fn new() -> Self {
        Self::default()
    }

    pub fn ime(&self) -> &str {
        "Rust starter" // your name
    }

    /// A game starts: the width, the height and the number of mines.
    pub fn zacni_igro(&mut self, sirina: usize, visina: usize, stevilo_min: usize) {
        self.width = sirina;
    }

    /// Return the closed cell (x, y) to open next, counting from 0.
    pub fn naslednja_poteza(&mut self) -> (usize, usize) {
        (self.opened % self.width, self.opened / self.width)
    }

    /// After each move: was it a mine, and how many of its neighbours are.
    pub fn izid(&mut self, x: usize, y: usize, pohodil_mino: bool, stevilo_min_na_sosednjih_poljih: usize) {
        self.opened += 1;
    }

    /// The game is over, for a reason that is meant for people.
    pub fn konec_igre(&mut self, razlog: &str) {
        println!("{razlog}");
    }
}
