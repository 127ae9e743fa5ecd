// Takes some stones from any heap.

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
        let heaps: Vec<usize> = text.split(' ').flat_map(str::parse).collect();
        let choices: Vec<usize> = (0..heaps.len()).filter(|&heap| heaps[heap] > 0).collect();
        let heap = choices[pick(text, choices.len())];
        let count = 1 + pick(text, heaps[heap]);
        format!("{} {count}", heap + 1)
    }
}
