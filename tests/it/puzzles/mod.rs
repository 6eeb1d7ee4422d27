//! Battleship solitaire.

mod hints;
mod ids;
mod making;
mod playing;
mod program;
mod stored;

use battleship::core::notation::spaced;
use battleship::core::puzzle::{Attempt, Clues, Level, Maker, Puzzle};
use battleship::core::{CellSet, Line, Seed, Size};

use crate::support::Player;

/// A puzzle that gives a middle at c5 and a right end at e5.
pub const SMALL: &str = "6x6f3,3,2,1:1,3,0,2,3,1,1,2,3,1,2,1,pCkR";

/// A puzzle whose first hint is a what-if.
pub const WHAT_IF: &str = "6x6f3,3,2,1:1,1,3,1,3,1,2,1,1,1,1,4,";

pub fn made(side: u8, level: Level, seed: u64) -> Puzzle {
    Maker::new(Size::square(side).unwrap(), level, Seed::from_number(seed).stream("test", 0))
        .finish()
}

/// `clues`, with the totals of the lines that are not `told` left out.
fn with_totals(clues: &Clues, mut is_told: impl FnMut(Line) -> bool) -> Clues {
    let id = clues.to_string();
    let (heading, cells) = (id.split_once(':').unwrap().0, id.rsplit_once(',').unwrap().1);
    let total = |line| {
        clues.total(line).filter(|_| is_told(line)).map_or("-,".into(), |it| format!("{it},"))
    };
    format!("{heading}:{}{cells}", Line::all(clues.size()).map(total).collect::<String>())
        .parse()
        .unwrap()
}

/// The command that marks every ship cell that is still to be marked.
pub fn last_move(attempt: &Attempt) -> String {
    format!("mark {} ship", spaced(attempt.puzzle().solution - attempt.marks().ship))
}

impl Player {
    pub fn attempt(&self) -> &Attempt {
        self.session.puzzle().expect("no puzzle is on view").attempt()
    }

    /// By peeking.
    pub fn solve(&mut self) -> String {
        self.run(&last_move(self.attempt()))
    }

    /// The player's own ship and water marks.
    fn marked(&self) -> [String; 2] {
        let marks = self.attempt().own_marks();
        [marks.ship, marks.water].map(|cells: CellSet| spaced(cells))
    }
}
