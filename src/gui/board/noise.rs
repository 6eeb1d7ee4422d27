//! Variety that is the same in every frame.

use egui::lerp;

/// A number from 0 to 1 that looks random, but is the same in every frame.
pub fn jitter(a: usize, b: usize) -> f32 {
    let mut bits =
        (a as u32).wrapping_mul(0x9e37_79b9) ^ (b as u32).wrapping_add(1).wrapping_mul(0x85eb_ca6b);
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth value noise from 0 to 1.
pub fn smooth_noise(x: f32, y: f32) -> f32 {
    let ease = |line: f32| egui::emath::ease_in_ease_out(line.fract());
    let (left, top) = (x as usize, y as usize);
    let across = |row| lerp(jitter(left, row)..=jitter(left + 1, row), ease(x));
    lerp(across(top)..=across(top + 1), ease(y))
}
