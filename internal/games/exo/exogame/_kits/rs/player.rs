// Your E-XO player. This one fills the columns from the middle outwards.
// Compile exo.rs, which has this file as a module.

#![allow(unused_variables)]

const ROWS: usize = 10;
const MIDDLE_FIRST: [usize; 10] = [5, 6, 4, 7, 3, 8, 2, 9, 1, 10];

pub struct Player {}

impl Player {
    /// A new one is made for each game.
    pub fn new() -> Self {
        Player {}
    }

    pub fn name(&self) -> &str {
        "Rust starter" // your name
    }

    /// Return a column from 1 to 10, within millis milliseconds. moves has the
    /// columns played so far by both sides, from the first move on.
    pub fn next_move(&mut self, moves: &[usize], millis: u64) -> usize {
        let height = |column: usize| moves.iter().filter(|&&played| played == column).count();
        let open = MIDDLE_FIRST.into_iter().find(|&column| height(column) < ROWS);
        open.expect("the board is not full")
    }

    /// The result is "win", "loss" or "draw".
    pub fn game_over(&mut self, result: &str, reason: &str) {
        println!("{result} {reason}");
    }
}
