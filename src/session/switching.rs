//! The player's unfinished games, and what becomes of one when another takes its place.

use crate::core::ai::Opponent;
use crate::core::{Controller, Mode, Phase, Record, Rules, Setup};
use crate::session::activity::Activity;
use crate::session::matches::Match;
use crate::session::nearby::NearbySearch;
use crate::session::{
    Checked, Cue, Focus, GameCard, GamesError, Notice, PuzzleNotice, Session, VoyageReport,
};
use crate::store::{LiveGame, Problem};

impl Session {
    /// The player's unfinished games of every kind, in the order of their numbers.
    pub fn games(&self) -> Vec<GameCard> {
        let own = self.activities.own().file();
        // A network game that has ended out of sight waits to be looked at.
        let is_listed = |game: &&Activity| {
            game.is_unfinished() || (game.link().is_some() && game.file() != own)
        };
        let open = self.activities.open().filter(is_listed).map(GameCard::of_open);
        let mut games: Vec<GameCard> = open.chain(self.library.stored().iter().cloned()).collect();
        games.sort_by(|a, b| (a.begun, &a.file).cmp(&(b.begun, &b.file)));
        for (number, card) in (1..).zip(&mut games) {
            (card.number, card.is_in_play) = (number, card.file == own);
        }
        games
    }

    /// The mode of each unfinished battle, and of the one on view even before its first move.
    pub fn unfinished_modes(&self) -> impl Iterator<Item = Mode> {
        let open = self.activities.open().filter_map(Activity::record);
        let open =
            open.filter(|record| record.phase() != Phase::Over).map(|record| record.setup.mode);
        open.chain(self.library.stored().iter().filter_map(GameCard::mode))
    }

    /// Whether starting a game would end the one in play, or take its ships, without a `pause`.
    pub fn has_game_to_pause(&self) -> bool {
        self.activities.own().is_unfinished()
    }

    /// Lists the store anew, for games that another copy of the program has left. Returns those
    /// that are not open here.
    pub(super) fn read_games(&mut self, problems: &mut Vec<Problem>) -> Vec<LiveGame> {
        let mut games = self.library.read_unfinished(self.maker.clock.now(), problems);
        for open in games.extract_if(.., |game| self.activities.has(&game.file())) {
            self.library.unlist(&open.file());
        }
        games
    }

    /// Puts the game that the player last had in play in place of one that holds nothing, and
    /// connects every network game. Returns whether there was a game to play.
    pub(super) fn take_up_stored(&mut self, mut problems: Vec<Problem>) -> bool {
        let mut games = self.read_games(&mut problems);
        games.retain(|game| !game.info.stays_off);
        games.sort_by_key(|game| (game.is_begun() && !game.info.is_unanswered(), game.info.saved));
        let (mut is_found, mut held_elsewhere) = (false, 0);
        for listed in games.iter().rev() {
            let (file, is_closing) = (listed.file(), listed.info.is_closing());
            if is_found && listed.info.connection.is_none() {
                self.drop_if_bare(listed);
                continue;
            }
            match self.library.claim(&file).map(|game| game.map(Activity::resumed)) {
                Ok(Some(game)) if is_closing => self.activities.keep_closing(game),
                Ok(Some(game)) if is_found => self.activities.keep_behind(game),
                Ok(Some(game)) => {
                    let fresh = self.take_up(game);
                    self.put_away(fresh);
                    is_found = true;
                }
                Ok(None) => held_elsewhere += usize::from(listed.is_begun() && !is_closing),
                Err(problem) => problems.push(problem),
            }
        }
        let others = self.games().iter().filter(|card| !card.is_in_play).count();
        if let others @ 1.. = others.saturating_sub(held_elsewhere) {
            self.say(Notice::OtherBattles(others));
        }
        self.warn_of(problems);
        is_found
    }

    /// A plain battle with no ship placed, or a puzzle with no mark, is kept only until another game is played.
    fn drop_if_bare(&mut self, game: &LiveGame) {
        let is_plain = game.record().is_none_or(|it| it.setup.policy().has_own_rules);
        if is_plain
            && !game.is_begun()
            && self.library.claim(&game.file()).is_ok_and(|it| it.is_some())
        {
            self.library.live.discard(&game.file());
        }
    }

    /// Takes an unfinished game other than the one in play out of wherever it waits.
    pub(super) fn fetch(&mut self, file: &str) -> Checked<Activity> {
        match self.activities.take_waiting(|game| game.file() == file).pop() {
            Some(game) => Ok(game),
            None => Ok(Activity::resumed(self.library.claim(file)?.ok_or(GamesError::Elsewhere)?)),
        }
    }

    /// Puts an unfinished game in play. The one that was in play is kept.
    pub(super) fn resume(&mut self, card: &GameCard) -> Checked {
        if card.is_in_play {
            self.activities.end_practice();
            self.say_resumed();
        } else {
            let game = self.fetch(&card.file)?;
            let old = self.take_up(game);
            self.keep_if_unfinished(old);
        }
        self.changed(Cue::OtherGame);
        Ok(())
    }

    /// Says where the game on view stands.
    pub(super) fn say_resumed(&mut self) {
        if self.sailing().is_some() {
            return self.report(VoyageReport::Resumed);
        }
        let puzzle = self.puzzle().map(|it| PuzzleNotice::Resumed(Box::new(it.saved().clone())));
        self.say(puzzle.map_or(Notice::Resumed, Notice::Puzzle));
        self.guide_lesson();
    }

    /// Resumes the first of `cards` that no other copy of the program has. Returns whether one was.
    pub(super) fn resume_any(&mut self, cards: &[GameCard]) -> bool {
        cards.iter().any(|card| self.resume(card).is_ok())
    }

    /// Puts a game that has waited in play, and returns the one before.
    fn take_up(&mut self, mut game: Activity) -> Activity {
        game.take_name(self.player().clone());
        let old = self.switch_to(game);
        let is_hunt = self.current().is_ok_and(|it| it.record().setup.mode.hunt().is_some());
        if is_hunt && let Ok(game) = self.activities.on_view_mut().battle_mut() {
            self.library.settle_try(game.record_mut());
        }
        self.say_resumed();
        if self.current().is_ok_and(Match::is_curtained) {
            self.say(Notice::CurtainFell);
        }
        // Only a file that was edited by hand can stop short of a person's turn.
        if self.current().is_ok_and(|it| it.record().is_waiting_on_no_one())
            && let Err(error) = self.play().advance(|_| Ok(()))
        {
            self.say(Notice::Refused(error));
        }
        old
    }

    /// A plain battle with no ship placed.
    pub(super) fn fresh_battle(&mut self, rules: Rules, opponent: Opponent) -> Match {
        let setup =
            Setup::new(Controller::Person(self.player().clone()), Controller::Computer(opponent));
        Match::new(self.maker.make(rules, setup, None, None))
    }

    /// The quick battle, to take the place of a game that is set aside or ended.
    pub(super) fn quick_battle(&mut self) -> Activity {
        let ships = self.own_battle().and_then(Match::ships_to_carry);
        let battle = self.fresh_battle(self.quick_rules(), self.quick_opponent());
        Activity::new(battle.inheriting(ships), self.maker.clock.now())
    }

    /// Puts `game` on view, and returns the game that was in play.
    pub(super) fn switch_to(&mut self, mut game: Activity) -> Activity {
        self.speech.repeat_in(&mut game);
        (self.next_opponent, self.nearby) = (None, NearbySearch::default());
        self.coming_puzzle = None;
        self.preferences.forget_secret_lines();
        self.coach.drop_advice();
        let mut old = self.activities.switch_to(game);
        old.run_clock(self.maker.clock.elapsed(), false);
        old
    }

    /// Puts a new game in play. The one before ends if its mode `gives_way`, and is otherwise kept.
    pub(super) fn replace(&mut self, record: Record, gives_way: impl Fn(Mode) -> bool) {
        // Behind a practice game or the first screen, the player cannot see what they would lose.
        let is_seen = !self.activities.on_view().is_practice() && self.focus != Focus::Menu;
        let old = self.switch_to(Activity::new(Match::new(record), self.maker.clock.now()));
        self.changed(Cue::OtherGame);
        let ends =
            |it: &Record| is_seen && it.setup.policy().can_abandon && gives_way(it.setup.mode);
        if !old.record().is_some_and(ends) {
            self.put_away(old);
        } else if self.abandon(old) {
            let is_stored = self.save();
            self.say(Notice::Abandoned { is_stored });
            self.activities.on_view_mut().mark_changed();
        }
    }

    /// Ends a game that has no connection. Returns whether it was a battle, which the history keeps.
    pub(super) fn abandon(&mut self, mut game: Activity) -> bool {
        match game.battle_mut() {
            Ok(battle) if battle.is_fought() => {
                self.library.archive(battle.record_mut(), self.maker.clock.now());
                true
            }
            _ => {
                self.library.live.discard(&game.file());
                false
            }
        }
    }

    /// Makes way for a new game, and tells the player if `old` is kept.
    pub(super) fn put_away(&mut self, old: Activity) {
        let is_kept = old.is_unfinished();
        self.keep_if_unfinished(old);
        if is_kept {
            self.say(Notice::Kept);
        }
    }

    /// A network game that is kept stays connected.
    fn keep_if_unfinished(&mut self, old: Activity) {
        match (old.is_unfinished(), old.link().is_some()) {
            (false, true) => self.close(old),
            (false, false) => self.library.live.discard(&old.file()),
            (true, true) => self.activities.keep_behind(old),
            (true, false) => self.shelve(old),
        }
    }

    /// Leaves a game in the store, and hangs up. One against KDE cannot be taken up again, and so ends.
    pub(super) fn shelve(&mut self, mut game: Activity) {
        if game.standing().is_ok_and(|standing| standing.is_kde) {
            return self.close(game);
        }
        game.checkpoint();
        game.save(&mut self.library.live, self.maker.clock.now());
        let card = game.is_unfinished().then(|| GameCard::of_open(&game));
        self.library.put_aside(&game.file(), card);
    }

    /// Ends a network game for good, and keeps it until the other side has been told. A battle that
    /// is still under way is abandoned.
    pub(super) fn close(&mut self, mut game: Activity) {
        let now = self.maker.clock.now();
        game.say_farewell(now);
        if let Some(battle) = game.battle_mut().ok().filter(|it| it.phase() == Phase::Battle) {
            self.library.archive(battle.record_mut(), now);
        }
        self.activities.keep_closing(game);
    }
}
