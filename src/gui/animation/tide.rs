//! The sea's own clock. It stops when nobody is playing, so that the window can rest.

/// Seconds from the last input until the sea is still, and how long it takes to slow down.
const AWAKE: f64 = 15.0;
const SLOWING: f64 = 2.0;
/// A longer gap between two frames was a rest, and must not make the water jump.
const LONGEST_STEP: f64 = 0.1;

#[derive(Default)]
pub struct Tide {
    time: f64,
    last_frame: f64,
    last_input: Option<f64>,
    is_moving: bool,
}

impl Tide {
    pub fn advance(&mut self, now: f64, has_input: bool, may_move: bool) {
        self.last_input.take_if(|_| has_input);
        let speed = ((*self.last_input.get_or_insert(now) + AWAKE - now) / SLOWING).clamp(0.0, 1.0);
        let step = (now - std::mem::replace(&mut self.last_frame, now)).min(LONGEST_STEP);
        self.is_moving = may_move && speed > 0.0;
        if self.is_moving {
            self.time += speed * step;
        }
    }

    /// Seconds of movement. They start again after some hours, while an `f32` is still fine enough.
    pub fn time(&self) -> f32 {
        (self.time % 20_000.0) as f32
    }

    pub const fn is_moving(&self) -> bool {
        self.is_moving
    }
}
