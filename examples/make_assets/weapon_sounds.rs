//! The sounds of the arsenal.

use rand::rngs::ChaCha8Rng;

use crate::synth::{Signal, glide, hold, strike};
use crate::voices::{blast, bubbles, clang, knock, rumble, wash};

pub fn planes(rng: &mut ChaCha8Rng) -> Signal {
    const SECONDS: f64 = 2.0;
    const OVERHEAD: f64 = 0.95;
    let nearness = |time: f64| 1.0 / (1.0 + ((time - OVERHEAD) / 0.38).powi(2));
    // The pitch falls as they pass.
    let doppler = |time: f64| 1.0 - 0.16 * ((time - OVERHEAD) / 0.22).tanh();
    let propeller =
        |phase: f64, _| (1..14).map(|n| (f64::from(n) * phase).sin() / f64::from(n)).sum();
    let mut flight = Signal::silence(SECONDS);
    for pitch in [118.0, 124.5, 131.0] {
        let engine = Signal::tone(SECONDS, |time| pitch * doppler(time), propeller);
        flight = flight.with(0.0, 0.5, engine.turbulent(40.0, 0.3, rng));
    }
    let falling_bombs = Signal::sine(0.55, glide(2300.0, 900.0, 0.5)).shaped(hold(0.2, 0.08, 0.55));
    flight
        .with(0.0, 0.5, wash(SECONDS, |time| 1500.0 * doppler(time), rng))
        .low_pass(|time| 700.0 + 3500.0 * nearness(time))
        .shaped(nearness)
        .with(0.3, 0.1, falling_bombs)
        .reverberant(0.6, 0.12, rng)
}

pub fn torpedo(rng: &mut ChaCha8Rng) -> Signal {
    let air = wash(0.4, glide(3500.0, 900.0, 0.1), rng).shaped(strike(0.01, 0.1));
    let screw = Signal::tone(1.2, glide(260.0, 520.0, 0.5), |phase, time| {
        (phase.sin() + 0.4 * (3.0 * phase).sin()) * (1.0 + 0.6 * (150.0 * time).sin())
    });
    Signal::silence(1.4)
        .with(0.0, 0.9, knock(120.0, rng))
        .with(0.02, 0.9, air)
        .with(0.15, 0.3, screw.shaped(hold(0.25, 0.3, 1.2)))
        .with(0.15, 0.35, wash(1.2, |_| 750.0, rng).shaped(hold(0.2, 0.4, 1.2)))
        .with(0.1, 0.45, bubbles(1.25, 110, 300.0..1500.0, rng))
        .reverberant(0.5, 0.15, rng)
}

/// Guns that fire at these times, each roaring for about `decay`.
fn guns(times: &[f64], decay: f64, rng: &mut ChaCha8Rng) -> Signal {
    let fire = |sound: Signal, &time| {
        sound.with(time, 1.0, blast(0.7, decay, rng)).with(time, 0.12, clang(260.0, 0.07))
    };
    times.iter().fold(Signal::silence(1.3), fire)
}

pub fn barrage(rng: &mut ChaCha8Rng) -> Signal {
    let incoming = Signal::noise(0.9, rng)
        .band_pass(glide(3000.0, 700.0, 0.5), 12.0)
        .shaped(hold(0.35, 0.2, 0.9));
    guns(&[0.0, 0.05, 0.17, 0.23, 0.35, 0.41], 0.12, rng)
        .with(0.05, 0.4, rumble(1.2, 0.45, rng))
        .with(0.3, 0.2, incoming)
        .reverberant(1.2, 0.25, rng)
        .saturated(1.2)
}

pub fn broadside(rng: &mut ChaCha8Rng) -> Signal {
    guns(&[0.0, 0.11, 0.22], 0.06, rng)
        .with(0.05, 0.2, rumble(0.8, 0.22, rng))
        .reverberant(0.8, 0.2, rng)
}

fn ping(pitch: f64, decay: f64) -> Signal {
    Signal::sine(6.0 * decay, |_| pitch).shaped(strike(0.004, decay))
}

pub fn sonar(rng: &mut ChaCha8Rng) -> Signal {
    Signal::silence(1.3)
        .with(0.0, 1.0, ping(1245.0, 0.16))
        .with(0.55, 0.3, ping(1245.0, 0.12))
        .reverberant(1.4, 0.45, rng)
}

pub fn contact(rng: &mut ChaCha8Rng) -> Signal {
    Signal::silence(0.9)
        .with(0.0, 0.9, ping(1480.0, 0.05))
        .with(0.13, 1.0, ping(1865.0, 0.11))
        .reverberant(0.8, 0.3, rng)
}

pub fn clear(rng: &mut ChaCha8Rng) -> Signal {
    let sigh = Signal::sine(0.45, glide(520.0, 370.0, 0.12)).shaped(strike(0.02, 0.1));
    Signal::silence(0.55)
        .with(0.0, 1.0, sigh)
        .with(0.03, 0.3, bubbles(0.45, 14, 300.0..900.0, rng))
        .reverberant(0.5, 0.2, rng)
}
