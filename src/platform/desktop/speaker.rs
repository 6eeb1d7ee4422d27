//! The sound device, on a thread of its own so that opening it never holds up a frame.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use rodio::cpal::ErrorKind;
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use crate::platform::{Clip, Speaker, mixing_desk};

/// An open stream costs processor time even when it is silent.
const SILENCE_BEFORE_CLOSING: Duration = Duration::from_secs(6);

/// While a battle is in front, the player may think for this long and still hear the whole shot.
const SILENCE_IN_BATTLE: Duration = Duration::from_secs(60);

/// A failed opening is slow and noisy, so it is not tried for every sound.
const WAIT_AFTER_FAILURE: Duration = Duration::from_secs(20);

/// How soon a broken stream is noticed. It spins until it is closed.
const WATCH: Duration = Duration::from_millis(200);

pub struct SoundDevice {
    /// `None` only opens the stream.
    clips: Sender<Option<Clip>>,
    stays_ready: Arc<AtomicBool>,
}

impl SoundDevice {
    pub fn start() -> Self {
        let ((sender, clips), stays_ready) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let device = Self { clips: sender, stays_ready: Arc::clone(&stays_ready) };
        std::thread::spawn(move || serve(&clips, &stays_ready));
        device
    }
}

// Without the thread, the game plays on silently.
impl Speaker for SoundDevice {
    fn play(&mut self, clip: Clip) {
        let _ = self.clips.send(Some(clip));
    }

    fn stay_ready(&mut self, is_wanted: bool) {
        if !self.stays_ready.swap(is_wanted, Ordering::Relaxed) && is_wanted {
            let _ = self.clips.send(None);
        }
    }
}

fn serve(clips: &Receiver<Option<Clip>>, stays_ready: &AtomicBool) {
    let mut failed_at: Option<Instant> = None;
    while let Ok(first) = clips.recv() {
        if failed_at.is_some_and(|when| when.elapsed() < WAIT_AFTER_FAILURE) {
            continue;
        }
        match Stream::open() {
            Some(stream) => stream.play_until_quiet(first, clips, stays_ready),
            None => failed_at = Some(Instant::now()),
        }
    }
}

struct Stream {
    desk: Mixer,
    is_broken: Arc<AtomicBool>,
    _sink: MixerDeviceSink,
}

impl Stream {
    fn open() -> Option<Self> {
        let is_broken = Arc::new(AtomicBool::new(false));
        let alarm = Arc::clone(&is_broken);
        let on_error = move |error: rodio::cpal::Error| {
            let passes = matches!(
                error.kind(),
                ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
            );
            alarm.fetch_or(!passes, Ordering::Relaxed);
        };
        let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(on_error);
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        let (desk, mixed) = mixing_desk();
        sink.mixer().add(mixed);
        Some(Self { desk, is_broken, _sink: sink })
    }

    fn play_until_quiet(
        self,
        first: Option<Clip>,
        clips: &Receiver<Option<Clip>>,
        stays_ready: &AtomicBool,
    ) {
        let (mut next, mut last_sound) = (Ok(first), Instant::now());
        while !self.is_broken.load(Ordering::Relaxed) {
            let patience = if stays_ready.load(Ordering::Relaxed) {
                SILENCE_IN_BATTLE
            } else {
                SILENCE_BEFORE_CLOSING
            };
            match next {
                Ok(clip) => {
                    clip.and_then(Clip::samples)
                        .into_iter()
                        .for_each(|samples| self.desk.add(samples));
                    last_sound = Instant::now();
                }
                Err(mpsc::RecvTimeoutError::Timeout) if last_sound.elapsed() < patience => {}
                Err(_) => return,
            }
            next = clips.recv_timeout(WATCH);
        }
    }
}
