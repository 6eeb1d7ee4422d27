//! The things that make noise: blasts, water, metal and brass.

use std::f64::consts::TAU;
use std::ops::Range;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::synth::{Signal, glide, hold, strike};

/// A detonation: a crack, a thump, and a roar that fades over `decay` as it darkens.
pub fn blast(seconds: f64, decay: f64, rng: &mut ChaCha8Rng) -> Signal {
    let crack = Signal::noise(0.15, rng)
        .band_pass(glide(3400.0, 1300.0, 0.02), 0.6)
        .shaped(strike(0.001, 0.016));
    let thump = Signal::sine(seconds, glide(190.0, 52.0, 0.04)).shaped(strike(0.003, decay * 0.6));
    let roar = Signal::noise(seconds, rng)
        .low_pass(glide(3000.0, 420.0, decay * 0.6))
        .turbulent(45.0, 0.9, rng)
        .shaped(strike(0.004, decay));
    // Small speakers play this band in place of the thump.
    let body = Signal::noise(seconds, rng)
        .band_pass(glide(460.0, 210.0, decay), 1.4)
        .shaped(strike(0.006, decay * 1.2));
    Signal::silence(seconds)
        .with(0.0, 0.9, crack)
        .with(0.002, 0.5, thump)
        .with(0.0, 1.0, roar)
        .with(0.004, 0.85, body)
        .saturated(2.2)
}

/// Low, rolling thunder.
pub fn rumble(seconds: f64, decay: f64, rng: &mut ChaCha8Rng) -> Signal {
    Signal::noise(seconds, rng)
        .low_pass(glide(380.0, 150.0, decay))
        .turbulent(12.0, 0.9, rng)
        .shaped(strike(0.06, decay))
}

/// A struck object, from the (frequency, level, decay) of each way it rings.
fn ringing(seconds: f64, modes: &[(f64, f64, f64)]) -> Signal {
    Signal::from_fn(seconds, |time| {
        let ring = |&(frequency, level, decay): &(f64, f64, f64)| {
            level * (TAU * frequency * time).sin() * strike(0.001, decay)(time)
        };
        modes.iter().map(ring).sum()
    })
}

/// A blow on steel plate, whose overtones are in no musical relation.
pub fn clang(pitch: f64, decay: f64) -> Signal {
    let modes = [1.0, 1.59, 2.14, 2.65, 3.51, 4.23]
        .map(|ratio: f64| (pitch * ratio, 1.0 / ratio, decay / ratio.sqrt()));
    ringing(decay * 6.0, &modes)
}

/// A padded knock on heavy timber.
pub fn knock(pitch: f64, rng: &mut ChaCha8Rng) -> Signal {
    let modes = [
        (pitch, 1.0, 0.022),
        (pitch * 1.72, 0.7, 0.016),
        (pitch * 2.61, 0.4, 0.011),
        (pitch * 4.1, 0.15, 0.006),
    ];
    let contact = Signal::noise(0.06, rng).low_pass(|_| 1100.0).shaped(strike(0.002, 0.009));
    ringing(0.14, &modes).with(0.0, 0.7, contact)
}

/// A ship's bell. The close pairs of modes beat, as in any bell not perfectly round.
pub fn bell(pitch: f64) -> Signal {
    let modes = [
        (0.5, 0.25, 0.7),
        (1.0, 1.0, 0.5),
        (1.004, 0.5, 0.55),
        (1.19, 0.35, 0.3),
        (1.5, 0.25, 0.25),
        (2.0, 0.7, 0.3),
        (2.007, 0.3, 0.3),
        (2.66, 0.4, 0.14),
        (3.01, 0.35, 0.12),
        (4.16, 0.3, 0.07),
        (5.43, 0.2, 0.04),
    ];
    ringing(2.5, &modes.map(|(ratio, level, decay)| (pitch * ratio, level, decay)))
}

/// `count` grains at random times, thinning out and fading towards the end.
fn scatter(
    seconds: f64,
    count: usize,
    rng: &mut ChaCha8Rng,
    grain: impl Fn(&mut ChaCha8Rng) -> Signal,
) -> Signal {
    (0..count).fold(Signal::silence(seconds), |mix, _| {
        let progress = rng.random::<f64>().powf(1.4);
        let level = rng.random_range(0.2..1.0) * (1.0 - 0.85 * progress);
        mix.with(progress * seconds * 0.85, level, grain(rng))
    })
}

/// Each bubble rings briefly, and rises in pitch as it nears the surface.
pub fn bubbles(seconds: f64, count: usize, pitches: Range<f64>, rng: &mut ChaCha8Rng) -> Signal {
    scatter(seconds, count, rng, |rng| {
        let pitch = rng.random_range(pitches.start.ln()..pitches.end.ln()).exp();
        let decay = rng.random_range(5.0..11.0) / pitch;
        let rise = rng.random_range(0.08..0.22) / decay;
        Signal::sine(decay * 6.0 + 0.01, |time| pitch * (1.0 + rise * time))
            .shaped(strike(0.0015, decay))
    })
}

/// Fragments raining on a deck.
pub fn debris(seconds: f64, count: usize, rng: &mut ChaCha8Rng) -> Signal {
    scatter(seconds, count, rng, |rng| {
        let pitch = rng.random_range(600.0..2600.0);
        let rattle =
            Signal::noise(0.08, rng).band_pass(|_| pitch * 1.4, 1.5).shaped(strike(0.001, 0.007));
        Signal::silence(0.1).with(0.0, 1.0, rattle).with(
            0.0,
            rng.random_range(0.0..0.5),
            clang(pitch, 0.014),
        )
    })
}

/// A mass of water on the move, with its hiss centred on `centre`.
pub fn wash(seconds: f64, centre: impl Fn(f64) -> f64, rng: &mut ChaCha8Rng) -> Signal {
    Signal::noise(seconds, rng)
        .band_pass(&centre, 0.9)
        .low_pass(|time| centre(time) * 2.2)
        .turbulent(70.0, 1.1, rng)
}

/// Steel under strain: it sticks and slips `from` to `to` times a second, shaking the hull.
pub fn groan(seconds: f64, from: f64, to: f64, rng: &mut ChaCha8Rng) -> Signal {
    let slip_rate = |time: f64| {
        let wander = 0.05 * (TAU * 2.3 * time).sin() + 0.025 * (TAU * 7.1 * time).sin();
        glide(from, to, seconds * 0.6)(time) * (1.0 + wander + rng.random_range(-0.25..0.25))
    };
    let slips = Signal::tone(seconds, slip_rate, |phase, _| (phase / TAU).fract() - 0.5)
        .turbulent(25.0, 0.8, rng);
    let modes = [(233.0, 0.8), (371.0, 1.0), (547.0, 0.8), (829.0, 0.55), (1310.0, 0.3)];
    modes
        .into_iter()
        .fold(Signal::silence(seconds), |mix, (frequency, level)| {
            let sag = glide(frequency, frequency * 0.8, seconds);
            mix.with(0.0, level, slips.clone().band_pass(sag, 22.0))
        })
        .shaped(hold(seconds * 0.25, seconds * 0.45, seconds))
}

/// Three brass players on one note. `brightness` is roughly where its overtones fade.
pub fn brass(
    seconds: f64,
    pitch: impl Fn(f64) -> f64,
    brightness: f64,
    rng: &mut ChaCha8Rng,
) -> Signal {
    // Low notes take longer to speak.
    let attack = 0.018 + 6.0 / pitch(0.0);
    let envelope = hold(attack, (seconds * 0.4).min(0.5), seconds);
    let pressure = |time| envelope(time) * glide(1.0, 0.78, 0.12)(time);
    let harmonics = (9000.0 / pitch(0.0)).min(48.0) as u32;
    let waveform = |phase: f64, time: f64| {
        // Brass grows brighter, not just louder, the harder it is blown.
        let edge = brightness * (0.2 + pressure(time)) / pitch(time);
        let overtone = |n: f64| (n * phase).sin() * (-(n / edge).powf(1.3)).exp() / n.powf(0.4);
        pressure(time) * (1..=harmonics).map(f64::from).map(overtone).sum::<f64>()
    };
    let breath = Signal::noise(seconds, rng)
        .band_pass(|_| brightness, 1.0)
        .shaped(|time| envelope(time) * glide(1.0, 0.25, 0.04)(time));

    let mut section = Signal::silence(seconds + 0.02).with(0.0, 0.05, breath);
    for (lag, tuning, level) in [(0.0, 1.0, 1.0), (0.008, 1.003, 0.45), (0.015, 0.9975, 0.4)] {
        let vibrato_rate = rng.random_range(4.6..5.8);
        let lip = |time: f64| {
            let vibrato = 0.004 * (time / 0.5).min(1.0) * (TAU * vibrato_rate * time).sin();
            pitch(time) * tuning * (glide(0.965, 1.0, 0.02)(time) + vibrato)
        };
        let player = Signal::tone(seconds, lip, waveform).turbulent(30.0, 0.12, rng);
        section = section.with(lag, level, player);
    }
    section
}
