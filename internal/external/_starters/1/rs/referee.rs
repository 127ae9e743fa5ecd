// The referee: it knows the rules, and Turnir does the rest.

const MOST_TURNS: usize = 100;
const BOXES_IN_A_ROW: usize = 10;

/// All chance must come from the seed, and this is a small generator for it.
struct Chance(u64);

impl Chance {
    /// Returns a number from 1 to most.
    fn roll(&mut self, most: usize) -> usize {
        self.0 = self.0 * 48271 % 2147483647;
        1 + self.0 as usize % most
    }
}

fn hear() -> Vec<String> {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    line.split_whitespace().map(String::from).collect()
}

/// Adds one step to the replay.
fn draw(boxes: usize, low: usize, high: usize, mark: &str, caption: &str) {
    let row = ".".repeat(low - 1) + &mark.repeat(high - low + 1) + &".".repeat(boxes - high);
    for start in (0..boxes).step_by(BOXES_IN_A_ROW) {
        println!("show {}", &row[start..boxes.min(start + BOXES_IN_A_ROW)]);
    }
    println!("frame {caption}");
}

fn play(boxes: usize, prize: usize) {
    let mut low = 1;
    let mut high = boxes;
    draw(boxes, low, high, "?", "The start");
    for turn in 1..=MOST_TURNS {
        println!("ask 1 {low} {high}");
        // A bot may answer anything at all, so check the form before you use it.
        let answer = hear()[2..].join(" ");
        let opened: usize = answer.parse().unwrap_or(0);
        if opened < 1 || opened > boxes {
            println!("illegal 1 Answer with a box, from 1 to {boxes}.");
            return;
        }
        if opened == prize {
            draw(boxes, prize, prize, "*", &format!("Box {prize} has the prize"));
            println!("end {turn} The prize was in box {prize}.");
            return;
        }
        if opened < prize {
            low = low.max(opened + 1);
        } else {
            high = high.min(opened - 1);
        }
        draw(boxes, low, high, "?", &format!("Box {opened} is empty"));
    }
    println!("end {MOST_TURNS} The prize was not found.");
}

fn main() {
    let mut seed: u64 = 0;
    let mut boxes = 0;
    loop {
        let words = hear();
        match words[0].as_str() {
            "seed" => seed = words[1].parse().unwrap(),
            "set" if words[1] == "boxes" => boxes = words[2].parse().unwrap(),
            "go" => break,
            _ => {}
        }
    }
    let mut chance = Chance(1 + seed % 2147483646);
    play(boxes, chance.roll(boxes));
}
