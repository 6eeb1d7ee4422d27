//! Figures for this game and for the career.

use crate::core::{Choice as _, Measure};
use crate::session::commands::AskVoyage;
use crate::session::{
    AnyCommand, CareerQuestion, Checked, Command, Cue, Notice, Page, Scope, Session, shared,
};
use crate::syntax::{Arguments, ParseError, Parsed, first_word};

#[derive(Debug)]
pub struct Stats;

impl Command for Stats {
    fn line(&self) -> String {
        "stats".to_owned()
    }

    fn in_voyage(&self) -> Checked<Option<AnyCommand>> {
        Ok(Some(shared(AskVoyage::Board)))
    }

    fn scope(&self) -> Scope {
        Scope::Game
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.say(Notice::Stats);
        session.cue(Cue::Open(Page::Stats));
        Ok(())
    }
}

pub(super) fn read_stats(rest: Arguments<'_>) -> Parsed<AnyCommand> {
    Ok(shared(AskCareer(match first_word(&rest.normalised()) {
        ("all", "") => CareerQuestion::Figures,
        ("highscore", "") => CareerQuestion::HighScores(None),
        ("highscore", by) => {
            let measure = Measure::from_word(by.strip_prefix("t/").unwrap_or(by).trim_start());
            CareerQuestion::HighScores(Some(measure.ok_or_else(|| rest.unexpected(by))?))
        }
        _ => return rest.none(shared(Stats)),
    })))
}

pub(super) fn read_history(rest: Arguments<'_>) -> Parsed<AnyCommand> {
    match rest.normalised().as_str() {
        "clear confirm" => Ok(shared(ClearHistory)),
        "clear" => Err(ParseError::Unconfirmed),
        _ => rest.none(shared(AskCareer(CareerQuestion::History))),
    }
}

#[derive(Debug)]
pub struct AskCareer(pub CareerQuestion);

impl Command for AskCareer {
    fn line(&self) -> String {
        match self.0 {
            CareerQuestion::Figures => "stats all".to_owned(),
            CareerQuestion::HighScores(None) => "stats highscore".to_owned(),
            CareerQuestion::HighScores(Some(by)) => format!("stats highscore t/{}", by.word()),
            CareerQuestion::History => "history".to_owned(),
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.library.read_career(&session.queue, Some(self.0));
        session.cue(Cue::Open(match self.0 {
            CareerQuestion::Figures => Page::Career,
            CareerQuestion::HighScores(_) => Page::HighScores,
            CareerQuestion::History => Page::History,
        }));
        Ok(())
    }
}

#[derive(Debug)]
pub struct ShowHabits;

impl Command for ShowHabits {
    fn line(&self) -> String {
        "habits".to_owned()
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.refresh_career();
        session.coach.start_trend(&session.library, &session.preferences, &session.queue, true);
        session.cue(Cue::Open(Page::Habits));
        Ok(())
    }
}

#[derive(Debug)]
pub struct ClearHistory;

impl Command for ClearHistory {
    fn line(&self) -> String {
        "history clear confirm".to_owned()
    }

    fn run(&self, session: &mut Session) -> Checked {
        let mut problems = Vec::new();
        let games = session.library.clear_history(&mut problems);
        session.coach.close_review();
        session.coach.drop_trend();
        session.coach.forget_named(session.library.player(), &mut session.preferences);
        let is_stored = session.save();
        // A save that was cut short may hold a game too.
        session.library.outbox().storage.sweep();
        session.say(Notice::HistoryCleared { games, is_stored });
        session.warn_of(problems);
        Ok(())
    }
}
