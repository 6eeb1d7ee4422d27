//! Turns what happens in the game into effects and sounds. Only this file maps one to the other.

use super::effects::{Effect, Effects};
use super::playback::{Beat, Playback};
use super::sounds::{Clip, Sound, Speaker};
use crate::core::{BySide, Outcome, Record, Ship, Side};
use crate::settings::{Motion, Settings, Speed};

/// Where each side's waters are, from left to right.
const PAN: BySide<f32> = BySide { player: -0.4, enemy: 0.4 };

pub struct Show {
    pub playback: Playback,
    pub effects: Effects,
    speaker: Box<dyn Speaker>,
    pub settings: Settings,
    now: f64,
}

impl Show {
    pub fn new(record: &Record, speaker: Box<dyn Speaker>) -> Self {
        Self {
            playback: Playback::caught_up(record),
            effects: Effects::default(),
            speaker,
            settings: Settings::default(),
            now: 0.0,
        }
    }

    /// For another game on the table.
    pub fn reset(&mut self, record: &Record) {
        self.playback = Playback::caught_up(record);
        self.effects.clear();
    }

    /// Lands every shell that is still to come, so that no result goes unseen or unheard.
    pub fn catch_up(&mut self, record: &Record) {
        self.playback.hurry();
        self.effects.drop_shells();
        self.play_beats(record, Speed::Instant);
    }

    pub fn advance(&mut self, record: &Record, now: f64, settings: Settings) {
        (self.now, self.settings) = (now, settings);
        self.effects.advance(now);
        self.play_beats(record, settings.speed);
    }

    fn play_beats(&mut self, record: &Record, speed: Speed) {
        let Some(game) = record.game() else { return };
        let mut heard = Vec::new();
        while let Some(beat) = self.playback.next_beat(game, self.now, speed) {
            let sound = self.stage(beat);
            // A whole turn may land at once, and ten splashes are no better than one.
            if !heard.contains(&sound) {
                heard.push(sound);
                self.play(sound.0, sound.1);
            }
        }
    }

    /// Starts the beat's effects, and returns its sound with the waters that it comes from.
    fn stage(&mut self, beat: Beat) -> (Sound, Option<Side>) {
        match beat {
            Beat::Launch { event, seconds } => {
                self.start(Effect::Shell { cell: event.shot.cell, seconds }, event.side.other());
                (Sound::Fire, Some(event.side))
            }
            Beat::Land(event) => {
                let (cell, waters) = (event.shot.cell, event.side.other());
                let (effect, sound) = match event.shot.outcome {
                    Outcome::Miss => (Effect::Splash(cell), Sound::Splash),
                    Outcome::Hit => (Effect::Explosion(cell), Sound::Explosion),
                    Outcome::Sunk(ship) => {
                        self.start(Effect::Sinking(ship), waters);
                        (Effect::Explosion(cell), Sound::Sinking)
                    }
                };
                self.start(effect, waters);
                (sound, Some(waters))
            }
            Beat::End { winner } => {
                let is_still = self.settings.motion == Motion::Reduced;
                self.effects.start(Effect::Ending { is_still }, winner.other());
                (BySide { player: Sound::Victory, enemy: Sound::Defeat }[winner], None)
            }
        }
    }

    pub fn settle(&mut self, ships: &[Ship]) {
        ships.iter().for_each(|&ship| self.start(Effect::Settling(ship), Side::Player));
        self.play(Sound::Place, Some(Side::Player));
    }

    fn start(&mut self, effect: Effect, waters: Side) {
        if self.settings.motion == Motion::Full && self.settings.speed != Speed::Instant {
            self.effects.start(effect, waters);
        }
    }

    pub fn play(&mut self, sound: Sound, from: Option<Side>) {
        if self.settings.sound && self.settings.volume > 0 {
            let volume = f32::from(self.settings.volume) / 100.0;
            self.speaker.play(Clip { sound, pan: from.map_or(0.0, |side| PAN[side]), volume });
        }
    }

    /// How many seconds until there is something new to draw, if there ever will be.
    pub fn rest(&self, record: &Record) -> Option<f64> {
        if self.effects.are_running() {
            return Some(0.0);
        }
        self.playback.due(record.game()?).map(|due| (due - self.now).max(0.0))
    }
}
