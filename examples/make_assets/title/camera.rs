//! From the sea to the picture. The picture is measured in points, 1200 by 820, and the sea in the
//! sprites' pixels: `across` to the right, `away` from the camera, and `up`.

/// Pixels a point, for a picture as wide as a 4K screen.
pub const SCALE: f32 = 3.2;
pub const PIXELS: [u32; 2] = [3840, 2624];
pub const HORIZON: f32 = 282.0;

const MIDDLE: f32 = 600.0;
const FOCAL_LENGTH: f32 = 860.0;
const EYE_HEIGHT: f32 = 300.0;

pub fn project(across: f32, away: f32, up: f32) -> [f32; 2] {
    [MIDDLE + FOCAL_LENGTH * across / away, HORIZON + FOCAL_LENGTH * (EYE_HEIGHT - up) / away]
}

/// The water that a point below the horizon shows.
pub fn water_at([x, y]: [f32; 2]) -> [f32; 2] {
    let away = FOCAL_LENGTH * EYE_HEIGHT / (y - HORIZON);
    [(x - MIDDLE) * away / FOCAL_LENGTH, away]
}
