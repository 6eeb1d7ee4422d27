//! The coach during a battle: a hint, and the odds.

use crate::session::commands::AskVoyage;
use crate::session::{
    AnyCommand, Checked, Command, CommandError, Cue, Notice, Scope, Session, shared,
};
use crate::syntax::{Arguments, Parsed};

#[derive(Debug, PartialEq, Eq)]
pub enum Advise {
    Hint,
    Odds,
    HideOdds,
}

impl Advise {
    pub(super) fn read_odds(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        match rest.normalised().as_str() {
            "off" => Ok(shared(Self::HideOdds)),
            "on" => Ok(shared(Self::Odds)),
            _ => rest.none(shared(Self::Odds)),
        }
    }
}

impl Command for Advise {
    fn line(&self) -> String {
        match self {
            Self::Hint => "hint",
            Self::Odds => "odds",
            Self::HideOdds => "odds off",
        }
        .to_owned()
    }

    fn in_voyage(&self) -> Checked<Option<AnyCommand>> {
        Ok(Some(shared(match self {
            Self::Hint => AskVoyage::Hint,
            Self::Odds => AskVoyage::Odds,
            Self::HideOdds => return Ok(None),
        })))
    }

    fn scope(&self) -> Scope {
        Scope::Waters
    }

    fn check(&self, session: &Session) -> Checked {
        if *self == Self::HideOdds {
            return Ok(());
        }
        session.current()?.fighting()?;
        if session.current()?.record().setup.coaching {
            Ok(())
        } else {
            Err(CommandError::NoCoaching)
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        if *self == Self::HideOdds {
            session.say(Notice::OddsHidden);
            session.cue(Cue::Odds(false));
            return Ok(());
        }
        // The mark is saved with the reply, before any help is given.
        let game = session.current_mut()?;
        game.mark_assisted();
        let (battle, seat) = (game.fighting()?.clone(), game.seat());
        if *self == Self::Hint {
            session.coach.start_hint(&session.queue, &battle, seat);
        } else {
            session.coach.start_odds(&session.queue, battle.seen_by(seat), true);
            session.cue(Cue::Odds(true));
        }
        Ok(())
    }
}
