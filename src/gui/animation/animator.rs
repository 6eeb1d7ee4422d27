//! Turns what happens in the game into effects and sounds. Only this file maps one to the other.

use crate::core::voyage::{Aim, Exchange};
use crate::core::{
    Attack, BySeat, Cell, MadeAttack, Observation, Outcome, Seat, SeatView, Ship, Shot,
};
use crate::gui::animation::{Beat, Effect, Effects, Playback, ShownBattle, Tide};
use crate::platform::{AnySpeaker, Clip, Sound};
use crate::session::{Motion, Settings, Speed};

/// Where each side's waters are, from left to right.
const PAN: BySeat<f32> = BySeat { one: -0.4, two: 0.4 };

pub struct Animator {
    playback: Playback,
    pub effects: Effects,
    speaker: AnySpeaker,
    pub settings: Settings,
    now: f64,
    tide: Tide,
}

impl Animator {
    pub fn new(view: Option<&SeatView>, speaker: AnySpeaker) -> Self {
        Self {
            playback: Playback::caught_up(view),
            effects: Effects::default(),
            speaker,
            settings: Settings::default(),
            now: 0.0,
            tide: Tide::default(),
        }
    }

    /// For another game in play.
    pub fn reset(&mut self, view: Option<&SeatView>) {
        self.playback = Playback::caught_up(view);
        self.effects.clear();
    }

    /// Lands every shell that is still to come, so that no result goes unseen or unheard.
    pub fn catch_up(&mut self, view: Option<&SeatView>) {
        self.playback.hurry();
        self.effects.drop_shells();
        self.play_beats(view, Speed::Instant);
    }

    pub fn advance(&mut self, view: Option<&SeatView>, now: f64, settings: Settings) {
        (self.now, self.settings) = (now, settings);
        self.effects.advance(now);
        self.play_beats(view, settings.speed);
    }

    fn play_beats(&mut self, view: Option<&SeatView>, speed: Speed) {
        let Some(view) = view else { return };
        let mut heard = Vec::new();
        while let Some(beat) = self.playback.next_beat(view, self.now, speed) {
            let Some(sound) = self.begin(view, beat) else { continue };
            // A whole turn may land at once, and ten splashes are no better than one.
            if !heard.contains(&sound) {
                heard.push(sound);
                self.play(sound.0, sound.1);
            }
        }
    }

    /// Starts the beat's effects, and returns its sound with the waters that it comes from.
    fn begin(&mut self, view: &SeatView, beat: Beat) -> Option<(Sound, Option<Seat>)> {
        Some(match beat {
            Beat::Attack { made, seconds, gap } => {
                (self.begin_attack(view, made, seconds, gap), Some(made.seat.other()))
            }
            Beat::Arrive(MadeAttack { seat, attack: Attack::Sonar(cell), contact, .. }) => {
                if contact {
                    self.start(Effect::Echo(cell), seat.other());
                }
                (if contact { Sound::Contact } else { Sound::Clear }, Some(seat.other()))
            }
            Beat::Arrive(MadeAttack {
                seat, attack: Attack::Torpedo(..), struck: None, ..
            }) => (Sound::Clear, Some(seat.other())),
            Beat::Arrive(_) => return None,
            Beat::Launch { fired, seconds } => {
                self.start(Effect::Shell { cell: fired.shot.cell, seconds }, fired.seat.other());
                (Sound::Fire, Some(fired.seat))
            }
            Beat::Land(fired) => {
                (self.land(fired.shot, fired.seat.other()), Some(fired.seat.other()))
            }
            Beat::End { winner } => {
                // The grids move aside for the result, and would leave the smoke behind.
                self.effects.clear();
                self.start(Effect::Ending, winner);
                let is_ours = view.setup.controllers[winner].person().is_some();
                (if is_ours { Sound::Victory } else { Sound::Defeat }, None)
            }
        })
    }

    fn land(&mut self, Shot { cell, outcome }: Shot, waters: Seat) -> Sound {
        let (effect, sound) = match outcome {
            Outcome::Miss | Outcome::Near | Outcome::Range(_) => {
                (Effect::Splash(cell), Sound::Splash)
            }
            Outcome::Hit | Outcome::Named(_) => (Effect::Explosion(cell), Sound::Explosion),
            Outcome::SunkUnseen(_) => (Effect::Explosion(cell), Sound::Sinking),
            Outcome::Sunk(ship) => {
                self.start(Effect::Sinking(ship), waters);
                (Effect::Explosion(cell), Sound::Sinking)
            }
        };
        self.start(effect, waters);
        sound
    }

    /// A move of a voyage. Nobody fires back, so its shots land at once.
    pub fn show_exchange(&mut self, exchange: &Exchange) {
        let (waters, seconds) = (Seat::Two, 0.5);
        let mut sounds = Vec::from_iter(match exchange.aim {
            Aim::Shot(_) => None,
            Aim::Count(_) => Some(Sound::Contact),
            Aim::Attack(attack) => {
                let struck = exchange.report.shots.first().map(|shot| shot.cell);
                Some(self.launch(attack, exchange.before.seen(), struck, waters, [seconds, 0.0]))
            }
        });
        sounds.extend(exchange.report.contact.then_some(Sound::Contact));
        for shot in exchange.shots() {
            let sound = self.land(shot, waters);
            sounds.extend((!sounds.contains(&sound)).then_some(sound));
        }
        sounds.into_iter().for_each(|sound| self.play(sound, None));
    }

    fn begin_attack(&mut self, view: &SeatView, made: MadeAttack, seconds: f64, gap: f64) -> Sound {
        let waters = made.seat.other();
        if matches!(made.attack, Attack::Barrage(_) | Attack::Broadside(..)) {
            for (place, cell) in (0..).zip(view.battle.cells_of(made.turn)) {
                let seconds = seconds + gap * f64::from(place);
                self.start(Effect::Shell { cell, seconds }, waters);
            }
        }
        let before = view.battle.position_before(made.turn);
        self.launch(made.attack, &before.seen[made.seat], made.struck, waters, [seconds, gap])
    }

    /// Starts what a weapon shows besides its shells. `seen` is from before the attack.
    fn launch(
        &mut self,
        attack: Attack,
        seen: &Observation,
        struck: Option<Cell>,
        waters: Seat,
        [seconds, gap]: [f64; 2],
    ) -> Sound {
        match attack {
            Attack::Barrage(_) => Sound::Barrage,
            Attack::Broadside(..) => Sound::Broadside,
            Attack::Strike(cell) => {
                // They are over the target half-way through, as the bombs fall.
                self.start(Effect::Planes { cell, seconds: 2.0 * (seconds + gap) }, waters);
                Sound::Planes
            }
            Attack::Torpedo(from, heading) => {
                let to = struck.or(seen.path(attack).last().copied()).unwrap_or(from);
                self.start(Effect::Torpedo { from, heading, to, seconds }, waters);
                Sound::Torpedo
            }
            Attack::Sonar(cell) => {
                self.start(Effect::Sweep { cell, seconds }, waters);
                Sound::Sonar
            }
        }
    }

    pub fn settle(&mut self, owner: Seat, ships: &[Ship]) {
        ships.iter().for_each(|&ship| self.start(Effect::Settling(ship), owner));
        self.play(Sound::Place, Some(Seat::One));
    }

    fn start(&mut self, effect: Effect, waters: Seat) {
        if self.settings.motion == Motion::Full && self.settings.speed != Speed::Instant {
            self.effects.start(effect, waters);
        }
    }

    pub fn play(&mut self, sound: Sound, from: Option<Seat>) {
        if self.settings.sound && self.settings.volume.get() > 0 {
            let volume = f32::from(self.settings.volume.get()) / 100.0;
            self.speaker.play(Clip { sound, pan: from.map_or(0.0, |seat| PAN[seat]), volume });
        }
    }

    /// Moves the sea on, and its sound with it, for as long as someone `is_watching` and playing.
    pub fn run_sea(&mut self, has_input: bool, is_watching: bool) {
        self.tide.advance(self.now, has_input, is_watching && self.settings.motion == Motion::Full);
        self.effects.swell = self.tide.time();
        let [sea, all] = [self.settings.sea.get(), self.settings.volume.get()].map(f32::from);
        let is_heard = self.settings.sound && self.tide.is_moving();
        self.speaker.set_sea(if is_heard { sea / 100.0 * all / 100.0 } else { 0.0 });
    }

    pub const fn is_sea_moving(&self) -> bool {
        self.tide.is_moving()
    }

    /// Whether a sound may be wanted at any moment.
    pub fn keep_sound_ready(&mut self, is_wanted: bool) {
        self.speaker.stay_ready(is_wanted && self.settings.sound);
    }

    pub fn shown(&self, view: &SeatView) -> ShownBattle {
        ShownBattle {
            has_result: self.playback.has_ended,
            ..ShownBattle::after(view, self.playback.landed)
        }
    }

    /// How many seconds until there is something new to draw, if there ever will be.
    pub fn rest(&self, view: Option<&SeatView>) -> Option<f64> {
        if self.effects.are_running() {
            return Some(0.0);
        }
        self.playback.due(&view?.battle).map(|due| (due - self.now).max(0.0))
    }
}
