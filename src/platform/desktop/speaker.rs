//! The sound device, on a thread of its own so that opening it never holds up a frame.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use rodio::cpal::ErrorKind;
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source as _};

use crate::platform::{Clip, Speaker, mixing_desk, sea_sound};

/// An open stream costs processor time even when it is silent.
const SILENCE_BEFORE_CLOSING: Duration = Duration::from_secs(6);

/// While a battle is in front, the player may think for this long and still hear the whole shot.
const SILENCE_IN_BATTLE: Duration = Duration::from_secs(60);

/// A failed opening is slow, so it is not tried for every sound.
const WAIT_AFTER_FAILURE: Duration = Duration::from_secs(20);

/// Long enough for the sea to die away.
const SEA_FADE: Duration = Duration::from_secs(2);
/// How soon a broken stream is noticed. Such a stream spins until it is closed.
const WATCH: Duration = Duration::from_millis(200);

pub struct SoundDevice {
    /// `None` only opens the stream.
    clips: Sender<Option<Clip>>,
    wishes: Arc<Wishes>,
}

#[derive(Default)]
struct Wishes {
    stays_ready: AtomicBool,
    /// The bits of an `f32`.
    sea_volume: AtomicU32,
}

impl Wishes {
    fn sea_volume(&self) -> f32 {
        f32::from_bits(self.sea_volume.load(Ordering::Relaxed))
    }
}

impl SoundDevice {
    pub fn start() -> Self {
        let ((sender, clips), wishes) = (mpsc::channel(), Arc::<Wishes>::default());
        let device = Self { clips: sender, wishes: Arc::clone(&wishes) };
        std::thread::spawn(move || serve(&clips, &wishes));
        device
    }
}

// Without the thread, the game plays on silently.
impl Speaker for SoundDevice {
    fn play(&mut self, clip: Clip) {
        let _ = self.clips.send(Some(clip));
    }

    fn stay_ready(&mut self, is_wanted: bool) {
        if !self.wishes.stays_ready.swap(is_wanted, Ordering::Relaxed) && is_wanted {
            let _ = self.clips.send(None);
        }
    }

    fn set_sea(&mut self, volume: f32) {
        if self.wishes.sea_volume.swap(volume.to_bits(), Ordering::Relaxed) == 0 && volume > 0.0 {
            let _ = self.clips.send(None);
        }
    }
}

fn serve(clips: &Receiver<Option<Clip>>, wishes: &Arc<Wishes>) {
    let mut failed_at: Option<Instant> = None;
    while let Ok(first) = clips.recv() {
        if failed_at.is_some_and(|when| when.elapsed() < WAIT_AFTER_FAILURE) {
            continue;
        }
        match Stream::open() {
            Some(stream) => stream.play_until_quiet(first, clips, wishes),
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
        // ALSA would print an error for each format that is tried. This thread's errors now go to
        // a buffer.
        #[cfg(target_os = "linux")]
        drop(alsa::Output::local_error_handler());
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

    fn add_sea(&self, wishes: Arc<Wishes>) {
        let (Some(sea), mut gain) = (sea_sound(), 0.0) else { return };
        self.desk.add(sea.repeat_infinite().amplify(0.0).periodic_access(
            Duration::from_millis(5),
            move |sea| {
                gain += 0.02 * (wishes.sea_volume().powi(2) - gain);
                // The last trace of a fade is cut, to leave true silence.
                sea.set_factor(if gain < 1e-4 { 0.0 } else { gain });
            },
        ));
    }

    fn play_until_quiet(
        self,
        first: Option<Clip>,
        clips: &Receiver<Option<Clip>>,
        wishes: &Arc<Wishes>,
    ) {
        let (mut next, mut last_sound) = (Ok(first), Instant::now());
        let mut last_sea = None;
        while !self.is_broken.load(Ordering::Relaxed) {
            if wishes.sea_volume() > 0.0 && last_sea.replace(Instant::now()).is_none() {
                self.add_sea(Arc::clone(wishes));
            }
            let has_sea = last_sea.is_some_and(|heard| heard.elapsed() < SEA_FADE);
            let patience = if wishes.stays_ready.load(Ordering::Relaxed) {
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
                Err(mpsc::RecvTimeoutError::Timeout)
                    if has_sea || last_sound.elapsed() < patience => {}
                Err(_) => return,
            }
            next = clips.recv_timeout(WATCH);
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::process::Command;

    use super::*;

    /// Runs itself again in a process that knows of no sound card, to read what that prints.
    #[test]
    fn with_no_sound_card_alsa_prints_nothing() {
        const NO_CARDS: &str = "/dev/null";
        if std::env::var_os("ALSA_CONFIG_PATH").is_some_and(|path| path == NO_CARDS) {
            return assert!(Stream::open().is_none() && Stream::open().is_none());
        }
        let mut again = Command::new(std::env::current_exe().unwrap());
        let output = again.arg("with_no_sound_card").env("ALSA_CONFIG_PATH", NO_CARDS).output();
        let output = output.unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    }
}
