//! The three puzzles that teach the game.

use crate::core::puzzle::clues::Clues;
use crate::core::puzzle::hint::Hint;
use crate::core::puzzle::rules::Rule;

pub struct Lesson {
    id: &'static str,
    /// The steps that are shown unasked. The lessons before have taught the rest.
    teaches: &'static [Rule],
}

pub const LESSONS: [Lesson; 3] = [
    Lesson {
        id: "6x6f3,3,2,1:3,0,3,3,1,0,3,0,3,0,4,0,",
        teaches: &[Rule::LineFull, Rule::LineNeedsAll],
    },
    Lesson {
        id: "6x6f3,3,2,1:3,1,1,1,3,1,1,1,4,1,2,1,lCcL",
        teaches: &[
            Rule::GivenGoesOn,
            Rule::GivenWater,
            Rule::Corners,
            Rule::MiddleGoesOn,
            Rule::Ends,
        ],
    },
    Lesson {
        id: "6x6f3,3,2,1:3,0,2,1,3,1,2,1,1,2,2,2,fTuC",
        teaches: &[Rule::OnlyPlace, Rule::NoRoom, Rule::MustGrow],
    },
];

impl Lesson {
    /// From 1.
    pub fn numbered(number: usize) -> Option<&'static Self> {
        LESSONS.get(number.checked_sub(1)?)
    }

    pub fn clues(&self) -> Option<Clues> {
        self.id.parse().ok()
    }

    pub fn shows(&self, hint: &Hint) -> bool {
        match hint {
            Hint::Wrong(..) => true,
            Hint::Step(step) => self.teaches.contains(&step.rule),
            Hint::WhatIf(..) => false,
        }
    }
}
