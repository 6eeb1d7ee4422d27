//! The sky, the water and the wakes.

use super::camera::{HORIZON, water_at};
use super::colour::{Colour, bell, ease, fade, gradient, rgb};
use super::hulls::{Hulls, Ship};
use super::noise::{noise, rough};

const SUN: [f32; 2] = [872.0, 252.0];

/// By height above the horizon: near the sun, and far from it.
const WARM_SKY: [(f32, Colour); 6] = [
    (0.0, rgb(255, 190, 88)),
    (34.0, rgb(253, 150, 78)),
    (84.0, rgb(206, 104, 94)),
    (150.0, rgb(88, 72, 108)),
    (240.0, rgb(24, 48, 82)),
    (420.0, rgb(14, 44, 72)),
];
const COOL_SKY: [(f32, Colour); 6] = [
    (0.0, rgb(132, 84, 92)),
    (34.0, rgb(78, 66, 96)),
    (90.0, rgb(32, 48, 80)),
    (170.0, rgb(16, 32, 56)),
    (260.0, rgb(11, 24, 42)),
    (420.0, rgb(10, 30, 50)),
];

pub fn colour_at(x: f32, y: f32, hulls: &Hulls) -> Colour {
    if y <= HORIZON { sky(x, y) } else { water(x, y, hulls) }
}

fn clear_sky(x: f32, height: f32) -> Colour {
    gradient(&COOL_SKY, height).toward(gradient(&WARM_SKY, height), bell(x - SUN[0], 470.0))
}

fn sky(x: f32, y: f32) -> Colour {
    let (height, from_sun) = (HORIZON - y, (x - SUN[0]).hypot(y - SUN[1]));
    let sunlit = clear_sky(x, height)
        .toward(rgb(255, 206, 120), 0.75 * fade(from_sun, 85.0))
        .toward(rgb(255, 243, 200), ease(48.5, 47.0, from_sun));

    // A cloud is lit where it thins toward the sun, which is below it.
    let cloud = |shift: f32| rough(x / 230.0 + 3.0, 10.35 * (height + 50.0).ln() + shift, 6);
    let (density, glow) = (cloud(0.0), bell(x - SUN[0], 440.0));
    let shaded = rgb(22, 34, 58).toward(rgb(112, 72, 98), glow * ease(260.0, 40.0, height));
    let lit = rgb(70, 62, 92).toward(rgb(255, 170, 104), glow * ease(330.0, 60.0, height));
    let cover = 0.85
        * ease(0.52, 0.68, density)
        * ease(8.0, 50.0, height)
        * (0.35 + 0.65 * ease(300.0, 700.0, x));
    let clouded =
        sunlit.toward(shaded.toward(lit, ease(-0.01, 0.07, density - cloud(-0.16))), cover);

    let hills = f32::max(
        44.0 * ease(420.0, 60.0, x) * rough(x / 70.0, 3.0, 5),
        38.0 * ease(1010.0, 1200.0, x) * rough(x / 60.0, 9.0, 5),
    );
    clouded.toward(rgb(26, 34, 58), 0.72 * ease(0.0, 0.4, hills - height))
}

fn water(x: f32, y: f32, hulls: &Hulls) -> Colour {
    let (depth, [across, away]) = (y - HORIZON, water_at([x, y]));
    let swell = |across: f32, away: f32| rough(across / 120.0 + away / 500.0, away / 62.0, 4);
    let [tilt, pitch] = [swell(across + 3.0, away), swell(across, away + 3.0)]
        .map(|next| 20.0 * (next - swell(across, away)));
    // Far off, waves are finer than a pixel, and plain streaks stand in for them.
    let (near, streaks) = (ease(0.0, 50.0, depth), noise(x / (9.0 + depth / 2.0), 0.9 * y) - 0.5);
    let slope = near * pitch + 1.2 * (1.0 - near) * streaks;

    let deep = rgb(22, 78, 116).toward(
        rgb(9, 34, 58),
        0.75 * ease(40.0, 460.0, depth) + 0.4 * ease(600.0, 0.0, x) + 0.35 * slope,
    );
    let sun_path = bell(x - SUN[0] + 90.0 * tilt, 44.0 + depth / 2.0);
    let wakes = hulls.ships.iter().map(|ship| wake(ship, [across, away]));
    let (churn, foam) =
        wakes.fold((0.0_f32, 0.0_f32), |most, it| (most.0.max(it.0), most.1.max(it.1)));
    deep.toward(
        clear_sky(x, 0.8 * depth + 22.0 + 190.0 * slope),
        0.86 * fade(depth, 120.0) + 0.1 - 0.3 * slope,
    )
    .toward(rgb(255, 160, 76), 0.8 * sun_path * ease(0.25, -0.55, slope + depth / 1100.0))
    .toward(rgb(255, 232, 170), 0.95 * sun_path.powi(2) * ease(-0.1, -0.45, slope + depth / 700.0))
    .toward(rgb(7, 18, 32), 0.72 * hulls.reflection_at([x + 13.0 * tilt + 7.0 * pitch, y]))
    .toward(rgb(52, 136, 160), 0.42 * churn)
    .toward(rgb(196, 220, 238).toward(rgb(255, 220, 180), sun_path), 0.9 * foam)
    .toward(clear_sky(x, 4.0), 0.55 * fade(depth, 7.0))
    // The foot of the picture is the window's own colour.
    .toward(rgb(10, 20, 32), ease(590.0, 770.0, y))
}

/// How much the water is churned up, and how white it is.
fn wake(ship: &Ship, water: [f32; 2]) -> (f32, f32) {
    let [along, side] = ship.aboard(water);
    let (astern, out) = (0.97 * ship.beams.len() as f32 - along, side.abs());
    if !(-26.0..3000.0).contains(&astern) || out > 900.0 {
        return (0.0, 0.0);
    }
    let run = astern.max(0.0);
    let arm = 14.0 + 3.2 * run.sqrt() + 0.15 * run;
    let off_arm = out - arm + 20.0 * (noise(along / 60.0, 3.0) - 0.5);
    let mut churn =
        1.05 * bell(off_arm, 9.0 + 0.028 * run) * fade(run, 800.0) * ease(-26.0, 0.0, astern);
    if along > 0.0 {
        let beam = 0.86 * ship.beams.get(along as usize).unwrap_or(&0.0);
        let wash = 0.95 * fade((out - beam).max(0.0), 17.0) * ease(-20.0, 6.0, astern);
        churn = churn.max(wash).max(0.26 * ease(arm + 8.0, arm - 8.0, out));
    }
    let screws = 0.82 * bell((out / (52.0 - 0.05 * along)).powi(2), 1.0) * fade(-along, 1300.0);
    churn = churn.max(if along < 40.0 { screws } else { 0.0 });
    (
        churn,
        ease(0.0, 0.42, churn + 0.2 - 1.25 * rough(along / 34.0, side / 11.0, 6))
            * ease(0.05, 0.3, churn),
    )
}
