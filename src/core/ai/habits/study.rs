//! What one lens has shown of a player, and how far to believe it.

use super::forecast::Forecast;
use super::lens::Lens;
use crate::core::Layout;

/// How much a game counts, against the one after it.
const FADE: f64 = 0.95;

/// One view of how set in their ways the player is.
struct View {
    /// How many ships it takes to outweigh the idea that there is no habit.
    scepticism: f64,
    first_trust: f64,
}

/// A faint habit, a strong one and a rigid one. The rest of the trust is in there being none.
const VIEWS: [View; 3] = [
    View { scepticism: 40.0, first_trust: 0.06 },
    View { scepticism: 6.0, first_trust: 0.03 },
    View { scepticism: 1.0, first_trust: 0.01 },
];

/// The share of trust that is dealt afresh after each game, since players change their ways.
const DOUBT: f64 = 0.03;

pub struct Study {
    lens: Lens,
    /// For each group: the ships found in it, and the ships expected.
    found: Vec<f64>,
    expected: Vec<f64>,
    /// For each of [`VIEWS`].
    trust: [f64; VIEWS.len()],
}

impl Study {
    pub fn new(lens: Lens) -> Self {
        let zeros = vec![0.0; lens.groups()];
        Self {
            lens,
            found: zeros.clone(),
            expected: zeros,
            trust: VIEWS.map(|view| view.first_trust),
        }
    }

    /// How many times likelier than expected a ship is to be in `group`, by each view.
    fn ratios(&self, group: usize) -> [f64; VIEWS.len()] {
        VIEWS.map(|view| {
            let prior = view.scepticism * self.lens.share();
            (self.found[group] + prior) / (self.expected[group] + prior)
        })
    }

    /// Leans `forecast` as the views say, each as far as it is trusted.
    pub fn adjust(&self, forecast: &mut Forecast) {
        let size = forecast.size;
        forecast.scale(|berth| {
            let ratios = self.ratios(self.lens.group(berth, size));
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
        self.judge_views(layout, &before);
        self.found.iter_mut().chain(&mut self.expected).for_each(|ships| *ships *= FADE);
        for (berth, expected) in before.ships() {
            self.expected[self.lens.group(berth, before.size)] += expected;
        }
        for &ship in layout.ships() {
            self.found[self.lens.group(ship.into(), before.size)] += 1.0;
        }
    }

    /// Moves trust, by Bayes' rule, to the views that made `layout` likelier.
    fn judge_views(&mut self, layout: &Layout, forecast: &Forecast) {
        let ratios = |berth| self.ratios(self.lens.group(berth, forecast.size));
        let ships = layout.ships().len() as f64;
        let mut means = [0.0; VIEWS.len()];
        for (berth, expected) in forecast.ships() {
            means
                .iter_mut()
                .zip(ratios(berth))
                .for_each(|(mean, ratio)| *mean += ratio * expected / ships);
        }
        let mut trust = self.trust;
        for &ship in layout.ships() {
            let ratios = ratios(ship.into());
            (0..VIEWS.len()).for_each(|view| trust[view] *= ratios[view] / means[view]);
        }
        let no_habit = 1.0 - self.trust.iter().sum::<f64>();
        let total = no_habit + trust.iter().sum::<f64>();
        self.trust = std::array::from_fn(|view| {
            (1.0 - DOUBT) * trust[view] / total + DOUBT * VIEWS[view].first_trust
        });
    }
}
