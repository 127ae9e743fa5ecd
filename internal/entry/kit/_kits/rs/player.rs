// Your player. This one keeps what it is told, and always answers 1.
// The game's rules say which lines come, and what to answer.
// Compile driver.rs, which has this file as a module.

pub struct Player {
    lines: Vec<String>,
}

impl Player {
    /// A new one is made for each game.
    pub fn new() -> Self {
        Player { lines: Vec::new() }
    }

    pub fn name(&self) -> &str {
        "Rust starter" // your name
    }

    /// Take a line that needs no answer. A game's last line begins with "end".
    pub fn receive_line(&mut self, line: &str) {
        self.lines.push(line.to_string());
    }

    /// Return your answer as one line of text, within millis milliseconds. text is
    /// what the judge says with this turn, and may be empty.
    pub fn play_turn(&mut self, millis: u64, text: &str) -> String {
        println!("turn {millis} {text}"); // print what you like: it is never an answer
        "1".to_string() // choose your answer here
    }
}
