//! Colours, and the curves that blend them.

/// Red, green and blue, from 0 to 255.
#[derive(Clone, Copy, Default)]
pub struct Colour(pub [f32; 3]);

pub const fn rgb(red: u8, green: u8, blue: u8) -> Colour {
    Colour([red as f32, green as f32, blue as f32])
}

impl Colour {
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|part| {
            self.0[part] + (other.0[part] - self.0[part]) * share.clamp(0.0, 1.0)
        }))
    }

    pub fn pixel(self) -> image::Rgb<u8> {
        image::Rgb(self.0.map(|part| part.round() as u8))
    }
}

pub fn gradient(stops: &[(f32, Colour)], at: f32) -> Colour {
    let blend = |colour: Colour, pair: &[(f32, Colour)]| {
        colour.toward(pair[1].1, (at - pair[0].0) / (pair[1].0 - pair[0].0))
    };
    stops.windows(2).fold(stops[0].1, blend)
}

/// Eases from 0 at `from` to 1 at `to`.
pub fn ease(from: f32, to: f32, at: f32) -> f32 {
    let share = ((at - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// 1 at no distance, and falling away to both sides.
pub fn bell(distance: f32, width: f32) -> f32 {
    (-(distance / width).powi(2)).exp()
}

/// 1 at no distance, and falling away with a long tail.
pub fn fade(distance: f32, length: f32) -> f32 {
    (-distance / length).exp()
}
