//! A game that has ended, on view: its review, its export, and practice from one of its shots.

use std::io::ErrorKind;

use super::board_text::{board, state_of_play};
use super::{Cue, Error, Outcome, Session, Table, View, review_text};
use crate::core::coach::{Finding, Review, Task};
use crate::core::{Battle, Phase, Record, Side};
use crate::log::Tone;
use crate::platform;
use crate::store::{FileError, Problem, read_ended_game, write_game};
use crate::work::{Job, Queue};

/// A review that fills in as its tasks end.
pub(super) struct Analysis {
    pub review: Review,
    job: Job<Finding>,
}

impl Analysis {
    pub fn start(queue: &Queue, (review, tasks): (Review, Vec<Task>)) -> Self {
        Self { review, job: queue.start(tasks.into_iter().map(|task| || task.run())) }
    }

    /// Whether it is complete.
    pub fn poll(&mut self) -> bool {
        self.job.take_results().into_iter().for_each(|finding| self.review.add(finding));
        self.job.is_done()
    }
}

pub struct Study {
    pub record: Record,
    /// Which game it is, such as "game 3".
    pub title: String,
    analysis: Option<Analysis>,
    is_to_print: bool,
}

impl Study {
    const fn new(record: Record, title: String) -> Self {
        Self { record, title, analysis: None, is_to_print: false }
    }

    pub fn review(&self) -> Option<&Review> {
        self.analysis.as_ref().map(|analysis| &analysis.review)
    }

    pub(super) fn is_working(&self) -> bool {
        self.is_to_print || self.analysis.as_ref().is_some_and(|it| !it.job.is_done())
    }
}

impl Session {
    pub const fn study(&self) -> Option<&Study> {
        self.study.as_ref()
    }

    /// Takes the game off view, unless it is being practised.
    pub fn put_study_away(&mut self) {
        self.study.take_if(|_| self.practice.is_none());
    }

    /// A name for the file that `export` would write, if there is a game for it.
    pub fn export_name(&self) -> Option<String> {
        let ended = self.subject().ok()?.record.ended?;
        Some(format!("battleship-{}.json", super::date(ended).replace(' ', "-").replace(':', "")))
    }

    /// Starts grading the game on view, unless that is under way or done.
    pub fn analyse(&mut self) {
        if let Some(Study { record, analysis: analysis @ None, .. }) = &mut self.study {
            *analysis = record.game().map(|game| Analysis::start(&self.queue, Review::start(game)));
        }
    }

    pub(super) fn poll_study(&mut self) {
        let Some(study) = &mut self.study else { return };
        let Some(analysis) = &mut study.analysis else { return };
        if analysis.poll() && std::mem::take(&mut study.is_to_print) {
            let lines = review_text::review(&study.record, &study.title, &analysis.review);
            self.list(lines);
        }
    }

    /// The game on view, else the last finished one.
    fn subject(&self) -> Outcome<Study> {
        if let Some(study) = &self.study {
            return Ok(Study::new(study.record.clone(), study.title.clone()));
        }
        let just_ended = Some(&self.live.game.record).filter(|live| live.phase() == Phase::Over);
        let last = just_ended.cloned().or_else(|| self.store.files.latest_finished(1).pop());
        Ok(Study::new(last.ok_or(Error::NoFinishedGame)?, "your last game".to_owned()))
    }

    fn numbered(&self, number: usize) -> Outcome<Study> {
        let names = self.store.files.history();
        let name = number.checked_sub(1).and_then(|index| names.get(index));
        let record = name.map(|name| self.store.files.past_game(name)).transpose()?.flatten();
        let record = record.ok_or(Error::NoSuchGame { number, games: names.len() })?;
        Ok(Study::new(record, format!("game {number}")))
    }

    pub(super) fn review(&mut self, number: Option<usize>) -> Outcome {
        let study = match (number, self.study.take_if(|_| number.is_none())) {
            (Some(number), _) => self.numbered(number)?,
            (None, Some(on_view)) => on_view,
            (None, None) => self.subject()?,
        };
        self.study = Some(Study { is_to_print: true, ..study });
        self.analyse();
        self.cue(Cue::Show(View::Review));
        Ok(())
    }

    pub(super) fn export(&mut self, path: &str, overwrite: bool) -> Outcome {
        let Study { record, title, .. } = self.subject()?;
        let written = platform::write_file(path, &write_game(&record), overwrite);
        written.map_err(|cause| match cause.kind() {
            ErrorKind::AlreadyExists => Error::Exists(path.to_owned()),
            _ => Error::Unwritable { path: path.to_owned(), cause },
        })?;
        self.say(Tone::Plain, format!("Exported {title} to {path}"));
        Ok(())
    }

    pub(super) fn import(&mut self, path: &str) -> Outcome {
        let bytes = platform::read_file(path).map_err(FileError::from);
        let record = bytes.and_then(|bytes| read_ended_game(&bytes));
        let record = record.map_err(|cause| Problem { file: path.to_owned(), cause })?;
        self.say(Tone::Plain, format!("Opened {path} to look at. Your own game is as it was."));
        self.show(View::Import, [board(&record), review_text::moves(&record)].concat());
        self.study = Some(Study::new(record, "the imported game".to_owned()));
        Ok(())
    }

    pub(super) fn retry(&mut self, number: usize) -> Outcome {
        let study = self.subject()?;
        let Battle { game, seal } = study.record.battle.clone().ok_or(Error::NoFinishedGame)?;
        let fired = game.seen_by(Side::Player).shots().len();
        let mut shots = (1..).zip(game.events().iter().filter(|event| event.side == Side::Player));
        let (_, shot) =
            shots.find(|shot| shot.0 == number).ok_or(Error::NoSuchShot { number, fired })?;
        self.practice = Some(Table::new(Record {
            battle: Some(Battle { game: game.rewound(shot.volley)?, seal }),
            played: std::time::Duration::ZERO,
            ended: None,
            ..study.record.clone()
        }));
        let (title, state) = (&study.title, state_of_play(self.record()));
        self.say(Tone::Plain, format!("Practice: {title}, from before your shot {number}. It counts for nothing, and \"back\" returns to your own game."));
        self.say(Tone::Plain, state);
        self.study.get_or_insert(study);
        self.cue(Cue::NewTable);
        Ok(())
    }

    pub(super) fn back(&mut self) -> Outcome {
        if self.practice.is_none() && self.study.is_none() {
            return Err(Error::NowhereBack);
        }
        (self.practice, self.study) = (None, None);
        self.say(Tone::Plain, format!("Back in your own game. {}", state_of_play(self.record())));
        self.cue(Cue::NewTable);
        Ok(())
    }
}
