//! Reviewing a game that has ended.

use crate::core::Record;
use crate::session::commands::{AskVoyage, last_finished};
use crate::session::matches::Practice;
use crate::session::{
    AnyCommand, Checked, Command, CommandError, Cue, Focus, Notice, Page, ReviewedGame, Session,
    Subject, shared,
};
use crate::syntax::{Arguments, Parsed};

#[derive(Debug)]
pub enum ReviewGame {
    /// The game on view, else the last finished one.
    Current,
    Numbered(usize),
    /// A number would change when another copy of the program ends a game.
    WithId(String),
}

impl ReviewGame {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        Ok(shared(match rest.text {
            "" => Self::Current,
            id if id.matches('-').count() >= 3 => Self::WithId(id.to_lowercase()),
            _ => Self::Numbered(rest.number()?),
        }))
    }

    fn find(&self, session: &Session) -> Checked<(Record, Subject)> {
        let history = session.library.history();
        let games = || history.list(&mut Vec::new());
        let listed = match self {
            Self::Current => return game_on_view(session),
            Self::WithId(id) => games()
                .into_iter()
                .find(|game| game.summary.id == *id)
                .ok_or(CommandError::GameGone)?,
            &Self::Numbered(number) => {
                let games = games();
                let missing = CommandError::NoSuchGame { number, games: games.len() };
                games.into_iter().find(|game| game.summary.number == number).ok_or(missing)?
            }
        };
        Ok((
            history.load(&listed)?.ok_or(CommandError::GameGone)?,
            Subject::Numbered(listed.summary.number),
        ))
    }
}

/// The game that is being reviewed, else the last finished one.
pub(super) fn game_on_view(session: &Session) -> Checked<(Record, Subject)> {
    match session.coach.reviewed() {
        Some(game) => Ok((game.record.clone(), game.subject)),
        None => Ok((last_finished(session)?, Subject::LastGame)),
    }
}

pub(super) fn put_on_view(
    session: &mut Session,
    (mut record, subject): (Record, Subject),
) -> &mut ReviewedGame {
    if subject != Subject::Imported {
        session.progress().demote(&mut record.setup.mode, &record.id);
    }
    session.coach.open_review(record, subject, session.library.player())
}

impl Command for ReviewGame {
    fn line(&self) -> String {
        match self {
            Self::Current => "review".to_owned(),
            Self::Numbered(number) => format!("review {number}"),
            Self::WithId(id) => format!("review {id}"),
        }
    }

    fn in_voyage(&self) -> Checked<Option<AnyCommand>> {
        Ok(Some(shared(match *self {
            Self::Current => AskVoyage::Review(None),
            Self::Numbered(number) => AskVoyage::Review(Some(number)),
            Self::WithId(_) => return Ok(None),
        })))
    }

    fn run(&self, session: &mut Session) -> Checked {
        let (game, queue) = (self.find(session)?, session.queue.clone());
        put_on_view(session, game).analyse(&queue, true);
        session.cue(Cue::Open(Page::Review(0)));
        Ok(())
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Back {
    ToGame,
    /// From a practice game, to the shot that it began at.
    ToReview,
}

impl Back {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        if rest.normalised() == "review" {
            Ok(shared(Self::ToReview))
        } else {
            rest.none(shared(Self::ToGame))
        }
    }
}

impl Command for Back {
    fn line(&self) -> String {
        if *self == Self::ToReview { "back review" } else { "back" }.to_owned()
    }

    fn in_voyage(&self) -> Checked<Option<AnyCommand>> {
        Ok((*self == Self::ToGame).then(|| shared(AskVoyage::Back)))
    }

    fn check(&self, session: &Session) -> Checked {
        match self {
            _ if session.activities.on_view().is_practice() => Ok(()),
            Self::ToGame
                if session.coach.reviewed().is_some()
                    || !matches!(session.focus, Focus::Game { .. }) =>
            {
                Ok(())
            }
            Self::ToGame => Err(CommandError::NowhereBack),
            Self::ToReview => Err(CommandError::NotPractising),
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        let practice = session.current().ok().and_then(|game| game.practice().cloned());
        session.activities.end_practice();
        session.cue(Cue::OtherGame);
        // A drill's positions come from many games, so it has no one review to return to.
        match practice.filter(|it| *self == Self::ToReview && it.drill.is_none()) {
            Some(Practice { source, turn, .. }) => {
                put_on_view(session, source);
                session.say(Notice::BackInReview);
                session.cue(Cue::Open(Page::Review(turn)));
            }
            None => {
                session.coach.close_review();
                session.say(Notice::BackInGame);
            }
        }
        Ok(())
    }
}
