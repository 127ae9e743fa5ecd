// Takes all of the largest heap, but leaves one stone in it if only two heaps are left.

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
        let heaps_left = heaps.iter().filter(|&&stones| stones > 0).count();
        let mut take = *largest;
        if heaps_left == 2 && take > 1 {
            take -= 1;
        }
        format!("{} {take}", heap + 1)
    }
}
