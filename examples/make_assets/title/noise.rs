//! The shapes of clouds, waves and foam.

use std::sync::LazyLock;

use super::colour::ease;

const SIDE: usize = 256;

/// From a generator that no library can change, so that the picture stays the same.
static LATTICE: LazyLock<Vec<f32>> = LazyLock::new(|| {
    const MODULUS: u64 = (1 << 31) - 1;
    let numbers = std::iter::successors(Some(7), |number| Some(number * 16_807 % MODULUS));
    numbers.skip(1).take(SIDE * SIDE).map(|number| number as f32 / MODULUS as f32).collect()
});

/// Smooth, from 0 to 1, with a bump about every unit.
pub fn noise(x: f32, y: f32) -> f32 {
    let wrapped = |line: f32| (line.floor() as i64).rem_euclid(SIDE as i64) as usize;
    let corner = |right, down| LATTICE[wrapped(x + right) + SIDE * wrapped(y + down)];
    let between = |a: f32, b: f32, line: f32| a + (b - a) * ease(0.0, 1.0, line - line.floor());
    let row = |down| between(corner(0.0, down), corner(1.0, down), x);
    between(row(0.0), row(1.0), y)
}

/// The same with ever finer `layers`, each turned a little.
pub fn rough(mut x: f32, mut y: f32, layers: u8) -> f32 {
    let (mut sum, mut weights, mut weight) = (0.0, 0.0, 1.0);
    for _ in 0..layers {
        (sum, weights) = (sum + weight * noise(x, y), weights + weight);
        (x, y, weight) = (1.9 * x + 0.5 * y + 17.0, 1.9 * y - 0.5 * x + 5.0, 0.52 * weight);
    }
    sum / weights
}
