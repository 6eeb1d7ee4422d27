//! What front ends may read of the session.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;

use crate::core::ai::Opponent;
use crate::core::campaign::{Honours, Progress};
use crate::core::voyage::VoyageRefusal;
use crate::core::{Avatar, Career, Cell, Marks, Observation, Person, Phase, Rules, SeatView, Ship};
use crate::net::Nearby;
use crate::platform::Queue;
use crate::session::activity::Activity;
use crate::session::matches::Match;
use crate::session::{
    Checked, Coach, CommandError, Drill, Due, LinkView, Preferences, Sailing, SaveTrouble, Session,
    Settings, Solving,
};
use crate::store::{Log, Pattern, Talker};

/// The activity on view.
impl Session {
    /// `None` where the activity is no battle, as in a lobby.
    pub fn battle(&self) -> Option<SeatView> {
        self.activities.on_view().view()
    }

    pub fn phase(&self) -> Option<Phase> {
        self.activities.on_view().phase()
    }

    pub fn puzzle(&self) -> Option<&Solving> {
        self.activities.on_view().puzzle().ok()
    }

    pub fn sailing(&self) -> Option<&Sailing> {
        self.activities.on_view().sailing().ok()
    }

    /// What the player knows of the waters that they are firing at, in a battle or on a voyage.
    pub fn waters(&self) -> Checked<&Observation> {
        if let Some(voyage) = self.sailing().map(Sailing::voyage) {
            return Ok(voyage.pursuit().ok_or(VoyageRefusal::NotNow(voyage.awaited()))?.seen());
        }
        let game = self.current()?;
        Ok(game.fighting()?.seen_by(game.seat()))
    }

    /// Of the battle or the lobby on view, or else of the next battle.
    pub fn rules(&self) -> Rules {
        self.activities.on_view().rules().unwrap_or_else(|| self.next_rules())
    }

    pub const fn log(&self) -> &Log {
        &self.activities.on_view().info().log
    }

    pub fn played(&self) -> Duration {
        let now = self.maker.clock.elapsed();
        let of_battle = || self.current().ok().map(|game| game.played(now));
        self.puzzle().map(|it| it.played(now)).or_else(of_battle).unwrap_or_default()
    }

    /// Whether a move, and so a sound, may come at any moment.
    pub fn is_in_play(&self) -> bool {
        self.is_timed() || self.waters().is_ok()
    }

    /// Whether the clock runs while the game is on the screen.
    pub fn is_timed(&self) -> bool {
        self.phase() == Some(Phase::Battle) || self.unsolved().is_ok()
    }

    /// The cells that are marked for a salvo.
    pub fn marks(&self) -> &[Cell] {
        self.current().map(|game| &game.saved().marks[..]).unwrap_or_default()
    }

    pub fn notes(&self) -> Marks {
        self.sailing()
            .map(Sailing::notes)
            .or(self.current().ok().map(Match::notes))
            .unwrap_or_default()
    }

    pub fn drill(&self) -> Option<&Drill> {
        self.current().ok()?.practice()?.drill.as_ref()
    }

    /// At one screen, the hidden fleet of the person whose turn it is.
    pub fn peeked_fleet(&self) -> Checked<Vec<Ship>> {
        let game = self.current()?;
        game.fighting()?;
        match game.record().setup.is_at_one_screen() {
            true => Ok(game.record().secrets.fleets[game.seat()].ships()),
            false => Err(CommandError::NothingToPeekAt),
        }
    }

    pub fn has_seen_layout(&self) -> bool {
        self.current().is_ok_and(Match::has_seen_layout)
    }

    pub fn has_last_layout(&self) -> bool {
        self.current().is_ok_and(Match::has_last_layout)
    }

    /// Whether `init … keep` would have ships to keep.
    pub fn has_ships_to_carry(&self) -> bool {
        self.own_battle().is_some_and(|game| game.ships_to_carry().is_some())
    }

    /// What the game earned, once it is over.
    pub fn honours(&self) -> Honours {
        self.current().map(|game| game.honours().clone()).unwrap_or_default()
    }

    /// Who the player is ready for, after the win that is on view.
    pub fn opponent_on_offer(&self) -> Option<Opponent> {
        self.library.opponent_after(self.activities.on_view().record()?)
    }

    /// The game's connection, if it is over a network.
    pub fn link(&self) -> Option<LinkView> {
        self.activities.on_view().link_view()
    }

    /// The lines of chat that have come since the chat pane was last on view.
    pub fn unread_chat(&self) -> usize {
        let read = self.activities.on_view().link().map_or(u64::MAX, |link| link.chat_read);
        let unread = self.log().lines().rev().take_while(|line| line.number > read);
        unread.filter(|line| line.spoken_by == Some(Talker::Friend)).count()
    }

    pub const fn is_muted(&self) -> bool {
        self.activities.on_view().info().is_muted
    }

    /// Whether `wait` would go on waiting.
    pub fn awaits_other_side(&self) -> bool {
        self.link().is_some_and(|link| matches!(link.due, Due::Arrival | Due::TheirMove))
    }

    /// Whether there is a game that the player would want to go straight back to.
    pub fn is_under_way(&self) -> bool {
        let game = self.activities.on_view();
        let is_special = |game: &Match| !game.policy().is_rated && game.phase() != Phase::Over;
        let is_open = game.battle().is_ok_and(is_special) || self.unsolved().is_ok();
        game.is_unfinished() || game.link().is_some() || is_open
    }
}

/// All else.
impl Session {
    /// The connection of every network game that is open.
    pub fn links(&self) -> impl Iterator<Item = LinkView> {
        self.activities.open().filter_map(Activity::link_view)
    }

    /// Whether the other side of a game that has ended is there, and has yet to confirm that it knows.
    pub fn is_saying_goodbye(&self) -> bool {
        let is_connected = |game: &Activity| game.standing().is_ok_and(|it| it.is_connected);
        self.save_trouble.is_none() && self.activities.closing().any(is_connected)
    }

    /// The games that have been found on the local network.
    pub fn nearby(&self) -> &[Nearby] {
        self.nearby.found()
    }

    /// The player's progress, as it was when it was last read.
    pub const fn progress(&self) -> &Progress {
        self.library.progress()
    }

    pub fn avatar(&self) -> Avatar {
        self.preferences.avatar(self.player())
    }

    pub fn now(&self) -> Timestamp {
        self.maker.clock.now()
    }

    pub fn today(&self) -> Date {
        self.maker.clock.today()
    }

    /// Reads the players from the store: not for every frame.
    pub fn players(&self) -> Vec<Person> {
        self.library.players().all(&mut Vec::new())
    }

    /// The patterns of the person whose fleet is on view. Reads the store: not for every frame.
    pub fn patterns(&self) -> Vec<Pattern> {
        let is_on_view =
            self.current().is_ok_and(|it| it.own_fleet().is_ok() && !it.is_curtained());
        if is_on_view { self.own_patterns().all(&mut Vec::new()) } else { Vec::new() }
    }

    /// The career as it was when it was last asked for. `None` while it is first being read.
    pub fn career(&self) -> Option<&Career> {
        self.library.career()
    }

    pub const fn coach(&self) -> &Coach {
        &self.coach
    }

    pub const fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub const fn preferences_mut(&mut self) -> &mut Preferences {
        &mut self.preferences
    }

    pub const fn settings(&self) -> Settings {
        self.preferences.settings()
    }

    /// Why the last save failed, until one succeeds.
    pub const fn save_trouble(&self) -> Option<&SaveTrouble> {
        self.save_trouble.as_ref()
    }

    /// The slow work that commands have asked for. Run it, and then poll.
    pub const fn queue(&self) -> &Queue {
        &self.queue
    }

    /// Whether some work has yet to be taken in by a poll.
    pub fn is_working(&self) -> bool {
        self.coach.is_working()
            || self.library.is_working()
            || self.is_puzzle_working()
            || self.sailing().is_some_and(Sailing::is_working)
    }

    /// Whether a puzzle is being made or checked.
    pub const fn is_puzzle_coming(&self) -> bool {
        self.coming_puzzle.is_some()
    }
}
