//! What a player can ask of a puzzle without changing its marks.

use jiff::civil::Date;

use crate::core::notation::spaced;
use crate::session::{
    AnyCommand, Checked, Command, Cue, Outcome, PuzzleError, PuzzleNotice, Scope, Session, shared,
};
use crate::syntax::{Arguments, Parsed};

#[derive(Clone, Copy, Debug)]
pub enum AskPuzzle {
    Hint,
    HideHint,
    Check,
    Board,
    /// The result, or the id of a puzzle that is not solved.
    Share,
}

impl AskPuzzle {
    pub fn read_hint(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        if rest.normalised() == "off" {
            Ok(shared(Self::HideHint))
        } else {
            rest.none(shared(Self::Hint))
        }
    }
}

impl Command for AskPuzzle {
    fn line(&self) -> String {
        match self {
            Self::Hint => "hint",
            Self::HideHint => "hint off",
            Self::Check => "check",
            Self::Board => "board",
            Self::Share => "share",
        }
        .to_owned()
    }

    fn scope(&self) -> Scope {
        Scope::Puzzle
    }

    fn check(&self, session: &Session) -> Checked {
        if matches!(self, Self::Board | Self::Share) {
            Ok(())
        } else {
            session.unsolved().map(drop)
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        let solving = session.activities.on_view_mut().puzzle_mut()?;
        let (notice, cue) = match self {
            // The hint is counted and saved with the reply, before any help is given.
            Self::Hint => {
                solving.start_hint(&session.queue);
                return Ok(());
            }
            Self::HideHint => {
                solving.hide_hint();
                (PuzzleNotice::HintHidden, Some(Cue::Noted))
            }
            Self::Check => {
                solving.charge();
                let wrong = solving.attempt().wrong().len();
                (PuzzleNotice::Checked { wrong }, Some(Cue::Checked { wrong }))
            }
            Self::Board => (PuzzleNotice::Board(Box::new(solving.attempt().clone())), None),
            Self::Share => {
                let outcome = solving.outcome().cloned();
                let has_date = outcome.is_some() && solving.origin().date().is_some();
                let id = (!has_date).then(|| solving.clues().to_string());
                (PuzzleNotice::Shared { id, outcome }, Some(Cue::Shared))
            }
        };
        session.say_of_puzzle(notice);
        cue.into_iter().for_each(|cue| session.cue(cue));
        Ok(())
    }
}

/// The result of a day's puzzle. `None` is today.
#[derive(Debug)]
pub struct ShareDailyPuzzle(pub Option<Date>);

impl Command for ShareDailyPuzzle {
    fn line(&self) -> String {
        spaced(["share puzzle".to_owned()].into_iter().chain(self.0.map(|date| date.to_string())))
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.read_progress();
        let date = self.0.unwrap_or_else(|| session.today());
        let solve = session.progress().puzzles.days().get(&date).copied().cloned();
        let solve = solve.ok_or(PuzzleError::NothingToShare(date))?;
        let outcome =
            Outcome { streak: session.streak_of(&solve), solve, best_before: None, is_best: false };
        session.say_of_puzzle(PuzzleNotice::Shared { id: None, outcome: Some(outcome) });
        session.cue(Cue::Shared);
        Ok(())
    }
}
