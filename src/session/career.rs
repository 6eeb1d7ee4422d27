//! Reads the whole history in the background, for the commands that need all of it.

use super::{Cue, Session, View, career_text};
use crate::core::wording::count;
use crate::core::{Career, Measure, Summary};
use crate::log::Tone;
use crate::store::{Files, Problem};
use crate::work::Job;

/// A few milliseconds of reading.
const GAMES_A_TASK: usize = 100;

#[derive(Clone, Copy, Debug)]
pub enum Question {
    Career,
    HighScores(Option<Measure>),
    History,
}

type Reading = Result<Summary, Problem>;

#[derive(Default)]
pub struct Ledger {
    career: Option<Career>,
    job: Option<Job<Vec<Reading>>>,
    read_so_far: Vec<Reading>,
    questions: Vec<Question>,
}

impl Ledger {
    pub const fn is_working(&self) -> bool {
        self.job.is_some()
    }

    /// The history has changed.
    pub fn forget(&mut self) {
        self.career = None;
    }
}

fn summarise(files: &Files, names: &[(usize, String)]) -> Vec<Reading> {
    let summary = |(number, name): &(usize, String)| {
        files.past_game(name).map(|record| Summary::of(&record?, *number)).transpose()
    };
    names.iter().filter_map(summary).collect()
}

impl Session {
    /// As of the last command that asked for it. `None` while it is being read.
    pub const fn career(&self) -> Option<&Career> {
        self.ledger.career.as_ref()
    }

    /// Reads it anew each time, because another copy may have added to it.
    pub(super) fn ask(&mut self, question: Question) {
        let names: Vec<(usize, String)> = (1..).zip(self.store.files.history()).collect();
        let tasks = names.chunks(GAMES_A_TASK).map(|names| {
            let (files, names) = (self.store.files.clone(), names.to_vec());
            move || summarise(&files, &names)
        });
        self.ledger.job = Some(self.queue.start(tasks));
        self.ledger.read_so_far.clear();
        self.ledger.questions.push(question);
        self.cue(Cue::Show(match question {
            Question::Career => View::Career,
            Question::HighScores(_) => View::HighScores,
            Question::History => View::History,
        }));
    }

    pub(super) fn poll_ledger(&mut self) {
        let Some(job) = &mut self.ledger.job else { return };
        self.ledger.read_so_far.extend(job.take_results().into_iter().flatten());
        if !job.is_done() {
            return;
        }
        let Ledger { read_so_far, questions, .. } = std::mem::take(&mut self.ledger);
        let mut problems = Vec::new();
        let summaries = read_so_far
            .into_iter()
            .filter_map(|it| it.map_err(|problem| problems.push(problem)).ok());
        let career = Career::of(summaries.collect());
        problems.sort_by(|a, b| a.file.cmp(&b.file));
        self.warn_of(problems);
        for question in questions {
            match question {
                Question::Career => self.say_all(career_text::career(&career)),
                Question::HighScores(measure) => {
                    self.list(career_text::high_scores(&career, measure))
                }
                Question::History => self.list(career_text::history(&career)),
            }
        }
        self.ledger.career = Some(career);
    }

    pub(super) fn clear_history(&mut self) {
        let (forgotten, problems) = self.store.files.clear_history();
        self.ledger = Ledger { career: Some(Career::default()), ..Ledger::default() };
        (self.study, self.trend) = (None, None);
        self.say(Tone::Plain, format!("Forgot {}.", count(forgotten, "game")));
        self.warn_of(problems);
    }
}
