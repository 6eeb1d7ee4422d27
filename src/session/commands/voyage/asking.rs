//! What a player can ask of a voyage without changing its course.

use crate::core::notation::spaced;
use crate::core::voyage::{Awaited, Voyage, VoyageRefusal};
use crate::session::{
    Checked, Command, Cue, Notice, Scope, Session, VoyageError, VoyageNotice, VoyageReport,
};

#[derive(Clone, Copy, Debug)]
pub enum AskVoyage {
    Board,
    Chart,
    Hint,
    Odds,
    /// The hunt at the stop of this number, or else the latest that is over.
    Review(Option<usize>),
    /// Closes the review or the chart.
    Back,
    Share,
}

/// The index of the visit to review.
fn reviewed(voyage: &Voyage, number: Option<usize>) -> Checked<usize> {
    let over = voyage.visits().len() - usize::from(voyage.awaited() == Awaited::Hunt);
    let index = number.unwrap_or(over).checked_sub(1).filter(|&index| index < over);
    Ok(index.ok_or(VoyageError::NothingToReview(over))?)
}

impl Command for AskVoyage {
    fn line(&self) -> String {
        match *self {
            Self::Board => "board",
            Self::Chart => "chart",
            Self::Hint => "hint",
            Self::Odds => "odds",
            Self::Review(number) => {
                return spaced(
                    ["review".to_owned()].into_iter().chain(number.map(|it| it.to_string())),
                );
            }
            Self::Back => "back",
            Self::Share => "share",
        }
        .to_owned()
    }

    fn scope(&self) -> Scope {
        Scope::Voyage
    }

    fn check(&self, session: &Session) -> Checked {
        let voyage = session.activities.on_view().sailing()?.voyage();
        match (*self, voyage.awaited()) {
            (Self::Hint, awaited @ Awaited::Over)
            | (Self::Odds, awaited @ (Awaited::Sail | Awaited::Take | Awaited::Over)) => {
                Err(VoyageRefusal::NotNow(awaited).into())
            }
            (Self::Review(number), _) => reviewed(voyage, number).map(drop),
            _ => Ok(()),
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        let sailing = session.activities.on_view_mut().sailing_mut()?;
        // The mark is saved with the reply, before any help is given.
        let is_first_help = matches!(self, Self::Hint | Self::Odds) && sailing.mark_assisted();
        if !matches!(self, Self::Board | Self::Share) {
            sailing.close_review();
        }
        let (report, cue) = match *self {
            Self::Board => (Some(VoyageReport::Board), None),
            Self::Chart => (Some(VoyageReport::Chart), Some(Cue::Charted(true))),
            Self::Back => {
                session.say(Notice::BackInGame);
                (None, Some(Cue::Charted(false)))
            }
            Self::Hint => {
                sailing.start_hint(&session.queue);
                (None, None)
            }
            Self::Odds => {
                if let Some(pursuit) = sailing.voyage().pursuit() {
                    session.coach.start_odds(&session.queue, pursuit.seen(), true);
                }
                (None, Some(Cue::Odds(true)))
            }
            Self::Review(number) => {
                sailing.start_review(&session.queue, reviewed(sailing.voyage(), number)?);
                (None, Some(Cue::Charted(false)))
            }
            Self::Share => {
                let sailed = sailing.end().map(|end| end.sailed.clone());
                (Some(VoyageReport::Shared(sailed)), Some(Cue::Shared))
            }
        };
        if is_first_help {
            session.say(Notice::Voyage(VoyageNotice::Assisted));
        }
        report.into_iter().for_each(|report| session.report(report));
        cue.into_iter().for_each(|cue| session.cue(cue));
        Ok(())
    }
}
