//! What one way of sorting things into groups has shown of a player, and how far to believe it.

/// How much a game counts, against the one after it.
const FADE: f64 = 0.95;

/// One hypothesis of how set in their ways the player is.
struct Hypothesis {
    /// How many ships it takes to outweigh the idea that there is no habit.
    scepticism: f64,
    first_trust: f64,
}

/// A faint habit, a strong one and a rigid one. The rest of the trust is in there being none.
const HYPOTHESES: [Hypothesis; 3] = [
    Hypothesis { scepticism: 40.0, first_trust: 0.06 },
    Hypothesis { scepticism: 6.0, first_trust: 0.03 },
    Hypothesis { scepticism: 1.0, first_trust: 0.01 },
];

/// The share of trust that is dealt afresh after each game, since players change their ways.
const DOUBT: f64 = 0.03;

/// With this much trust, a habit is worth playing for.
const LIKELY: f64 = 0.6;

/// With this much trust, a habit is worth a remark.
const SURE: f64 = 0.8;

#[derive(Clone, Debug)]
pub struct HabitModel {
    /// Roughly the share of a fleet that one group holds.
    share: f64,
    /// For each group: the ships found in it, and the ships expected.
    found: Vec<f64>,
    expected: Vec<f64>,
    /// The trust in each of [`HYPOTHESES`].
    trust: [f64; HYPOTHESES.len()],
}

impl HabitModel {
    pub fn new(groups: usize, share: f64) -> Self {
        let zeros = vec![0.0; groups];
        Self {
            share,
            found: zeros.clone(),
            expected: zeros,
            trust: HYPOTHESES.map(|hypothesis| hypothesis.first_trust),
        }
    }

    /// How many times likelier than expected a ship is to be in `group`, by each hypothesis.
    fn ratios(&self, group: usize) -> [f64; HYPOTHESES.len()] {
        HYPOTHESES.map(|hypothesis| {
            let prior = hypothesis.scepticism * self.share;
            (self.found[group] + prior) / (self.expected[group] + prior)
        })
    }

    /// The [`Self::ratios`] of `group` combined, each as far as its hypothesis is trusted.
    pub fn factor(&self, group: usize) -> f64 {
        let leans = self.trust.iter().zip(self.ratios(group));
        1.0 + leans.map(|(trust, ratio)| trust * (ratio - 1.0)).sum::<f64>()
    }

    /// The chance that there is a habit at all.
    fn trust(&self) -> f64 {
        self.trust.iter().sum()
    }

    pub fn is_likely(&self) -> bool {
        self.trust() >= LIKELY
    }

    pub fn is_habit(&self) -> bool {
        self.trust() >= SURE
    }

    pub fn was_seen(&self, group: usize) -> bool {
        self.found[group] > 0.0
    }

    /// Learns from one game: the group of each thing `found`, and how many were `expected` in each.
    pub fn observe(&mut self, found: &[usize], expected: &[(usize, f64)]) {
        self.judge_hypotheses(found, expected);
        self.found.iter_mut().chain(&mut self.expected).for_each(|ships| *ships *= FADE);
        expected.iter().for_each(|&(group, ships)| self.expected[group] += ships);
        found.iter().for_each(|&group| self.found[group] += 1.0);
    }

    /// Moves trust, by Bayes' rule, to the hypotheses that made what was `found` likelier.
    fn judge_hypotheses(&mut self, found: &[usize], expected: &[(usize, f64)]) {
        let mut means = [0.0; HYPOTHESES.len()];
        for &(group, ships) in expected {
            for (mean, ratio) in means.iter_mut().zip(self.ratios(group)) {
                *mean += ratio * ships / found.len() as f64;
            }
        }
        let mut trust = self.trust;
        for &group in found {
            let ratios = self.ratios(group);
            (0..HYPOTHESES.len())
                .for_each(|hypothesis| trust[hypothesis] *= ratios[hypothesis] / means[hypothesis]);
        }
        let no_habit = 1.0 - self.trust();
        let total = no_habit + trust.iter().sum::<f64>();
        self.trust = std::array::from_fn(|hypothesis| {
            (1.0 - DOUBT) * trust[hypothesis] / total + DOUBT * HYPOTHESES[hypothesis].first_trust
        });
    }
}
