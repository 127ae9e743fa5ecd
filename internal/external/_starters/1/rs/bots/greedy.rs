// Opens the box in the middle.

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
        let ends: Vec<usize> = text.split(' ').flat_map(str::parse).collect();
        let middle = (ends[0] + ends[1]) / 2;
        middle.to_string()
    }
}
