//! What the Lieutenant has to say just now.

use crate::core::puzzle::{Hint, Stage};
use crate::session::{Cue, Solving};

/// How far the player has read.
#[derive(Default)]
pub struct Reading {
    /// Of a what-if.
    pub stage: usize,
    pub has_begun_lesson: bool,
    /// How many marks a check has just found wrong.
    pub wrong: Option<usize>,
}

impl Reading {
    pub const fn follow(&mut self, cue: Cue) {
        match cue {
            Cue::Checked { wrong } => self.wrong = Some(wrong),
            Cue::Hinted | Cue::Marked { .. } => {
                *self = Self { stage: 0, has_begun_lesson: true, wrong: None }
            }
            _ => {}
        }
    }
}

pub enum Talk<'a> {
    Idle,
    /// What the lesson of this number is about.
    Lesson(usize),
    /// The player has the lesson's next step to themselves.
    Alone(usize),
    Checked {
        wrong: usize,
    },
    Hint(&'a Hint, Option<&'a Stage>),
}

impl<'a> Talk<'a> {
    pub fn of(solving: &'a Solving, reading: &Reading) -> Self {
        let is_new = !reading.has_begun_lesson && !solving.attempt().is_begun();
        match (reading.wrong, solving.hint(), solving.origin().lesson()) {
            _ if solving.outcome().is_some() => Self::Idle,
            (Some(wrong), ..) => Self::Checked { wrong },
            (.., Some(number)) if is_new => Self::Lesson(number),
            (_, Some(hint), _) => Self::Hint(hint, hint.stages().get(reading.stage)),
            (.., Some(number)) => Self::Alone(number),
            _ => Self::Idle,
        }
    }
}
