pub struct Igralec {
    x: usize,
    held: Vec<Vec<u8>>,
}

impl Igralec {
    pub fn new() -> Self {
        print!("early");
        Igralec { x: 0, held: Vec::new() }
    }
    pub fn ime(&self) -> &str { "Žiga Шопов" }
    pub fn zacni_igro(&mut self, w: usize, _: usize, _: usize) {
        while w == 2 || w == 4 && self.held.len() < 100 {
            self.held.push(std::thread::spawn(|| vec![1; 1 << 20]).join().unwrap());
        }
        while w == 3 {}
        assert!(w != 5, "boom");
    }
    pub fn naslednja_poteza(&mut self) -> (usize, usize) { println!("open 9 9"); (self.x, 0) }
    pub fn izid(&mut self, _: usize, _: usize, _: bool, _: usize) { self.x += 1 }
    pub fn konec_igre(&mut self, _: &str) { println!("late") }
}
