//! Shares a limited number of paths out among the branches of a search, without bias.

use rand::RngExt as _;

use crate::core::Rng;

/// A branch's claim on the paths.
#[derive(Clone, Copy)]
pub struct Bid {
    /// A guess at how many fleets lie that way. It must be above zero.
    pub promise: f64,
    /// How many paths would cover the branch whole.
    pub paths: u32,
}

/// Gives each bid about its share of `width`, and none more than it can use.
pub struct Lots {
    paths_per_promise: f64,
    /// Carrying the fractions over from a random start rounds every share fairly.
    due: f64,
}

impl Lots {
    /// `None` if there are paths enough for all.
    pub fn new(
        bids: impl Iterator<Item = Bid> + Clone,
        width: usize,
        rng: &mut Rng,
    ) -> Option<Self> {
        let (wanted, total) = bids
            .clone()
            .fold((0, 0.0), |(paths, sum), bid| (paths + u64::from(bid.paths), sum + bid.promise));
        if wanted <= width as u64 {
            return None;
        }
        // What the strongest bids cannot use goes to the rest.
        let mut rate = width as f64 / total;
        for _ in 0..2 {
            let (mut spare, mut rest) = (width as f64, 0.0);
            for bid in bids.clone() {
                match bid.promise * rate >= f64::from(bid.paths) {
                    true => spare -= f64::from(bid.paths),
                    false => rest += bid.promise,
                }
            }
            rate = if rest > 0.0 { rate.max(spare / rest) } else { rate };
        }
        Some(Self { paths_per_promise: rate, due: rng.random() })
    }

    /// The paths that `bid` gets, and how many of its own each then stands for.
    pub fn draw(&mut self, bid: Bid) -> (u32, f64) {
        let share = bid.promise * self.paths_per_promise;
        if share >= f64::from(bid.paths) {
            return (bid.paths, 1.0);
        }
        self.due += share;
        let paths = (self.due as u32).min(bid.paths);
        self.due -= f64::from(paths);
        (paths, f64::from(bid.paths) / if share < 1.0 { share } else { f64::from(paths) })
    }
}
