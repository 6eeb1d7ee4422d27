//! What is moving on screen. Each effect is a function of its age, and ends, so that the window
//! can rest.

use std::f32::consts::PI;

use egui::{Painter, Vec2, vec2};

use crate::core::{BySeat, Cell, Direction, Seat, Ship};
use crate::gui::animation::{attacks, damage, particles};
use crate::gui::board::Grid;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Shell {
        cell: Cell,
        seconds: f64,
    },
    Planes {
        cell: Cell,
        seconds: f64,
    },
    /// It runs for `seconds`, and its wake then fades.
    Torpedo {
        from: Cell,
        heading: Direction,
        to: Cell,
        seconds: f64,
    },
    Sweep {
        cell: Cell,
        seconds: f64,
    },
    /// A sonar's contact.
    Echo(Cell),
    Splash(Cell),
    Explosion(Cell),
    Sinking(Ship),
    Settling(Ship),
    /// The result card appears.
    Ending,
}

impl Effect {
    const fn seconds(self) -> f64 {
        match self {
            Self::Shell { seconds, .. }
            | Self::Planes { seconds, .. }
            | Self::Sweep { seconds, .. } => seconds,
            Self::Torpedo { seconds, .. } => seconds / attacks::TORPEDO_RUN as f64,
            Self::Echo(_) => 1.1,
            Self::Splash(_) => 0.95,
            Self::Explosion(_) => 1.5,
            Self::Sinking(_) => 2.4,
            Self::Settling(_) => 0.55,
            Self::Ending => 3.2,
        }
    }
}

#[derive(Default)]
pub struct Effects {
    /// Each with whose waters it is in, and when it began.
    running: Vec<(Effect, Seat, f64)>,
    now: f64,
    /// The time on the sea's own clock.
    pub swell: f32,
}

impl Effects {
    pub fn advance(&mut self, now: f64) {
        self.now = now;
        self.running.retain(|(effect, _, began)| now < began + effect.seconds());
    }

    pub fn start(&mut self, effect: Effect, waters: Seat) {
        self.running.push((effect, waters, self.now));
    }

    pub fn clear(&mut self) {
        self.running.clear();
    }

    /// For when their results are shown early.
    pub fn drop_shells(&mut self) {
        self.running.retain(|(effect, ..)| {
            !matches!(
                effect,
                Effect::Shell { .. }
                    | Effect::Planes { .. }
                    | Effect::Torpedo { .. }
                    | Effect::Sweep { .. }
            )
        });
    }

    pub const fn are_running(&self) -> bool {
        !self.running.is_empty()
    }

    /// Each effect, with how far along it is, from 0 to 1.
    fn each(&self) -> impl Iterator<Item = (Effect, Seat, f32)> {
        let aged = |&(effect, waters, began): &(Effect, Seat, f64)| {
            (effect, waters, ((self.now - began) / effect.seconds()).clamp(0.0, 1.0) as f32)
        };
        self.running.iter().map(aged)
    }

    fn progress(&self, effect: Effect, waters: Seat) -> Option<f32> {
        self.each().filter(|it| (it.0, it.1) == (effect, waters)).last().map(|it| it.2)
    }

    pub fn sinking(&self, waters: Seat, ship: Ship) -> Option<f32> {
        self.progress(Effect::Sinking(ship), waters)
    }

    /// How far a ship that was just dropped is above its resting place: it bobs down to 0.
    pub fn lift(&self, waters: Seat, ship: Ship) -> f32 {
        let bob = |age: f32| (1.0 - age).powi(3) * (2.5 * PI * age).cos();
        self.progress(Effect::Settling(ship), waters).map_or(0.0, bob)
    }

    /// How far along the result card's entrance is.
    pub fn celebration(&self) -> Option<f32> {
        self.each().find(|it| it.0 == Effect::Ending).map(|it| it.2)
    }

    /// How far a grid is thrown by a hit, in cells.
    pub fn jolt(&self, waters: Seat) -> Vec2 {
        let hits = self.each().filter(|it| matches!(it.0, Effect::Explosion(_)) && it.1 == waters);
        let shake = |age: f32| {
            (1.0 - 5.0 * age).max(0.0) * 0.12 * vec2((90.0 * age).sin(), 0.6 * (70.0 * age).cos())
        };
        hits.last().map_or(Vec2::ZERO, |it| shake(it.2))
    }

    pub fn paint(&self, painter: &Painter, grids: BySeat<Grid>, is_one_sided: bool) {
        for (effect, waters, age) in self.each() {
            let grid = grids[waters];
            // A hunter has no grid, and fires from below the other's.
            let below = grid.shifted(vec2(-0.3, 0.65) * grid.rect.width());
            let home = if is_one_sided { below } else { grids[waters.other()] };
            match effect {
                Effect::Shell { cell, .. } => {
                    particles::shell(painter, home.rect.center(), grid.centre(cell), grid.unit, age)
                }
                Effect::Planes { cell, .. } => {
                    let heading = (grid.rect.center() - home.rect.center()).normalized();
                    attacks::planes(painter, grid, cell, heading, age)
                }
                Effect::Torpedo { from, heading, to, .. } => {
                    attacks::torpedo(painter, grid, (from, heading), to, age)
                }
                Effect::Sweep { cell, .. } => attacks::sweep(painter, grid, cell, age),
                Effect::Echo(cell) => attacks::echo(painter, grid, cell, age),
                Effect::Splash(cell) => {
                    particles::splash(painter, grid.centre(cell), grid.unit, cell.index(), age)
                }
                Effect::Explosion(cell) => {
                    particles::explosion(painter, grid.centre(cell), grid.unit, cell.index(), age);
                    damage::debris(painter, grid.centre(cell), grid.unit, cell.index(), age);
                }
                Effect::Sinking(ship) => damage::blasts(painter, grid, ship, age),
                Effect::Settling(ship) => {
                    let painter = &painter.with_clip_rect(grid.rect);
                    particles::ripple(painter, grid.ship_rect(ship), grid.unit, age)
                }
                Effect::Ending => {}
            }
        }
    }
}
