//! Arranges the voices into the game's sounds, levels them and writes them.

use std::f64::consts::PI;
use std::fs;
use std::num::NonZero;
use std::path::Path;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use vorbis_rs::VorbisBitrateManagementStrategy::QualityVbr;
use vorbis_rs::VorbisEncoderBuilder;

use crate::Result;
use crate::synth::{SAMPLE_RATE, Signal, glide, hold, strike};
use crate::voices::{bell, blast, brass, bubbles, clang, debris, groan, knock, rumble, wash};
use crate::weapon_sounds::{barrage, broadside, clear, contact, planes, sonar, torpedo};

type Recipe = fn(&mut ChaCha8Rng) -> Signal;

/// Each sound's name, recipe and loudness (see `levelled`).
const SOUNDS: [(&str, Recipe, f64); 15] = [
    ("fire", fire, 0.105),
    ("splash", splash, 0.09),
    ("explosion", explosion, 0.12),
    ("sinking", sinking, 0.12),
    ("place", place, 0.045),
    ("refusal", refusal, 0.04),
    ("victory", victory, 0.11),
    ("defeat", defeat, 0.095),
    ("planes", planes, 0.085),
    ("torpedo", torpedo, 0.075),
    ("barrage", barrage, 0.12),
    ("broadside", broadside, 0.115),
    ("sonar", sonar, 0.06),
    ("contact", contact, 0.07),
    ("clear", clear, 0.045),
];

/// Under half of full scale, so that two sounds can overlap without clipping.
const PEAK_LIMIT: f64 = 0.49;

pub fn write_all(output: &Path) -> Result<()> {
    fs::create_dir_all(output)?;
    for (seed, (name, recipe, loudness)) in (1..).zip(SOUNDS) {
        let sound = levelled(recipe(&mut ChaCha8Rng::seed_from_u64(seed)), loudness);
        fs::write(output.join(format!("{name}.ogg")), ogg_vorbis(&sound)?)?;
    }
    let sea = sea(&mut ChaCha8Rng::seed_from_u64(0));
    Ok(fs::write(output.join("sea.ogg"), ogg_vorbis(&sea)?)?)
}

/// A loop of three unlike waves over a steady wash. Its end is folded over its start.
fn sea(rng: &mut ChaCha8Rng) -> Signal {
    const LOOP: f64 = 14.0;
    const OVERLAP: f64 = 1.5;
    const LOUDNESS: f64 = 0.09;
    let length = LOOP + OVERLAP;
    let mut sea = Signal::noise(length, rng).low_pass(|_| 420.0).turbulent(0.7, 0.3, rng);
    for (start, seconds, level) in [(0.8, 5.6, 0.8), (5.4, 4.4, 0.5), (8.9, 5.6, 0.7)] {
        let swell = move |time: f64| (PI * (time / seconds).powf(0.7)).sin().powi(2);
        let wave = Signal::noise(seconds, rng).low_pass(|time| 500.0 + 1100.0 * swell(time));
        let foam = Signal::noise(seconds, rng).band_pass(|_| 3400.0, 0.6).turbulent(9.0, 0.4, rng);
        sea = sea.with(start, level, wave.shaped(swell)).with(
            start + 0.8,
            0.13 * level,
            foam.shaped(swell),
        );
    }
    let sea = sea.high_pass(90.0);
    let at = |time: f64| sea.samples()[(time * f64::from(SAMPLE_RATE)).round() as usize];
    let looped = Signal::from_fn(LOOP, |time| {
        if time >= OVERLAP - 0.001 {
            return at(time);
        }
        let (rising, falling) = (PI / 2.0 * time / OVERLAP).sin_cos();
        rising * at(time) + falling * at(time + LOOP)
    });
    let gain = LOUDNESS / looped.loudest_rms(0.5);
    looped.scaled(gain)
}

/// Removes any offset, fades both ends, and brings the loudest fifth of a second
/// to the RMS level `loudness`, leaving out bass that small speakers cannot play.
fn levelled(sound: Signal, loudness: f64) -> Signal {
    let end = sound.seconds();
    let sound = sound.high_pass(40.0).shaped(hold(0.001, end * 0.2, end));
    let audible = sound.clone().high_pass(200.0).loudest_rms(0.2);
    let gain = (loudness / audible).min(PEAK_LIMIT / sound.peak());
    sound.scaled(gain)
}

fn ogg_vorbis(sound: &Signal) -> Result<Vec<u8>> {
    // Fixed, so that every run writes the same bytes.
    const STREAM_SERIAL: i32 = 1;
    let (rate, mono) = (SAMPLE_RATE.try_into()?, NonZero::<u8>::MIN);
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, mono, Vec::new(), STREAM_SERIAL)
        .bitrate_management_strategy(QualityVbr { target_quality: 0.6 })
        .build()?;
    let samples: Vec<f32> = sound.samples().iter().map(|&sample| sample as f32).collect();
    for block in samples.chunks(1024) {
        encoder.encode_audio_block([block])?;
    }
    Ok(encoder.finish()?)
}

fn fire(rng: &mut ChaCha8Rng) -> Signal {
    let report = blast(0.7, 0.075, rng);
    let echo = report.clone().low_pass(|_| 800.0);
    let departing_shell =
        Signal::noise(0.6, rng).band_pass(glide(2600.0, 900.0, 0.3), 9.0).shaped(strike(0.1, 0.18));
    Signal::silence(0.7)
        .with(0.0, 1.0, report)
        .with(0.01, 0.14, clang(310.0, 0.08))
        .with(0.17, 0.18, echo)
        .with(0.04, 0.2, rumble(0.66, 0.22, rng))
        .with(0.06, 0.08, departing_shell)
        .reverberant(0.9, 0.22, rng)
}

fn splash(rng: &mut ChaCha8Rng) -> Signal {
    let slap = wash(0.2, glide(2400.0, 900.0, 0.03), rng).shaped(strike(0.002, 0.03));
    let cavity = Signal::sine(0.3, glide(140.0, 380.0, 0.09)).shaped(strike(0.008, 0.05));
    let plume = wash(0.8, glide(600.0, 2200.0, 0.12), rng).shaped(strike(0.05, 0.15));
    let spray = wash(0.75, glide(5200.0, 3000.0, 0.3), rng).shaped(strike(0.16, 0.2));
    let falling_water = wash(0.6, glide(1500.0, 800.0, 0.2), rng).shaped(strike(0.1, 0.15));
    Signal::silence(0.9)
        .with(0.0, 0.9, slap)
        .with(0.015, 0.45, cavity)
        .with(0.02, 1.0, plume)
        .with(0.05, 0.4, spray)
        .with(0.28, 0.35, falling_water)
        .with(0.08, 0.5, bubbles(0.8, 34, 320.0..1100.0, rng))
        .with(0.2, 0.3, bubbles(0.7, 130, 1200.0..4200.0, rng))
        .reverberant(0.5, 0.14, rng)
        .saturated(1.2)
}

fn explosion(rng: &mut ChaCha8Rng) -> Signal {
    Signal::silence(1.2)
        .with(0.0, 0.8, blast(0.3, 0.035, rng))
        .with(0.0, 0.4, clang(420.0, 0.11))
        .with(0.055, 1.0, blast(1.14, 0.19, rng))
        .with(0.1, 0.35, rumble(1.1, 0.4, rng))
        .with(0.22, 0.32, debris(0.95, 55, rng))
        .reverberant(1.1, 0.2, rng)
        .saturated(1.1)
}

fn sinking(rng: &mut ChaCha8Rng) -> Signal {
    let flood = wash(1.4, glide(1400.0, 350.0, 0.6), rng).shaped(hold(0.4, 0.9, 1.4));
    Signal::silence(2.2)
        .with(0.0, 1.0, explosion(rng))
        .with(0.27, 0.6, blast(1.0, 0.15, rng).low_pass(|_| 1500.0))
        .with(0.45, 0.6, groan(1.2, 105.0, 52.0, rng))
        .with(1.05, 0.4, groan(0.95, 62.0, 27.0, rng))
        .with(0.95, 0.18, clang(170.0, 0.18))
        .with(0.8, 0.25, flood)
        .with(1.15, 0.4, bubbles(1.05, 60, 190.0..850.0, rng))
        .reverberant(1.2, 0.16, rng)
}

fn place(rng: &mut ChaCha8Rng) -> Signal {
    let weight = Signal::sine(0.3, glide(170.0, 85.0, 0.04)).shaped(strike(0.006, 0.05));
    let slosh = wash(0.28, glide(550.0, 1500.0, 0.1), rng).shaped(strike(0.05, 0.07));
    Signal::silence(0.32)
        .with(0.0, 0.7, weight)
        .with(0.0, 0.7, clang(215.0, 0.05).shaped(hold(0.006, 0.1, 0.3)))
        .with(0.015, 0.6, slosh)
        .with(0.08, 0.2, bubbles(0.22, 8, 450.0..1300.0, rng))
        .reverberant(0.25, 0.12, rng)
}

fn refusal(rng: &mut ChaCha8Rng) -> Signal {
    Signal::silence(0.25)
        .with(0.0, 1.0, knock(255.0, rng))
        .with(0.105, 0.9, knock(208.0, rng))
        .reverberant(0.15, 0.1, rng)
}

/// The frequency of a MIDI note number; 60 is middle C.
fn note(number: u8) -> f64 {
    440.0 * ((f64::from(number) - 69.0) / 12.0).exp2()
}

fn victory(rng: &mut ChaCha8Rng) -> Signal {
    // A bugle call rising to a chord of B flat major: (start, length, level, notes).
    let score: [(f64, f64, f64, &[u8]); 6] = [
        (0.0, 0.13, 0.7, &[65, 53]),
        (0.14, 0.13, 0.75, &[70, 58]),
        (0.28, 0.13, 0.8, &[74, 65]),
        (0.42, 0.29, 0.9, &[77, 69, 53]),
        (0.72, 0.13, 0.8, &[74, 65, 53]),
        (0.86, 1.0, 0.9, &[77, 74, 70, 58, 46]),
    ];
    let mut fanfare = Signal::silence(2.5);
    for (start, length, level, chord) in score {
        for (part, &number) in chord.iter().enumerate() {
            let balance = if part == 0 { 1.0 } else { 0.55 };
            let pitch = note(number);
            let played = brass(length, |_| pitch, 900.0 + 2.4 * pitch, rng);
            fanfare = fanfare.with(start, level * balance, played);
        }
    }
    let cymbal = wash(1.5, |_| 6000.0, rng).shaped(strike(0.01, 0.3));
    fanfare
        .with(0.86, 0.5, clang(note(41), 0.2))
        .with(0.86, 0.22, cymbal)
        .with(1.5, 1.4, bell(note(82)))
        .with(1.74, 1.5, bell(note(82)))
        .reverberant(1.3, 0.28, rng)
}

fn defeat(rng: &mut ChaCha8Rng) -> Signal {
    // Horns stepping down to G minor: (start, length, fall in pitch, notes).
    let score: [(f64, f64, f64, &[u8]); 3] =
        [(0.0, 0.5, 0.0, &[62, 50]), (0.46, 0.5, 0.0, &[58, 51]), (0.92, 1.4, 0.09, &[55, 50, 43])];
    let mut lament = Signal::silence(2.5);
    for (start, length, fall, chord) in score {
        for (part, &number) in chord.iter().enumerate() {
            let balance = if part == 0 { 1.0 } else { 0.55 };
            let pitch = |time: f64| note(number) * (1.0 - fall * (time / length).powi(3));
            lament = lament.with(start, balance, brass(length, pitch, 850.0, rng));
        }
    }
    lament
        .with(0.92, 0.4, clang(note(43), 0.25))
        .with(0.92, 0.2, rumble(1.5, 0.6, rng))
        .reverberant(1.6, 0.32, rng)
}
