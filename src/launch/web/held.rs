//! Holds back what a move looks and sounds like until it is on the disk, so that no crash can
//! take back what the player has seen.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use egui::epaint::ClippedShape;
use egui::{FullOutput, TextureId};

use crate::platform::{Clip, IndexedStorage, Revision, Speaker, WebAudio};

/// Values that each wait for the changes made before them to be saved, oldest first.
struct Waiting<T>(VecDeque<(Revision, T)>);

impl<T> Default for Waiting<T> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<T> Waiting<T> {
    fn push(&mut self, value: T) {
        self.0.push_back((IndexedStorage::revision(), value));
    }

    fn take_saved(&mut self) -> impl Iterator<Item = T> {
        let count = self.0.partition_point(|&(revision, _)| IndexedStorage::is_settled(revision));
        self.0.drain(..count).map(|(_, value)| value)
    }
}

#[derive(Default)]
pub struct HeldFrames {
    shown: Vec<ClippedShape>,
    waiting: Waiting<Vec<ClippedShape>>,
    unfreed: Vec<TextureId>,
}

impl HeldFrames {
    /// Gives `output` the newest saved frame, so that a stream of saves cannot stop the screen.
    /// Returns whether that is the frame which `output` came with.
    pub fn hold(&mut self, output: &mut FullOutput) -> bool {
        self.waiting.0.pop_back_if(|(revision, _)| *revision == IndexedStorage::revision());
        self.waiting.push(std::mem::take(&mut output.shapes));
        if let Some(saved) = self.waiting.take_saved().last() {
            self.shown = saved;
        }
        output.shapes.clone_from(&self.shown);
        let is_current = self.waiting.0.is_empty();
        // The frame on show may still use a picture that a later one has dropped.
        self.unfreed.extend(std::mem::take(&mut output.textures_delta.free));
        if is_current {
            output.textures_delta.free.extend(self.unfreed.drain(..));
        }
        is_current
    }
}

/// A clone shares the sounds that wait.
#[derive(Clone)]
pub struct HeldSpeaker(Rc<RefCell<(WebAudio, Waiting<Clip>)>>);

impl HeldSpeaker {
    pub fn new(audio: WebAudio) -> Self {
        Self(Rc::new(RefCell::new((audio, Waiting::default()))))
    }

    pub fn play_saved(&self) {
        let (audio, waiting) = &mut *self.0.borrow_mut();
        waiting.take_saved().for_each(|clip| audio.play(clip));
    }
}

impl Speaker for HeldSpeaker {
    fn play(&mut self, clip: Clip) {
        self.0.borrow_mut().1.push(clip);
        self.play_saved();
    }

    fn set_sea(&mut self, volume: f32) {
        self.0.borrow_mut().0.set_sea(volume);
    }
}
