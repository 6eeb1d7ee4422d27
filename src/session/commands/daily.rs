//! The daily hunt, and its result to share.

use jiff::civil::Date;

use crate::core::campaign::{FIRST_HUNT, HuntResult, deal_hunt};
use crate::core::notation::spaced;
use crate::core::{Mode, Phase, Seat, Summary};

use crate::session::commands::{may_start, replace, resume_stored};
use crate::session::{Checked, Command, CommandError, Cue, Notice, Session};
use crate::store::Wanted;

/// `None` is today.
#[derive(Debug)]
pub struct PlayHunt(pub Option<Date>);

impl Command for PlayHunt {
    fn line(&self) -> String {
        spaced(["daily".to_owned()].into_iter().chain(self.0.map(|date| date.to_string())))
    }

    fn check(&self, session: &Session) -> Checked {
        may_start(session)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let (today, player) = (session.today(), session.player().clone());
        let date = self.0.unwrap_or(today);
        if session.live.phase() == Phase::Battle
            && session.live.mode().hunt().is_some_and(|it| it.date == date)
        {
            session.say(Notice::Resumed);
            session.cue(Cue::OtherGame);
            return Ok(());
        }
        // Whatever the clock says now, a first try that was begun can be finished.
        if resume_stored(session, Wanted::Hunt(date)) {
            return Ok(());
        }
        session.read_progress();
        let is_played = session.progress().hunts.contains_key(&date);
        if date < FIRST_HUNT || (date > today && !is_played) {
            return Err(CommandError::NoHuntOn { date, today });
        }
        if !is_played && !session.library.live.modes(&player, Wanted::Hunt(date)).is_empty() {
            return Err(CommandError::HuntElsewhere);
        }
        let counts = date == today && !is_played;
        if counts {
            session.preferences.remember_hunting_zone(&player, session.maker.clock.hours_ahead());
        }
        let record = deal_hunt(session.maker.new_id(), date, counts, player)?;
        replace(session, record, |old| matches!(old, Mode::Hunt(_)));
        session.say(Notice::HuntBegun);
        session.say(Notice::EnemySealed);
        Ok(())
    }
}

/// That day's result, or else the last hunt's.
#[derive(Debug)]
pub struct Share(pub Option<Date>);

impl Command for Share {
    fn line(&self) -> String {
        spaced(["share".to_owned()].into_iter().chain(self.0.map(|date| date.to_string())))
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
