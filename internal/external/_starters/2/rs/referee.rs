// The referee: it knows the rules, and Turnir does the rest.

const MOST_STONES: usize = 9;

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
fn draw(heaps: &[usize], caption: &str) {
    for &stones in heaps {
        println!("show {}{}", "#".repeat(stones), ".".repeat(MOST_STONES - stones));
    }
    println!("frame {caption}");
}

fn play(mut heaps: Vec<usize>) {
    draw(&heaps, "The start");
    for seat in [1, 2].into_iter().cycle() {
        let sizes: Vec<String> = heaps.iter().map(usize::to_string).collect();
        println!("ask {seat} {}", sizes.join(" "));
        // A bot may answer anything at all, so check the form before you use it.
        let numbers: Vec<Option<usize>> = hear()[2..].iter().map(|word| word.parse().ok()).collect();
        let [Some(heap), Some(count)] = numbers[..] else {
            println!("illegal {seat} Answer with two numbers: a heap, and how many stones to take.");
            return;
        };
        if heap < 1 || heap > heaps.len() || count < 1 || count > heaps[heap - 1] {
            println!("illegal {seat} It cannot take {count} from heap {heap}.");
            return;
        }
        heaps[heap - 1] -= count;
        draw(&heaps, &format!("Player {seat} takes {count} from heap {heap}"));
        if heaps.iter().all(|&stones| stones == 0) {
            println!("end {seat} Player {seat} has taken the last stone.");
            return;
        }
    }
}

fn main() {
    let mut seed: u64 = 0;
    let mut heap_count = 0;
    loop {
        let words = hear();
        match words[0].as_str() {
            "seed" => seed = words[1].parse().unwrap(),
            "set" if words[1] == "heaps" => heap_count = words[2].parse().unwrap(),
            "go" => break,
            _ => {}
        }
    }
    let mut chance = Chance(1 + seed % 2147483646);
    let heaps = (0..heap_count).map(|_| chance.roll(MOST_STONES)).collect();
    play(heaps);
}
