//! The daily hunt, and its result to share.

use jiff::civil::Date;

use crate::core::campaign::{FIRST_HUNT, HuntResult, deal_hunt};
use crate::core::notation::spaced;
use crate::core::{Mode, Seat, Summary};
use crate::session::commands::{AskPuzzle, AskVoyage, ShareDailyPuzzle};
use crate::session::{
    AnyCommand, Checked, Command, CommandError, Cue, GameCard, Notice, Session, shared,
};
use crate::store::LiveGame;
use crate::syntax::{Arguments, Parsed, first_word};

/// `None` is today.
#[derive(Debug)]
pub struct PlayHunt(pub Option<Date>);

impl PlayHunt {
    fn date(&self, session: &Session) -> Date {
        self.0.unwrap_or_else(|| session.today())
    }

    fn is_on_view(&self, session: &Session) -> bool {
        let game = session.current().ok().filter(|game| game.fighting().is_ok());
        game.and_then(|it| it.record().setup.mode.hunt())
            .is_some_and(|it| it.date == self.date(session))
    }

    /// The unfinished tries at the day's hunt, the one that counts first.
    fn tries(&self, session: &Session) -> Vec<GameCard> {
        let mut tries = session.games();
        tries.retain(|card| {
            card.mode().and_then(Mode::hunt).is_some_and(|it| it.date == self.date(session))
        });
        tries.sort_by_key(|card| card.mode().and_then(Mode::hunt).map(|hunt| !hunt.counts));
        tries
    }
}

impl Command for PlayHunt {
    fn line(&self) -> String {
        spaced(["daily".to_owned()].into_iter().chain(self.0.map(|date| date.to_string())))
    }

    fn prepare(&self, session: &mut Session) {
        session.read_progress();
        session.read_games(&mut Vec::new());
    }

    fn check(&self, session: &Session) -> Checked {
        let (date, today) = (self.date(session), session.today());
        // Whatever the clock says now, a try that was begun can be finished.
        let is_known =
            || session.progress().hunts.contains_key(&date) || !self.tries(session).is_empty();
        if date < FIRST_HUNT || (date > today && !is_known() && !self.is_on_view(session)) {
            return Err(CommandError::NoHuntOn { date, today });
        }
        Ok(())
    }

    fn run(&self, session: &mut Session) -> Checked {
        let (date, today, player) = (self.date(session), session.today(), session.player().clone());
        if self.is_on_view(session) {
            session.say(Notice::Resumed);
            session.cue(Cue::OtherGame);
            return Ok(());
        }
        let tries = self.tries(session);
        if session.resume_any(&tries) {
            return Ok(());
        }
        let is_played = session.progress().hunts.contains_key(&date);
        // A first try with no shot yet is in no list, but another copy may have it open.
        let is_first_try = |game: &LiveGame| {
            game.record()
                .and_then(|it| it.setup.mode.hunt())
                .is_some_and(|it| it.counts && it.date == date)
        };
        if let Some(first) = session
            .read_games(&mut Vec::new())
            .into_iter()
            .find(is_first_try)
            .filter(|_| !is_played)
        {
            return session
                .resume(&GameCard::of_stored(&first))
                .or(Err(CommandError::HuntElsewhere));
        }
        let counts = date == today && !is_played;
        if counts {
            session.preferences.remember_hunting_zone(&player, session.maker.clock.hours_ahead());
        }
        let record = deal_hunt(session.maker.new_id(), date, counts, player)?;
        session.replace(record, |old| old.hunt().is_some());
        session.say(Notice::HuntBegun);
        session.say(Notice::EnemySealed);
        Ok(())
    }
}

/// Gives one day's result, or else the last hunt's.
#[derive(Debug)]
pub struct Share(pub Option<Date>);

impl Share {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        Ok(match first_word(&rest.normalised()) {
            ("puzzle", text) => shared(ShareDailyPuzzle(Arguments { text, ..rest }.date()?)),
            _ => shared(Self(rest.date()?)),
        })
    }

    /// With nothing after it, `share` means the puzzle on view.
    pub(super) fn read_in_puzzle(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        if rest.text.is_empty() { Ok(shared(AskPuzzle::Share)) } else { Self::read(rest) }
    }
}

impl Command for Share {
    fn line(&self) -> String {
        spaced(["share".to_owned()].into_iter().chain(self.0.map(|date| date.to_string())))
    }

    fn in_voyage(&self) -> Checked<Option<AnyCommand>> {
        Ok(self.0.is_none().then(|| shared(AskVoyage::Share)))
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.read_progress();
        let is_wanted = |game: &Summary| {
            game.is_finished()
                && game.mode.hunt().is_some_and(|hunt| self.0.is_none_or(|date| date == hunt.date))
        };
        let in_history = || {
            let mut record = session.library.history().latest(1, is_wanted).pop()?;
            session.progress().demote(&mut record.setup.mode, &record.id);
            HuntResult::of(&record.view(Seat::One))
        };
        let counted = &session.progress().hunts;
        let result = match self.0 {
            Some(date) => counted.get(&date).cloned().or_else(in_history),
            None => in_history().or_else(|| counted.values().next_back().cloned()),
        };
        let result = result.ok_or(CommandError::NothingToShare)?;
        let streak = session.progress().streak_up_to(result.hunt.date);
        session.say(Notice::Shared { result, streak });
        session.cue(Cue::Shared);
        Ok(())
    }
}
