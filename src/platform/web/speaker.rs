//! Sound through Web Audio, which mixes on a thread of its own, so a slow frame cannot be heard.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use rodio::Source as _;
use rodio::buffer::SamplesBuffer;
use web_sys::{
    AudioContext, AudioContextState, AudioNode, DynamicsCompressorNode, Event, GainNode,
};

use crate::platform::{Clip, JsResult, Speaker, listen, sea_sound};

/// A browser lets sound start only from within one of these events, and browsers differ on which.
const GESTURES: [&str; 3] = ["pointerup", "touchend", "keydown"];

/// Silent until the first gesture, and for good in a browser that has no sound.
pub struct WebAudio(Rc<OnceCell<JsResult<Output>>>);

impl WebAudio {
    pub fn start() -> JsResult<Self> {
        let output = Rc::new(OnceCell::new());
        for gesture in GESTURES {
            let output = Rc::clone(&output);
            listen(gesture, move |_: Event| {
                output.get_or_init(Output::open).iter().for_each(Output::wake);
            })?;
        }
        Ok(Self(output))
    }
}

impl Speaker for WebAudio {
    fn play(&mut self, clip: Clip) {
        if let Some(Ok(output)) = self.0.get() {
            // The game plays on silently.
            let _ = output.play(clip);
        }
    }

    fn set_sea(&mut self, volume: f32) {
        if let Some(Ok(output)) = self.0.get() {
            let _ = output.set_sea(volume);
        }
    }
}

struct Output {
    context: AudioContext,
    /// Holds many sounds at once below full scale.
    limiter: DynamicsCompressorNode,
    /// The volume of the sea, made when its sound is first wanted.
    sea: OnceCell<JsResult<GainNode>>,
    sea_volume: Cell<f32>,
}

impl Output {
    fn open() -> JsResult<Self> {
        let context = AudioContext::new()?;
        let limiter = context.create_dynamics_compressor()?;
        limiter.threshold().set_value(-3.0);
        limiter.knee().set_value(0.0);
        limiter.ratio().set_value(20.0);
        limiter.attack().set_value(0.0);
        limiter.connect_with_audio_node(&context.destination())?;
        Ok(Self { context, limiter, sea: OnceCell::new(), sea_volume: Cell::default() })
    }

    /// A phone suspends the sound for a call, or while the page is out of sight.
    fn wake(&self) {
        if self.context.state() != AudioContextState::Running {
            let _ = self.context.resume();
        }
    }

    fn play(&self, clip: Clip) -> JsResult<()> {
        clip.samples().map_or(Ok(()), |samples| self.start(samples, &self.limiter, false))
    }

    fn set_sea(&self, volume: f32) -> JsResult<()> {
        if self.sea_volume.replace(volume) == volume {
            return Ok(());
        }
        let gain = self.sea.get_or_init(|| {
            let gain = self.context.create_gain()?;
            gain.gain().set_value(0.0);
            gain.connect_with_audio_node(&self.limiter)?;
            sea_sound().map_or(Ok(()), |sea| self.start(sea, &gain, true))?;
            Ok(gain)
        });
        gain.clone()?
            .gain()
            .set_target_at_time(volume.powi(2), self.context.current_time(), 0.25)
            .map(drop)
    }

    fn start(&self, samples: SamplesBuffer, output: &AudioNode, is_looped: bool) -> JsResult<()> {
        let (rate, channels) =
            (samples.sample_rate().get() as f32, usize::from(samples.channels().get()));
        let interleaved: Vec<f32> = samples.collect();
        let buffer = self.context.create_buffer(
            channels as u32,
            (interleaved.len() / channels) as u32,
            rate,
        )?;
        for channel in 0..channels {
            let samples: Vec<f32> =
                interleaved.iter().copied().skip(channel).step_by(channels).collect();
            buffer.copy_to_channel(&samples, channel as i32)?;
        }
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.set_loop(is_looped);
        source.connect_with_audio_node(output)?;
        source.start()
    }
}
