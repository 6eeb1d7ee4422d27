//! For the benchmarks that print a page's tables.

use std::time::Instant;

/// Prints the tables that the command line names, or else all of them.
pub fn print(tables: &[(&str, fn())]) {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    for (name, print) in tables {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}\n");
            print();
        }
    }
}

/// The result, and the milliseconds that it took: of processor time on Linux, which a busy
/// machine disturbs less, and of wall time elsewhere.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let processor_nanos = || {
        // The kernel brings the figure up to date when the thread yields.
        std::thread::yield_now();
        let figures = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
        figures.split(' ').next()?.parse::<f64>().ok()
    };
    let (before, started) = (processor_nanos(), Instant::now());
    let result = std::hint::black_box(work());
    let wall = started.elapsed().as_secs_f64() * 1e3;
    let processor = processor_nanos().zip(before).map(|(after, before)| (after - before) / 1e6);
    (result, processor.map_or(wall, |processor| processor.min(wall)))
}

pub fn heading(columns: &str) {
    println!("| {columns} |\n|{}", "---|".repeat(columns.split('|').count()));
}

#[derive(Default)]
pub struct Figures(pub Vec<f64>);

impl Figures {
    pub fn add(&mut self, figure: f64) {
        self.0.push(figure);
    }

    pub fn count(&self) -> f64 {
        self.0.len() as f64
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.count()
    }

    pub fn most(&self) -> f64 {
        self.0.iter().copied().fold(0.0, f64::max)
    }

    /// The mean and its standard error.
    pub fn with_error(&self, decimals: usize) -> String {
        let mean = self.mean();
        let squares: f64 = self.0.iter().map(|figure| (figure - mean).powi(2)).sum();
        format!("{mean:.decimals$} ± {:.decimals$}", squares.sqrt() / self.count())
    }
}
