//! Sound through Web Audio, which mixes on a thread of its own, so a slow frame cannot be heard.

use std::cell::OnceCell;
use std::rc::Rc;

use rodio::Source as _;
use web_sys::{AudioContext, AudioContextState, DynamicsCompressorNode, Event};

use crate::platform::{Clip, JsResult, Speaker, listen};

/// A browser lets sound start only from within one of these. They differ on which.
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
}

struct Output {
    context: AudioContext,
    /// Holds many sounds at once below full scale.
    limiter: DynamicsCompressorNode,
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
        Ok(Self { context, limiter })
    }

    /// A phone suspends the sound for a call, or while the page is out of sight.
    fn wake(&self) {
        if self.context.state() != AudioContextState::Running {
            let _ = self.context.resume();
        }
    }

    fn play(&self, clip: Clip) -> JsResult<()> {
        let Some(stereo) = clip.samples() else { return Ok(()) };
        let rate = stereo.sample_rate().get() as f32;
        let interleaved: Vec<f32> = stereo.collect();
        let (frames, _) = interleaved.as_chunks::<2>();
        let buffer = self.context.create_buffer(2, frames.len() as u32, rate)?;
        for side in [0, 1] {
            let samples: Vec<f32> = frames.iter().map(|frame| frame[side]).collect();
            buffer.copy_to_channel(&samples, side as i32)?;
        }
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&self.limiter)?;
        source.start()
    }
}
