//! What one kind has shown of a player, and how far to believe it.

use crate::core::Layout;
use crate::core::ai::habits::forecast::Forecast;
use crate::core::ai::habits::kind::HabitKind;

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

pub struct HabitModel {
    kind: HabitKind,
    /// For each group: the ships found in it, and the ships expected.
    found: Vec<f64>,
    expected: Vec<f64>,
    /// For each of [`HYPOTHESES`].
    trust: [f64; HYPOTHESES.len()],
}

impl HabitModel {
    pub fn new(kind: HabitKind) -> Self {
        let zeros = vec![0.0; kind.groups()];
        Self {
            kind,
            found: zeros.clone(),
            expected: zeros,
            trust: HYPOTHESES.map(|hypothesis| hypothesis.first_trust),
        }
    }

    /// How many times likelier than expected a ship is to be in `group`, by each hypothesis.
    fn ratios(&self, group: usize) -> [f64; HYPOTHESES.len()] {
        HYPOTHESES.map(|hypothesis| {
            let prior = hypothesis.scepticism * self.kind.share();
            (self.found[group] + prior) / (self.expected[group] + prior)
        })
    }

    /// Leans `forecast` as the hypotheses say, each as far as it is trusted.
    pub fn adjust(&self, forecast: &mut Forecast) {
        let size = forecast.size;
        forecast.scale(|placement| {
            let ratios = self.ratios(self.kind.group(placement, size));
            1.0 + self
                .trust
                .iter()
                .zip(ratios)
                .map(|(trust, ratio)| trust * (ratio - 1.0))
                .sum::<f64>()
        });
    }

    /// Learns from `layout`, and adjusts `forecast` as it would have done beforehand.
    pub fn observe(&mut self, layout: &Layout, forecast: &mut Forecast) {
        let before = forecast.clone();
        self.adjust(forecast);
        self.judge_hypotheses(layout, &before);
        self.found.iter_mut().chain(&mut self.expected).for_each(|ships| *ships *= FADE);
        for (placement, expected) in before.ships() {
            self.expected[self.kind.group(placement, before.size)] += expected;
        }
        for &ship in layout.ships() {
            self.found[self.kind.group(ship.into(), before.size)] += 1.0;
        }
    }

    /// Moves trust, by Bayes' rule, to the hypotheses that made `layout` likelier.
    fn judge_hypotheses(&mut self, layout: &Layout, forecast: &Forecast) {
        let ratios = |placement| self.ratios(self.kind.group(placement, forecast.size));
        let ships = layout.ships().len() as f64;
        let mut means = [0.0; HYPOTHESES.len()];
        for (placement, expected) in forecast.ships() {
            means
                .iter_mut()
                .zip(ratios(placement))
                .for_each(|(mean, ratio)| *mean += ratio * expected / ships);
        }
        let mut trust = self.trust;
        for &ship in layout.ships() {
            let ratios = ratios(ship.into());
            (0..HYPOTHESES.len())
                .for_each(|hypothesis| trust[hypothesis] *= ratios[hypothesis] / means[hypothesis]);
        }
        let no_habit = 1.0 - self.trust.iter().sum::<f64>();
        let total = no_habit + trust.iter().sum::<f64>();
        self.trust = std::array::from_fn(|hypothesis| {
            (1.0 - DOUBT) * trust[hypothesis] / total + DOUBT * HYPOTHESES[hypothesis].first_trust
        });
    }
}
