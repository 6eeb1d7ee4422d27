//! The embedded sounds, and how each playing of one is varied and placed.

use std::io::Cursor;
use std::num::NonZero;
use std::sync::LazyLock;

use rodio::buffer::SamplesBuffer;
use rodio::source::{LimitSettings, Zero};
use rodio::{ChannelCount, Decoder, SampleRate, Source};

const STEREO: ChannelCount = NonZero::new(2).unwrap();
const MIXING_RATE: SampleRate = NonZero::new(48_000).unwrap();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Fire,
    Splash,
    Explosion,
    Sinking,
    Place,
    Refusal,
    Victory,
    Defeat,
    Planes,
    Torpedo,
    Barrage,
    Broadside,
    Sonar,
    /// A sonar has found a ship.
    Contact,
    /// A sonar or a torpedo has found no ship.
    Clear,
}

/// One playing of a sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clip {
    pub sound: Sound,
    /// From -1, all left, to 1, all right.
    pub pan: f32,
    /// From 0 to 1.
    pub volume: f32,
}

/// Plays clips: a sound device, or a list in a test.
pub trait Speaker {
    fn play(&mut self, clip: Clip);

    /// Some devices take so long to wake that the start of a sound is lost. Call it every frame.
    fn stay_ready(&mut self, _is_wanted: bool) {}

    /// Fades the sound of the sea to `volume`, from 0 to 1. Call it every frame.
    fn set_sea(&mut self, _volume: f32) {}
}

/// The desktop makes its window's state on another thread. A page's audio cannot leave its own.
#[cfg(not(target_arch = "wasm32"))]
pub type AnySpeaker = Box<dyn Speaker + Send>;
#[cfg(target_arch = "wasm32")]
pub type AnySpeaker = Box<dyn Speaker>;

impl Sound {
    /// Decoded once: that takes milliseconds, and a browser does it within a frame.
    fn mono(self) -> Option<SamplesBuffer> {
        macro_rules! decoded {
            ($name:literal) => {{
                const OGG: &[u8] = include_bytes!(concat!("../../assets/sounds/", $name, ".ogg"));
                static SAMPLES: LazyLock<Option<SamplesBuffer>> = LazyLock::new(|| decode(OGG));
                SAMPLES.clone()
            }};
        }
        match self {
            Self::Fire => decoded!("fire"),
            Self::Splash => decoded!("splash"),
            Self::Explosion => decoded!("explosion"),
            Self::Sinking => decoded!("sinking"),
            Self::Place => decoded!("place"),
            Self::Refusal => decoded!("refusal"),
            Self::Victory => decoded!("victory"),
            Self::Defeat => decoded!("defeat"),
            Self::Planes => decoded!("planes"),
            Self::Torpedo => decoded!("torpedo"),
            Self::Barrage => decoded!("barrage"),
            Self::Broadside => decoded!("broadside"),
            Self::Sonar => decoded!("sonar"),
            Self::Contact => decoded!("contact"),
            Self::Clear => decoded!("clear"),
        }
    }
}

/// The sea's sound ends as it begins, so that it can be looped.
pub fn sea_sound() -> Option<SamplesBuffer> {
    decode(include_bytes!("../../assets/sounds/sea.ogg"))
}

fn decode(ogg: &'static [u8]) -> Option<SamplesBuffer> {
    Some(Decoder::new_vorbis(Cursor::new(ogg)).ok()?.record())
}

impl Clip {
    /// A little higher or lower each time, so that fifty shots do not sound like one. Tunes
    /// keep their pitch.
    pub fn samples(self) -> Option<SamplesBuffer> {
        let is_tune =
            matches!(self.sound, Sound::Victory | Sound::Defeat | Sound::Sonar | Sound::Contact);
        let pitch = if is_tune { 1.0 } else { rand::random_range(0.93..1.07) };
        let mono = self.sound.mono()?;
        let rate = NonZero::new((mono.sample_rate().get() as f32 * pitch) as u32)?;
        // Equal power across the pan. The ear hears the square of the volume as even steps.
        let gains =
            [1.0 - self.pan, 1.0 + self.pan].map(|side| 1.4 * side.sqrt() * self.volume.powi(2));
        let stereo: Vec<f32> = mono.flat_map(|sample| gains.map(|gain| gain * sample)).collect();
        Some(SamplesBuffer::new(STEREO, rate, stereo))
    }
}

/// Where clips go in, and the endless stream that comes out, held below full scale.
pub fn mixing_desk() -> (rodio::mixer::Mixer, impl Source + Send + 'static) {
    let (input, mixed) = rodio::mixer::mixer(STEREO, MIXING_RATE);
    // An empty mixer would end.
    input.add(Zero::new(STEREO, MIXING_RATE));
    let limits =
        LimitSettings::default().with_threshold(-2.0).with_attack(std::time::Duration::ZERO);
    (input, mixed.limit(limits))
}

#[cfg(test)]
mod tests {
    use super::Sound::*;
    use super::*;

    const ALL: [Sound; 15] = [
        Fire, Splash, Explosion, Sinking, Place, Refusal, Victory, Defeat, Planes, Torpedo,
        Barrage, Broadside, Sonar, Contact, Clear,
    ];

    fn peak(samples: impl Iterator<Item = f32>) -> f32 {
        samples.fold(0.0, |peak, sample| peak.max(sample.abs()))
    }

    #[test]
    fn every_sound_is_audible_and_leans_to_its_side() {
        for sound in ALL {
            let samples: Vec<f32> =
                Clip { sound, pan: -0.5, volume: 1.0 }.samples().unwrap().collect();
            let [left, right] =
                [0, 1].map(|channel| peak(samples.iter().copied().skip(channel).step_by(2)));
            assert!(right > 0.1 && left > 1.5 * right, "{sound:?}: {left} and {right}");
        }
    }

    #[test]
    fn many_sounds_at_once_do_not_clip() {
        let (input, output) = mixing_desk();
        for sound in ALL.into_iter().chain([Fire; 8]) {
            input.add(Clip { sound, pan: 0.5, volume: 1.0 }.samples().unwrap());
        }
        let loudest = peak(output.take(96_000));
        assert!((0.5..1.0).contains(&loudest), "{loudest}");
    }
}
