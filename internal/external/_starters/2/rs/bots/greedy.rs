// Takes all of the largest heap.

pub struct Player;

impl Player {
    pub fn new() -> Self {
        Player
    }

    pub fn name(&self) -> &str {
        "Greedy"
    }

    pub fn receive_line(&mut self, _line: &str) {}

    pub fn play_turn(&mut self, _millis: u64, text: &str) -> String {
        let heaps: Vec<usize> = text.split(' ').flat_map(str::parse).collect();
        let largest = heaps.iter().max().unwrap();
        let heap = heaps.iter().position(|stones| stones == largest).unwrap();
        format!("{} {largest}", heap + 1)
    }
}
