// Opens any box that may have the prize.

use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};

/// Returns a number below the limit. It is made of the text, so that a seed repeats a whole match.
fn pick(text: &str, limit: usize) -> usize {
    let mut hasher = DefaultHasher::new();
    (text, limit).hash(&mut hasher);
    hasher.finish() as usize % limit
}

pub struct Player;

impl Player {
    pub fn new() -> Self {
        Player
    }

    pub fn name(&self) -> &str {
        "Random"
    }

    pub fn receive_line(&mut self, _line: &str) {}

    pub fn play_turn(&mut self, _millis: u64, text: &str) -> String {
        let ends: Vec<usize> = text.split(' ').flat_map(str::parse).collect();
        let choice = ends[0] + pick(text, ends[1] - ends[0] + 1);
        choice.to_string()
    }
}
