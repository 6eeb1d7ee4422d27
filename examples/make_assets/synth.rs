//! Signal building blocks. Times are in seconds and frequencies in hertz.

use std::f64::consts::{PI, TAU};

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

pub const SAMPLE_RATE: u32 = 32_000;
const RATE: f64 = SAMPLE_RATE as f64;

fn sample_count(seconds: f64) -> usize {
    (seconds * RATE).round() as usize
}

/// A level that rises over `attack`, then falls by a factor of e every `decay`.
pub fn strike(attack: f64, decay: f64) -> impl Fn(f64) -> f64 {
    move |time| ease(time / attack) * (-(time - attack).max(0.0) / decay).exp()
}

/// A level that rises over `attack`, holds, and falls over `release` to nothing at `end`.
pub fn hold(attack: f64, release: f64, end: f64) -> impl Fn(f64) -> f64 {
    move |time| ease(time / attack) * ease((end - time) / release)
}

/// A value that starts at `from` and settles towards `to`.
pub fn glide(from: f64, to: f64, time_constant: f64) -> impl Fn(f64) -> f64 {
    move |time| to + (from - to) * (-time / time_constant).exp()
}

fn ease(progress: f64) -> f64 {
    0.5 - 0.5 * (PI * progress.clamp(0.0, 1.0)).cos()
}

#[derive(Clone, Copy)]
enum Pass {
    Low,
    Band,
    High,
}

#[derive(Clone)]
pub struct Signal(Vec<f64>);

impl Signal {
    pub fn silence(seconds: f64) -> Self {
        Self(vec![0.0; sample_count(seconds)])
    }

    pub fn from_fn(seconds: f64, mut sample_at: impl FnMut(f64) -> f64) -> Self {
        let times = (0..sample_count(seconds)).map(|index| index as f64 / RATE);
        Self(times.map(&mut sample_at).collect())
    }

    pub fn noise(seconds: f64, rng: &mut ChaCha8Rng) -> Self {
        Self::from_fn(seconds, |_| rng.random_range(-1.0..1.0))
    }

    /// An oscillator whose `waveform` is given the phase in radians and the time.
    pub fn tone(
        seconds: f64,
        mut pitch: impl FnMut(f64) -> f64,
        waveform: impl Fn(f64, f64) -> f64,
    ) -> Self {
        let mut phase = 0.0;
        Self::from_fn(seconds, |time| {
            phase += TAU * pitch(time) / RATE;
            waveform(phase, time)
        })
    }

    pub fn sine(seconds: f64, pitch: impl FnMut(f64) -> f64) -> Self {
        Self::tone(seconds, pitch, |phase, _| phase.sin())
    }

    pub fn samples(&self) -> &[f64] {
        &self.0
    }

    pub fn seconds(&self) -> f64 {
        self.0.len() as f64 / RATE
    }

    pub fn peak(&self) -> f64 {
        self.0.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// The RMS level of the loudest stretch that lasts `seconds`.
    pub fn loudest_rms(&self, seconds: f64) -> f64 {
        let length = sample_count(seconds).min(self.0.len());
        let windows = self.0.windows(length).step_by(sample_count(0.005));
        let energies = windows.map(|window| window.iter().map(|sample| sample * sample).sum());
        (energies.fold(0.0, f64::max) / length as f64).sqrt()
    }

    /// Mixes in `layer` from `start` on, scaled so that its peak is `level`.
    pub fn with(mut self, start: f64, level: f64, layer: Self) -> Self {
        // A layer that stopped dead would click.
        let end = layer.seconds();
        let layer = layer.shaped(|time| ease((end - time) / 0.01));
        let gain = level / layer.peak().max(f64::EPSILON);
        for (sample, added) in self.0.iter_mut().skip(sample_count(start)).zip(layer.0) {
            *sample += gain * added;
        }
        self
    }

    /// Replaces each sample by `change(sample, time)`.
    fn map(mut self, mut change: impl FnMut(f64, f64) -> f64) -> Self {
        for (index, sample) in self.0.iter_mut().enumerate() {
            *sample = change(*sample, index as f64 / RATE);
        }
        self
    }

    pub fn shaped(self, envelope: impl Fn(f64) -> f64) -> Self {
        self.map(|sample, time| sample * envelope(time))
    }

    pub fn scaled(self, gain: f64) -> Self {
        self.map(|sample, _| sample * gain)
    }

    /// Rounds off the peaks, which adds the grit of something very loud.
    pub fn saturated(self, drive: f64) -> Self {
        let gain = drive / self.peak();
        self.map(|sample, _| (sample * gain).tanh())
    }

    /// Makes the level flutter at random, at up to about `rate`.
    pub fn turbulent(self, rate: f64, depth: f64, rng: &mut ChaCha8Rng) -> Self {
        let flutter = Self::noise(self.seconds(), rng).low_pass(|_| rate);
        let gain = depth / flutter.peak();
        let pairs = self.0.iter().zip(flutter.0);
        Self(pairs.map(|(sample, swing)| sample * (gain * swing).exp()).collect())
    }

    pub fn low_pass(self, cutoff: impl Fn(f64) -> f64) -> Self {
        self.filtered(Pass::Low, cutoff, 0.7)
    }

    pub fn band_pass(self, centre: impl Fn(f64) -> f64, resonance: f64) -> Self {
        self.filtered(Pass::Band, centre, resonance)
    }

    pub fn high_pass(self, cutoff: f64) -> Self {
        self.filtered(Pass::High, |_| cutoff, 0.7)
    }

    /// A state-variable filter, which stays stable while its frequency sweeps.
    fn filtered(self, pass: Pass, frequency: impl Fn(f64) -> f64, resonance: f64) -> Self {
        let (mut band_state, mut low_state) = (0.0, 0.0);
        self.map(|sample, time| {
            let step = (PI * frequency(time) / RATE).tan();
            let feedback = 1.0 / resonance + step;
            let high = (sample - feedback * band_state - low_state) / (1.0 + step * feedback);
            let band = step * high + band_state;
            let low = step * band + low_state;
            band_state = band + step * high;
            low_state = low + step * band;
            match pass {
                Pass::Low => low,
                Pass::Band => band,
                Pass::High => high,
            }
        })
    }

    /// Adds a tail of scattered, dull echoes that fades by 60 dB in `decay`.
    pub fn reverberant(self, decay: f64, level: f64, rng: &mut ChaCha8Rng) -> Self {
        const ECHOES: usize = 900;
        let mut tail = Self::silence(self.seconds());
        for _ in 0..ECHOES {
            let delay = rng.random_range(0.015..decay);
            let gain = rng.random_range(-1.0..1.0) * 0.001_f64.powf(delay / decay);
            let delayed = tail.0.iter_mut().skip(sample_count(delay));
            for (echo, sample) in delayed.zip(&self.0) {
                *echo += gain * sample;
            }
        }
        let level = level * self.peak();
        self.with(0.0, level, tail.low_pass(|_| 3200.0))
    }
}
