//! A fleet under fire that does not fire back, for measuring whoever shoots at it.

use crate::core::{Cell, Layout, Observation, OwnFleet, Refusal, Sea, Shot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    fleet: OwnFleet,
    seen: Observation,
}

impl Target {
    pub fn new(layout: Layout, sea: Sea) -> Self {
        Self { fleet: OwnFleet::new(layout), seen: Observation::new(sea) }
    }

    pub const fn layout(&self) -> &Layout {
        self.fleet.layout()
    }

    /// What the side that fires at it knows.
    pub const fn seen(&self) -> &Observation {
        &self.seen
    }

    pub fn is_destroyed(&self) -> bool {
        self.seen.afloat_count() == 0
    }

    /// In salvo, as many shots as a whole fleet fires.
    pub fn volley_size(&self) -> usize {
        let rules = self.seen.rules();
        rules.shots(rules.ships().len()).min(self.seen.targets().len())
    }

    /// Every cell is checked before any is fired at.
    pub fn receive(&mut self, volley: &[Cell]) -> Result<&[Shot], Refusal> {
        self.seen.check_volley(volley)?;
        let first = self.seen.shots().len();
        for shot in self.fleet.answer_volley(&self.seen, volley).shots {
            self.seen.record(shot, first, true);
        }
        Ok(&self.seen.shots()[first..])
    }

    /// Fires the volleys that `choose` names until the fleet is sunk, and returns how many that
    /// took.
    pub fn sink(
        &mut self,
        mut choose: impl FnMut(&Observation, usize) -> Vec<Cell>,
    ) -> Result<usize, Refusal> {
        self.try_sink(|seen, shots| Ok(choose(seen, shots)))
    }

    /// The same, where choosing can fail.
    pub fn try_sink<Error: From<Refusal>>(
        &mut self,
        mut choose: impl FnMut(&Observation, usize) -> Result<Vec<Cell>, Error>,
    ) -> Result<usize, Error> {
        let mut volleys = 0;
        while !self.is_destroyed() {
            let due = self.volley_size();
            let volley = choose(&self.seen, due)?;
            if volley.len() != due {
                return Err(Refusal::WrongVolley { due, given: volley.len() }.into());
            }
            self.receive(&volley)?;
            volleys += 1;
        }
        Ok(volleys)
    }
}
