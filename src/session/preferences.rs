//! The settings, the last choices, and the lines that were typed.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use crate::core::ai::Opponent;
use crate::core::coach::Mistake;
use crate::core::puzzle::Level;
use crate::core::{Avatar, Choice as _, Person, Rules, Sea, Size};
use crate::net::Relay;
use crate::session::{Drill, Setting, Settings};
use crate::store::{Outbox, Profile, ProfileStore, SavedPuzzle, Storage};
use crate::syntax::MAX_LINE;

const PLAYER: &str = "player";
const RULES: &str = "rules";
const OPPONENT: &str = "opponent";
const AVATAR: &str = "avatar";
const PUZZLE: &str = "puzzle";
const DISCARDED: &str = "discarded puzzles";
const VOYAGE_MISTAKE: &str = "voyage mistake";
const DRILL: &str = "drill";
const RELAY: &str = "relay";
const ZONE: &str = "hunting zone";

/// How many discarded puzzles each player's time and hints are kept for.
const MOST_DISCARDED: usize = 20;

/// For each player.
pub const MOST_RULE_SETS: usize = 50;

/// Rules that a player has kept by name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleSet {
    pub name: String,
    pub rules: Rules,
}

/// A change is written with the next save.
pub struct Preferences {
    store: ProfileStore,
    settings: Settings,
    /// Typed by one of two people while deploying. They are never stored.
    secret_lines: Vec<String>,
}

impl Preferences {
    /// For a look at what is stored before there is a session, which tells of any damage.
    pub fn read(storage: Arc<dyn Storage>) -> Self {
        Self::new(ProfileStore::open(Arc::new(Outbox::new(storage)), &mut Vec::new()))
    }

    pub(super) fn new(store: ProfileStore) -> Self {
        let mut preferences =
            Self { store, settings: Settings::default(), secret_lines: Vec::new() };
        preferences.read_settings();
        preferences
    }

    fn read_settings(&mut self) {
        for setting in Settings::default().each() {
            // A value that only a later release knows leaves the default in force.
            let stored = self.recall(setting.name()).and_then(|value| setting.with_value(value));
            self.settings.change(stored.unwrap_or(setting));
        }
    }

    pub const fn settings(&self) -> Settings {
        self.settings
    }

    pub fn set(&mut self, setting: Setting) {
        self.settings.change(setting);
        self.store.remember(setting.name(), setting.value());
    }

    /// It is not in the table of settings, whose values are all small.
    pub fn relay(&self) -> Relay {
        self.recall(RELAY).and_then(Relay::parse).unwrap_or_default()
    }

    pub(super) fn set_relay(&mut self, relay: &Relay) {
        self.remember(RELAY, relay.to_string());
    }

    /// Something that was stored by name, such as the window's size.
    pub fn recall(&self, name: &str) -> Option<&str> {
        self.store.profile().values.get(name).map(String::as_str)
    }

    pub fn remember(&mut self, name: &str, value: String) {
        if self.recall(name) != Some(&value) {
            self.store.remember(name, value);
        }
    }

    pub(super) const fn profile(&self) -> &Profile {
        self.store.profile()
    }

    /// What has been chosen here stays, and so does the player.
    pub(super) fn add_missing(&mut self, other: &Profile) {
        for (name, value) in &other.values {
            if self.recall(name).is_none() && name != PLAYER {
                self.store.remember(name, value.clone());
            }
        }
        for line in &other.commands {
            if !self.profile().commands.contains(line) {
                self.remember_typed(line, false);
            }
        }
        self.read_settings();
    }

    /// The key of the player who was last at the computer.
    pub(super) fn last_player(&self) -> Option<&str> {
        self.recall(PLAYER)
    }

    pub(super) fn remember_player(&mut self, player: &Person) {
        self.remember(PLAYER, player.key.clone());
    }

    pub(super) fn last_rules(&self, player: &Person) -> Rules {
        let stored =
            self.recall(&Profile::own_name(player, RULES)).and_then(|rules| rules.parse().ok());
        stored.and_then(|rules| Sea::check_room(rules).ok()).unwrap_or_default()
    }

    pub(super) fn remember_rules(&mut self, player: &Person, rules: Rules) {
        self.remember(&Profile::own_name(player, RULES), rules.to_string());
    }

    /// In the order of their names.
    pub fn rule_sets(&self, player: &Person) -> Vec<RuleSet> {
        let read = |value: &String| {
            let (rules, name) = value.split_once(": ")?;
            Some(RuleSet { name: name.to_owned(), rules: rules.parse().ok()? })
        };
        self.profile().rule_sets(player).filter_map(read).collect()
    }

    pub(super) fn keep_rule_set(&mut self, player: &Person, RuleSet { name, rules }: &RuleSet) {
        self.remember(&Profile::rule_set_name(player, name), format!("{rules}: {name}"));
    }

    pub(super) fn forget_rule_set(&mut self, player: &Person, name: &str) {
        self.store.forget(&Profile::rule_set_name(player, name));
    }

    pub fn last_opponent(&self, player: &Person) -> Opponent {
        self.recall(&Profile::own_name(player, OPPONENT))
            .and_then(Opponent::from_word)
            .unwrap_or(Opponent::USUAL)
    }

    pub(super) fn remember_opponent(&mut self, player: &Person, opponent: Opponent) {
        self.remember(&Profile::own_name(player, OPPONENT), opponent.word().to_owned());
    }

    /// Whether the player has ever chosen rules or an opponent.
    pub(super) fn has_chosen_battle(&self, player: &Person) -> bool {
        [RULES, OPPONENT].iter().any(|name| self.recall(&Profile::own_name(player, name)).is_some())
    }

    /// The battles in which `officer` has spoken at this computer.
    pub(super) fn meetings(&self, officer: Opponent) -> u32 {
        self.recall(&meetings_name(officer)).and_then(|it| it.parse().ok()).unwrap_or_default()
    }

    pub(super) fn count_meeting(&mut self, officer: Opponent) {
        self.remember(&meetings_name(officer), self.meetings(officer).wrapping_add(1).to_string());
    }

    pub(super) fn chosen_avatar(&self, player: &Person) -> Option<Avatar> {
        self.recall(&Profile::own_name(player, AVATAR)).and_then(Avatar::from_word)
    }

    pub fn avatar(&self, player: &Person) -> Avatar {
        let usual =
            || if player.is_unnamed() { Avatar::Otter } else { Avatar::for_name(&player.name) };
        self.chosen_avatar(player).unwrap_or_else(usual)
    }

    pub(super) fn remember_avatar(&mut self, player: &Person, avatar: Avatar) {
        self.remember(&Profile::own_name(player, AVATAR), avatar.word().to_owned());
    }

    pub fn last_puzzle(&self, player: &Person) -> Option<(Size, Level)> {
        let (side, level) = self.recall(&Profile::own_name(player, PUZZLE))?.split_once(' ')?;
        Size::square(side.parse().ok()?).zip(Level::from_word(level))
    }

    pub(super) fn remember_puzzle(&mut self, player: &Person, size: Size, level: Level) {
        self.remember(&Profile::own_name(player, PUZZLE), format!("{size} {}", level.word()));
    }

    /// The time and the hints that the player spent on the puzzle with this `digest`, before they discarded it.
    pub(super) fn spent_on(&self, player: &Person, digest: &str) -> Option<(Duration, u32)> {
        let mut entries = self.recall(&Profile::own_name(player, DISCARDED))?.split(',');
        let (seconds, hints) =
            entries.find_map(|it| it.strip_prefix(digest))?.trim().split_once(' ')?;
        Some((Duration::from_secs(seconds.parse().ok()?), hints.parse().ok()?))
    }

    pub(super) fn remember_discarded(
        &mut self,
        SavedPuzzle { player, attempt, played, .. }: &SavedPuzzle,
    ) {
        let name = Profile::own_name(player, DISCARDED);
        let entry =
            format!("{} {} {}", attempt.puzzle().clues.digest(), played.as_secs(), attempt.hints);
        let earlier = self.recall(&name).into_iter().flat_map(|all| all.split(','));
        let entries: Vec<&str> =
            std::iter::once(&*entry).chain(earlier).take(MOST_DISCARDED).collect();
        self.remember(&name, entries.join(","));
    }

    /// The mistake that a voyage's review last named, and how many games the history then held.
    pub(super) fn voyage_mistake(&self, player: &Person) -> Option<(Mistake, usize)> {
        let stored = self.recall(&Profile::own_name(player, VOYAGE_MISTAKE))?;
        let (mistake, games) = stored.rsplit_once(' ')?;
        Mistake::from_word(mistake).zip(games.parse().ok())
    }

    pub(super) fn remember_voyage_mistake(
        &mut self,
        player: &Person,
        mistake: Mistake,
        games: usize,
    ) {
        let name = Profile::own_name(player, VOYAGE_MISTAKE);
        self.remember(&name, format!("{} {games}", mistake.word()));
    }

    pub(super) fn forget_voyage_mistake(&mut self, player: &Person) {
        self.store.forget(&Profile::own_name(player, VOYAGE_MISTAKE));
    }

    /// For each answer in the player's unfinished drill, whether it scored.
    pub(super) fn drill_points(&self, player: &Person) -> Vec<bool> {
        let digits = self.recall(&Profile::own_name(player, DRILL)).unwrap_or_default();
        digits.chars().map(|digit| digit == '1').collect()
    }

    pub(super) fn remember_drill(&mut self, player: &Person, drill: &Drill) {
        let name = Profile::own_name(player, DRILL);
        let digits = drill.points().into_iter().map(|is_earned| if is_earned { '1' } else { '0' });
        if drill.is_over() {
            self.store.forget(&name)
        } else {
            self.remember(&name, digits.collect())
        }
    }

    /// The hours ahead of UTC at which the player last began a hunt or a daily puzzle that counts.
    pub(super) fn hunting_zone(&self, player: &Person) -> Option<i32> {
        self.recall(&Profile::own_name(player, ZONE))?.parse::<i8>().ok().map(i32::from)
    }

    pub(super) fn remember_hunting_zone(&mut self, player: &Person, hours_ahead: i32) {
        self.remember(&Profile::own_name(player, ZONE), hours_ahead.to_string());
    }

    /// The lines typed in this and earlier runs, oldest first.
    pub fn typed_lines(&self) -> Vec<&str> {
        self.store.profile().commands.iter().chain(&self.secret_lines).map(String::as_str).collect()
    }

    pub(super) fn remember_typed(&mut self, line: &str, is_secret: bool) {
        match line.trim() {
            line if line.is_empty() || line.len() > MAX_LINE => {}
            line if is_secret => self.secret_lines.push(line.to_owned()),
            line => self.store.remember_command(line),
        }
    }

    pub(super) fn forget_secret_lines(&mut self) {
        self.secret_lines.clear();
    }

    pub(super) fn has_changes(&self) -> bool {
        self.store.has_changes()
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.store.flush()
    }
}

fn meetings_name(officer: Opponent) -> String {
    format!("battles with {}", officer.word())
}
